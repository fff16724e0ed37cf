#include "editor/panels/text_grid_cells.hpp"

#include <fmt/format.h>

#include "editor/ui/widgets.hpp"

namespace mien::editor {
namespace {

using ui::em;
using CellOrigin = l10n::Cell::Origin;

void draw_grid_lines(ImDrawList& list, const GridBox& box) {
  const ImU32 color = ui::palette().border;
  list.AddRectFilled({box.min.x, box.max.y - 1}, box.max, color);
  list.AddRectFilled({box.max.x - 1, box.min.y}, box.max, color);
}

/// Returns the width that it took.
float draw_at_right(ImDrawList& list, ImVec2 right, ImU32 color, std::string_view words) {
  const ui::FontScope font(ui::Font::small);
  const float width = ui::text_width(words);
  ui::draw_text(list, {right.x - width, right.y}, color, words);
  return width;
}

std::string cell_remark(const TextCell& shown, std::size_t budget) {
  if (shown.former_source != nullptr) return "outdated";
  if (shown.cell.origin == CellOrigin::missing) return "missing";
  if (shown.cell.origin == CellOrigin::built_in) return "built in";
  if (shown.cell.origin == CellOrigin::unused) return "not needed";
  if (shown.cell.origin == CellOrigin::parent) return "inherited";
  if (shown.cell.origin == CellOrigin::shared) return "shared";
  return shown.tokens > 0 ? fmt::format("{}/{}", shown.tokens, budget) : "";
}

}  // namespace

void draw_language_header(const GridBox& box, const TextColumn& column, bool is_source) {
  const ui::Palette& colors = ui::palette();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(box.min, box.max, colors.raised);
  draw_grid_lines(list, box);

  const l10n::Coverage& coverage = column.coverage;
  const bool is_whole = coverage.translated == coverage.total && column.outdated == 0;
  const float left = box.min.x + em(0.6F);
  const float right = box.max.x - em(0.6F);
  const float count_width = draw_at_right(
      list, {right, box.min.y + em(0.6F)}, is_whole ? colors.muted : colors.warning,
      column.outdated > 0 ? fmt::format("{} outdated", column.outdated)
                          : fmt::format("{}/{}", coverage.translated, coverage.total));
  const ImVec2 bar{left, box.max.y - em(0.7F)};
  const float bar_end = left + (right - left) * static_cast<float>(coverage.percent()) / 100;
  list.AddRectFilled(bar, {right, bar.y + em(0.2F)}, colors.sunken);
  list.AddRectFilled(bar, {bar_end, bar.y + em(0.2F)}, is_whole ? colors.success : colors.warning);

  const float room = right - left - count_width - em(0.5F);
  const float top = box.min.y + em(0.5F);
  float name_width = em(0.5F);
  {
    const ui::FontScope font(ui::Font::strong);
    ui::draw_text(list, {left, top}, colors.text, column.name, room);
    name_width += ui::text_width(column.name);
  }
  if (room - name_width < em(2)) return;
  ui::draw_text(list, {left + name_width, top}, colors.muted,
                column.tag + (is_source ? " · source" : ""), room - name_width);
}

void draw_row_header(const GridBox& box, const l10n::Item& item, bool is_current) {
  const ui::Palette& colors = ui::palette();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(box.min, box.max, colors.raised);
  draw_grid_lines(list, box);
  const float left = box.min.x + em(0.6F);
  const float room = box.max.x - left - em(0.4F);
  ui::draw_text(list, {left, box.min.y + em(0.4F)}, is_current ? colors.accent : colors.text,
                item.title, room);
  const ImVec2 below{left, box.min.y + em(1.6F)};
  const ui::FontScope font(ui::Font::small);
  ui::draw_text(list, below, colors.muted, item.name_form.empty() ? item.group : item.name_form,
                room);
}

void draw_text_cell(const GridBox& box, const l10n::Item& item, const TextCell& shown,
                    std::size_t budget) {
  const ui::Palette& colors = ui::palette();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const CellOrigin origin = shown.cell.origin;
  const bool needs_translator = origin == CellOrigin::missing || shown.former_source != nullptr;
  if (needs_translator) list.AddRectFilled(box.min, box.max, ui::faded(colors.warning, 0.08F));
  draw_grid_lines(list, box);

  const bool warns = needs_translator || shown.tokens > budget;
  const float remark_width =
      draw_at_right(list, {box.max.x - em(0.45F), box.max.y - em(1.3F)},
                    warns ? colors.warning : colors.muted, cell_remark(shown, budget));
  // A joiner's spaces are all that there is to see of some.
  const std::string words =
      item.form == l10n::Form::joiner ? "“" + shown.cell.text + "”" : shown.cell.text;
  const bool is_own = origin == CellOrigin::own || origin == CellOrigin::shared;
  ui::draw_wrapped(
      list, {box.min.x + em(0.6F), box.min.y + em(0.4F)}, is_own ? colors.text : colors.muted,
      words, box.max.x - box.min.x - em(1.3F) - remark_width, box.max.y - box.min.y - em(0.4F));
  if (shown.problem != nullptr) {
    list.AddRect({box.min.x + 1, box.min.y + 1}, {box.max.x - 2, box.max.y - 2},
                 ui::color_of(shown.problem->diagnostic.severity), em(0.2F), 0, em(0.1F));
  }
}

std::string describe_problem(const Problem& problem) {
  const Diagnostic& diagnostic = problem.diagnostic;
  return diagnostic.message + (diagnostic.fix ? "; " + diagnostic.fix->advice : "");
}

std::string describe_cell(const TextCell& shown, std::size_t budget) {
  if (shown.former_source != nullptr) {
    return fmt::format("Outdated: it was translated from “{}”.", *shown.former_source);
  }
  if (shown.tokens > 0) {
    return fmt::format("About {} of the prompt's {} tokens.", shown.tokens, budget);
  }
  switch (shown.cell.origin) {
    case CellOrigin::missing:
      return shown.cell.text.empty() ? "Not written yet." : "Not translated yet, so it falls back.";
    case CellOrigin::parent:
      return "Comes from the parent language.";
    case CellOrigin::built_in:
      return "Built in. Type here to reword it.";
    case CellOrigin::unused:
      return "No text of this language asks for this form.";
    case CellOrigin::shared:
      return "This one name serves every language.";
    case CellOrigin::own:
      break;
  }
  return {};
}

std::string describe_column(const TextColumn& column) {
  return fmt::format("{} ({}): {} of {} texts, {}%.{}", column.name, column.tag,
                     column.coverage.translated, column.coverage.total, column.coverage.percent(),
                     column.coverage.has_phrasing
                         ? ""
                         : "\nIt has no sentence yet: see the phrasing, in the last rows.");
}

std::string describe_item(const l10n::Item& item) {
  std::string words = item.purpose;
  if (!item.condition.empty()) words += fmt::format("\nWhen: {}", item.condition);
  for (const std::string_view note : item.notes) words += fmt::format("\n{}", note);
  return words + "\nClick to open it in the inspector.";
}

}  // namespace mien::editor
