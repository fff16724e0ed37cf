#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace mien::compiler::yaml {

using Offset = std::uint32_t;

struct Range {
  Offset begin = 0;
  Offset end = 0;
};

[[nodiscard]] constexpr bool is_blank(char c) {
  return c == ' ' || c == '\t';
}

/// NUL stands for the end of the text, which holds none.
[[nodiscard]] constexpr bool is_line_end(char c) {
  return c == '\n' || c == '\r' || c == '\0';
}
[[nodiscard]] constexpr bool is_white(char c) {
  return is_blank(c) || is_line_end(c);
}
[[nodiscard]] constexpr bool is_quote(char c) {
  return c == '"' || c == '\'';
}
[[nodiscard]] constexpr bool is_opener(char c) {
  return c == '[' || c == '{';
}
[[nodiscard]] constexpr bool is_closer(char c) {
  return c == ']' || c == '}';
}
[[nodiscard]] constexpr bool is_flow_mark(char c) {
  return c == ',' || is_opener(c) || is_closer(c);
}

[[nodiscard]] constexpr bool spells_null(std::string_view text) {
  return text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL";
}

/// What surrounds a value.
struct Context {
  /// The column of the list or map around it, or -1. Its further lines must lie deeper.
  int indent = -1;
  bool in_brackets = false;
  /// Lines inside quotes or brackets need not lie deeper, as most readers of YAML allow.
  bool may_outdent = false;
};

/// Says where the pieces of YAML end in a text. Every `*_end` is just past the piece.
class RawText {
 public:
  explicit RawText(std::string_view text) : text_(text) {}

  [[nodiscard]] char operator[](Offset at) const { return at < text_.size() ? text_[at] : '\0'; }
  [[nodiscard]] Offset size() const { return static_cast<Offset>(text_.size()); }
  [[nodiscard]] std::string_view slice(Range range) const {
    return text_.substr(range.begin, range.end - range.begin);
  }
  [[nodiscard]] bool is_one_line(Range range) const;

  [[nodiscard]] Offset line_begin(Offset at) const;
  [[nodiscard]] Offset line_end(Offset at) const;
  /// The spaces that start the line of `at`.
  [[nodiscard]] int indentation(Offset at) const;

  [[nodiscard]] Offset blanks_end(Offset at) const;
  /// Past blanks, comments and line ends.
  [[nodiscard]] Offset gap_end(Offset at) const;
  /// Only blanks and a comment are left on the line.
  [[nodiscard]] bool ends_line(Offset at) const;

  /// `mark` with white space after it, such as the dash of a list item.
  [[nodiscard]] bool is_indicator(Offset at, char mark) const;
  /// The colon between a key and its value.
  [[nodiscard]] bool is_colon(Offset at, bool in_brackets) const;
  /// `---` or `...` at the start of a line.
  [[nodiscard]] bool is_document_marker(Offset at) const;
  /// A line that starts at `at`, after its indentation, is deep enough to continue a value.
  [[nodiscard]] bool continues_value(Offset at, Context context) const;
  [[nodiscard]] bool starts_plain(Offset at) const;
  /// `{name}` or `{name,`, as a text's placeholder starts.
  [[nodiscard]] bool starts_placeholder(Offset at) const;

  /// Of an anchor, an alias or a tag, with its sign.
  [[nodiscard]] Offset name_end(Offset at) const;
  /// Of an anchor or one of YAML's own tags; `at` if there is neither.
  [[nodiscard]] Offset property_end(Offset at) const;
  [[nodiscard]] Offset plain_line_end(Offset at, bool in_brackets) const;
  [[nodiscard]] Offset plain_end(Offset at, Context context) const;
  /// Nothing if the quote is still open where the value must end.
  [[nodiscard]] std::optional<Offset> quoted_end(Offset at, Context context) const;
  /// The lines under a `|` or `>`, which may be none. Nothing if `at` is no such header.
  [[nodiscard]] std::optional<Range> block_scalar_lines(Offset at, Context context) const;
  /// Of what the author meant as one line of text, though YAML does not read it so.
  [[nodiscard]] Offset unquoted_line_end(Offset at, bool in_brackets) const;
  /// The colon after the key at `at`, outside brackets. Nothing if no key stands there.
  [[nodiscard]] std::optional<Offset> key_colon(Offset at) const;

 private:
  [[nodiscard]] bool is_comment(Offset at) const;
  [[nodiscard]] bool starts_entry(Offset at) const;
  [[nodiscard]] Offset white_end(Offset at) const;
  [[nodiscard]] Offset trim_back(Offset begin, Offset end) const;

  std::string_view text_;
};

}  // namespace mien::compiler::yaml
