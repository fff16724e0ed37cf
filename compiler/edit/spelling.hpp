#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/edit/operation.hpp"

// Values as new text, formatted like the file that they go into.

namespace mien::compiler::edit {

struct Formatting {
  std::string_view line_end;
  /// How much deeper than its key a map or a list stands.
  std::size_t map_indent = 2;
  std::size_t list_indent = 2;

  /// A line end and indentation.
  [[nodiscard]] std::string new_line(std::size_t column) const;
  [[nodiscard]] std::size_t indent_of(const Value& value) const;
};

/// As the text near this node has it, or else the start of its file.
[[nodiscard]] Formatting formatting_near(const yaml::Node& node);

/// Outside brackets, it takes lines of its own.
[[nodiscard]] bool needs_lines(const Value& value);

[[nodiscard]] std::string spell_key(std::string_view key);
/// In this style of quotes if the text allows.
[[nodiscard]] std::string spell_text(std::string_view text, yaml::Style style, bool in_brackets);
[[nodiscard]] std::string spell_in_line(const Value& value, bool in_brackets);
/// The entries or items of a value, with no brackets around them.
[[nodiscard]] std::string spell_flow_parts(const Value& value);
/// The same by indentation. The first line is not indented, and the last has no line end.
[[nodiscard]] std::string spell_block_parts(const Value& value, std::size_t column,
                                            const Formatting& formatting);
/// The lines under a `|` or `>`, with `new_line` between them. Nothing if they can't hold the text.
[[nodiscard]] std::optional<std::string> spell_text_lines(std::string_view text, yaml::Style style,
                                                          std::string_view new_line);

}  // namespace mien::compiler::edit
