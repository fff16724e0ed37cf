#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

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
};

[[nodiscard]] Value scalar(std::string text);
[[nodiscard]] Value number(double value);
[[nodiscard]] Value list(std::vector<Value> items, bool flow = true);
[[nodiscard]] Value map(std::vector<std::pair<std::string, Value>> entries, bool flow = false);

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

/// The source's text after edits that do not overlap. Insertions at one place keep their order.
/// Throws Refusal if they do overlap.
[[nodiscard]] std::string patched(const Source& source, std::span<const Edit> edits);

}  // namespace mien::compiler::edit
