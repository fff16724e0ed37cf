#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "compiler/diagnostics/report.hpp"
#include "compiler/edit/path.hpp"
#include "compiler/text/source.hpp"
#include "compiler/yaml/tree.hpp"

// Edits of YAML by meaning, carried out on its text. Each changes only its own span, so comments,
// order, quoting, anchors, indentation and line ends survive. Writing through an alias or a merge
// changes that one place, and leaves the anchor and its other users as they were.

namespace mien::compiler::edit {

/// Something to write. Numbers are scalars too, since the compiler types a scalar by its text.
struct Value {
  enum class Kind : std::uint8_t { scalar, list, map };

  Kind kind = Kind::scalar;
  /// Any text; it is quoted as needed.
  std::string text;
  /// A list's items, or a map's values.
  std::vector<Value> items;
  std::vector<std::string> keys;
  /// In brackets, on one line. Whatever lands inside brackets is, anyway.
  bool flow = false;
  /// A scalar that stands for no value at all, and is written `null`.
  bool is_null = false;
};

[[nodiscard]] Value scalar(std::string text);
[[nodiscard]] Value number(double value);
[[nodiscard]] Value list(std::vector<Value> items, bool flow = true);
[[nodiscard]] Value map(std::vector<std::pair<std::string, Value>> entries, bool flow = false);
/// With aliases and merges written out.
[[nodiscard]] Value value_of(const yaml::Node& node);

/// Replaces a value or adds its key, and any maps that are missing on the way. A position just
/// past a list's end appends.
struct Set {
  Path path;
  Value value;
};

/// Takes out an entry or an item, with the comments that belong to it. Absent is fine.
struct Erase {
  Path path;
};

/// Puts an item before the position that `path` ends in, making the list if it is missing.
struct Insert {
  Path path;
  Value value;
};

struct RenameKey {
  Path path;
  std::string key;
};

/// Moves an entry or an item, with its comments, so that it stands at this position afterward.
struct Move {
  Path path;
  std::size_t position = 0;
};

/// Copies an entry or an item to just after itself. An entry's copy gets `key`.
struct Duplicate {
  Path path;
  std::string key;
};

using Operation = std::variant<Set, Erase, Insert, RenameKey, Move, Duplicate>;

/// An edit cannot be made. what() tells a designer why, and what to do.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The changes of text that carry out an operation on the file whose top-level node is `root`.
/// None if it would change nothing. Throws Refusal.
[[nodiscard]] std::vector<Edit> plan(const yaml::Node& root, const Operation& operation);

/// The same for many values at once. Unlike separate plans, they may lie behind one alias or
/// merged key, or below one map that is still missing.
[[nodiscard]] std::vector<Edit> plan(const yaml::Node& root, std::span<const Set> sets);

/// The source's text after the edits of one plan, or of several that touch different values.
/// Insertions at one place keep their order, except that an inner list or map is continued before
/// an outer one. Throws Refusal if edits overlap, unless they are the same or both only remove.
[[nodiscard]] std::string patched(const Source& source, std::span<const Edit> edits);

/// A change of a part of a scalar's or a key's text.
struct Rewording {
  const yaml::Node* node = nullptr;
  /// A view into the node's text.
  std::string_view part;
  std::string text;
};

/// The nodes may be of several files, and a rewording may be repeated. A text keeps its quotes and
/// its line breaks. Of an anchored text's aliases, only those that are reworded too will read
/// otherwise. Throws Refusal if a map would have a key twice.
[[nodiscard]] std::vector<Edit> rewording_edits(std::span<const Rewording> rewordings);

}  // namespace mien::compiler::edit
