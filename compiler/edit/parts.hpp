#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/text/source.hpp"
#include "compiler/yaml/raw_text.hpp"
#include "compiler/yaml/tree.hpp"

// Where the entries and items of a map or list stand in the text, and which comments are theirs.

namespace mien::compiler::edit {

using yaml::Offset;

/// An entry or an item as it is written. A map's `<<` is one too.
struct Part {
  const yaml::Node* value = nullptr;
  /// At its key or dash.
  Offset begin = 0;
  Offset end = 0;
  /// Where the part before it ends, or 0.
  Offset floor = 0;
};

/// A part with its comments, in two pieces, since a comma between them must stay where it is.
struct PartText {
  /// The part, and the comment lines above it.
  yaml::Range body;
  /// The comments after it, without the last line end.
  yaml::Range tail;
};

[[nodiscard]] yaml::RawText text_around(const yaml::Node& node);
[[nodiscard]] Edit edit_at(const yaml::Node& node, yaml::Range range, std::string text);

/// The node's own text is a list or map by indentation.
[[nodiscard]] bool is_block(const yaml::Node& node);
[[nodiscard]] bool is_in_brackets(const yaml::Node& node);

[[nodiscard]] std::size_t column_of(const yaml::RawText& text, Offset at);
[[nodiscard]] bool starts_line(const yaml::RawText& text, Offset at);
/// Back over the blanks before `at`.
[[nodiscard]] Offset blanks_begin(const yaml::RawText& text, Offset at);
/// Back over the line end before `line`, which starts a line other than the first.
[[nodiscard]] Offset end_of_line_above(const yaml::RawText& text, Offset line);
/// Past the line end at `at`, if the text goes on.
[[nodiscard]] Offset begin_of_line_below(const yaml::RawText& text, Offset at);
/// The end of the line that has `at`, or of the comments below it that lie deeper than `column`.
[[nodiscard]] Offset end_with_comments(const yaml::RawText& text, Offset at, std::size_t column);

[[nodiscard]] std::vector<Part> parts_of(const yaml::Node& collection);
/// Without its `floor`.
[[nodiscard]] Part part_of(const yaml::Node& value);
[[nodiscard]] std::size_t position_among(const std::vector<Part>& parts, const yaml::Node& value);

/// The lines of a part. In a block, a body starts within its line only after a dash. In brackets
/// there is nothing if the part shares a line with more than a comma and a comment.
[[nodiscard]] std::optional<PartText> lines_of(const Part& part);
[[nodiscard]] PartText block_lines_of(const Part& part);

// Where the lines around a place begin and end, for edits that add or move whole lines.

/// From the start of the line that has `offset` up to `offset`.
[[nodiscard]] Span line_before(const Source& source, std::uint32_t offset);

/// From `offset` up to the end of its line, without the line end.
[[nodiscard]] Span line_after(const Source& source, std::uint32_t offset);

/// LF, CRLF or CR, as the file's first line has it.
[[nodiscard]] std::string_view line_end(const Source& source);

}  // namespace mien::compiler::edit
