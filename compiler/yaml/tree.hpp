#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "compiler/diagnostics/report.hpp"
#include "compiler/text/source.hpp"

namespace mien::compiler::yaml {

inline constexpr std::uint32_t max_depth = 64;
inline constexpr std::uint32_t max_aliased_nodes = 1'000'000;
/// YAML's own limit, in bytes as written.
inline constexpr std::uint32_t max_key_size = 1024;

/// A `faulty` node has been reported already, so its readers say nothing more.
enum class Kind : std::uint8_t { null, scalar, list, map, faulty };

enum class Style : std::uint8_t {
  plain,
  single_quoted,
  double_quoted,
  literal,  // |
  folded,   // >
  block,    // a list or map by indentation
  flow,     // [ ] or { }
};

struct Node;

struct Entry {
  /// Always a scalar; `null` and `~` are text here.
  const Node* key = nullptr;
  const Node* value = nullptr;
  /// It came in through `<<`, so its text lies in another map.
  bool merged = false;
};

struct Anchor {
  /// `&name`.
  Span span;
  /// In written order.
  std::span<const Node* const> aliases;
  /// Another anchor in the file has the same name.
  bool is_repeated = false;
};

struct Node {
  Kind kind = Kind::null;
  Style style = Style::plain;
  /// Its position in `parent`, if that is a list.
  std::uint32_t index = 0;
  /// Where its text starts, counting an item's dash, a key's `?`, an anchor and a tag.
  std::uint32_t start = 0;
  /// Where all that leads up to `span` ends: a colon, a dash, an anchor or a tag.
  std::uint32_t lead_end = 0;
  /// The value's own text: with quotes or brackets, without its anchor, and without the comments
  /// and white space after it. An absent value is an empty span after its `:` or `-`. An alias
  /// spans `*name`.
  Span span;
  /// A scalar's content, in NFC and untyped. A block scalar's outer white space is trimmed. A null
  /// has its spelling here: nothing, `~` or `null`.
  std::string_view text;
  std::span<const Node* const> items;
  /// In written order, with merges applied and without repeated keys.
  std::span<const Entry> entries;
  /// The list or map in whose text this node stands.
  const Node* parent = nullptr;
  /// Its key in `parent`, if that is a map. A key is its own.
  const Node* key = nullptr;
  /// For an alias, the anchored node, whose kind, text and children this one shares.
  const Node* alias_of = nullptr;
  const Anchor* anchor = nullptr;
  /// The value of `<<`, in a map that is written with one.
  const Node* merge = nullptr;

  /// Takes time in proportion to the number of entries.
  [[nodiscard]] const Entry* find(std::string_view name) const;
};

/// The node's span and path, such as `axes.trust.bands[1]`. A key has the path of its value.
[[nodiscard]] Place place(const Node& node);

/// The span of bytes begin..end of a scalar's text. Where escapes or folding make that uncertain,
/// the whole node's span.
[[nodiscard]] Span span_within(const Node& scalar, std::size_t begin, std::size_t end);

/// No colon follows this key, as with `for now` in `{text: is fed, for now}`.
[[nodiscard]] bool lacks_colon(const Node& key);

/// Owns the nodes of one file. Moving it moves no node. The source must outlive it.
class Tree {
 public:
  /// Reports faults of encoding and syntax, limits, repeated keys and alias cycles. The root of an
  /// empty file is `null`, and that of an unreadable one `faulty`.
  static Tree parse(const Source& source, Report& report);

  Tree(Tree&& other) noexcept;
  Tree& operator=(Tree&& other) noexcept;
  ~Tree();

  [[nodiscard]] const Node& root() const { return *root_; }

 private:
  struct Storage;
  Tree();

  std::unique_ptr<Storage> storage_;
  const Node* root_ = nullptr;
};

/// Spells text as a one-line scalar that reads back the same in a block and inside brackets: plain
/// where that is safe, else quoted. Reading gives the text in NFC, with U+FFFD for invalid UTF-8.
[[nodiscard]] std::string spell(std::string_view text);

}  // namespace mien::compiler::yaml
