#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "editor/panels/text_grid_rows.hpp"

// How the parts of the text grid look. Each is drawn between two corners on the screen.

namespace mien::editor {

struct GridBox {
  ImVec2 min;
  ImVec2 max;
};

void draw_language_header(const GridBox& box, const TextColumn& column, bool is_source);
void draw_row_header(const GridBox& box, const l10n::Item& item, bool is_current);
void draw_text_cell(const GridBox& box, const l10n::Item& item, const TextCell& shown,
                    std::size_t budget);

[[nodiscard]] std::string describe_problem(const Problem& problem);
/// Where a cell's text comes from, if it is not its own, and what its sentence costs.
[[nodiscard]] std::string describe_cell(const TextCell& shown, std::size_t budget);
[[nodiscard]] std::string describe_column(const TextColumn& column);
[[nodiscard]] std::string describe_item(const l10n::Item& item);

}  // namespace mien::editor
