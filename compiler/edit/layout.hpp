#pragma once

#include <cstdint>
#include <string_view>

#include "compiler/text/source.hpp"

// Where the lines around a place begin and end, for edits that add or move whole lines.

namespace mien::compiler::edit {

/// From the start of the line that has `offset` up to `offset`.
[[nodiscard]] Span line_before(const Source& source, std::uint32_t offset);

/// From `offset` up to the end of its line, without the line end.
[[nodiscard]] Span line_after(const Source& source, std::uint32_t offset);

/// LF, CRLF or CR, as the file's first line has it.
[[nodiscard]] std::string_view line_end(const Source& source);

}  // namespace mien::compiler::edit
