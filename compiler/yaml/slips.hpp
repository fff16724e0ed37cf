#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/diagnostics/report.hpp"
#include "compiler/yaml/raw_text.hpp"

// The slips that people make in YAML: how each is worded, and how it is mended.

namespace mien::compiler::yaml {

/// A diagnostic that has not been reported yet. One that ends the reading of a file is thrown, and
/// Tree::parse catches it.
struct Slip {
  Range range;
  std::string message;
  std::string advice;
  /// What mends it when put in place of `range`.
  std::optional<std::string> replacement;
  Code code = Code::syntax;
  Range remark_range;
  std::string remark;
  std::string path;
};

/// A list or map that is made by indentation.
struct Level {
  /// Of its first entry.
  Offset begin = 0;
  int column = -1;
  bool is_list = false;
  bool has_one_entry = true;
};

/// A line that a merge or Markdown left.
[[nodiscard]] std::optional<Slip> find_foreign_marker(const RawText& text);
/// A key whose colon is followed by what only looks like a space, in the lines up to `last`.
[[nodiscard]] std::optional<Slip> find_false_space(const RawText& text, Offset last);
[[nodiscard]] std::optional<Slip> find_false_indentation(const RawText& text, Offset content);
[[nodiscard]] std::optional<Slip> find_tab_indentation(const RawText& text, Offset content);
[[nodiscard]] std::optional<Slip> find_bad_escape(const RawText& text, Range quoted);

/// The line at `at` is neither in line with `level` nor inside it. `outer` lie around that level.
[[nodiscard]] Slip misaligned(const RawText& text, Offset at, const Level& level,
                              const std::vector<Level>& outer);
/// A key stands among list items, or a list item among keys.
[[nodiscard]] Slip mixed_entries(const RawText& text, Offset at, const Level& level);
/// The line at `at` should be `key: value`.
[[nodiscard]] Slip not_a_key(const RawText& text, Offset at);
[[nodiscard]] Slip colon_without_space(Offset colon);
[[nodiscard]] Slip key_is_not_text(Range key);
[[nodiscard]] Slip key_too_long(Range key);

[[nodiscard]] Slip needs_quotes(const RawText& text, Range value, bool in_brackets);
[[nodiscard]] Slip unclosed_quote(const RawText& text, Offset quote);
[[nodiscard]] Slip text_after_quote(Range quoted);
[[nodiscard]] Slip unclosed_bracket(const RawText& text, Offset bracket);
[[nodiscard]] Slip missing_comma(Offset at);
[[nodiscard]] Slip extra_comma(Offset comma);
/// Something follows a value that is complete.
[[nodiscard]] Slip stray_text(const RawText& text, Offset at);

[[nodiscard]] Slip second_document(Offset marker);
[[nodiscard]] Slip too_deep(Offset at);
/// For what no other slip explains.
[[nodiscard]] Slip not_yaml(Offset at);

}  // namespace mien::compiler::yaml
