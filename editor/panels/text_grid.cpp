#include "editor/panels/text_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/panels/translation_language.hpp"
#include "editor/ui/question.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor {

using ui::em;

/// The grid is laid out by hand: an ImGui table has at most 64 columns, and a catalog may have more
/// languages.
struct TextGridPanel::Layout {
  /// The visible part, headers included.
  GridBox view;
  /// Where the cells begin, under the one header and beside the other.
  ImVec2 corner;
  ImVec2 cell_size;
  ImVec2 scroll;

  [[nodiscard]] GridBox cell(std::size_t row, std::size_t column) const {
    const ImVec2 min{corner.x + static_cast<float>(column) * cell_size.x - scroll.x,
                     corner.y + static_cast<float>(row) * cell_size.y - scroll.y};
    return {min, {min.x + cell_size.x, min.y + cell_size.y}};
  }
  [[nodiscard]] std::pair<std::size_t, std::size_t> visible_rows(std::size_t count) const {
    return visible(scroll.y, view.max.y - corner.y, cell_size.y, count);
  }
  [[nodiscard]] std::pair<std::size_t, std::size_t> visible_columns(std::size_t count) const {
    return visible(scroll.x, view.max.x - corner.x, cell_size.x, count);
  }

 private:
  static std::pair<std::size_t, std::size_t> visible(float from, float extent, float step,
                                                     std::size_t count) {
    const auto index = [&](float at) {
      return static_cast<std::size_t>(std::max(at, 0.0F) / step);
    };
    return {index(from), std::min(count, index(from + extent) + 1)};
  }
};

namespace {

/// Makes a box the last item, for a click or a tooltip. True while the pointer is on it.
bool sense_grid_box(const GridBox& box, std::size_t row, std::size_t column) {
  ImGui::SetCursorScreenPos(box.min);
  ImGui::InvisibleButton(fmt::format("{} {}", row, column).c_str(),
                         {box.max.x - box.min.x, box.max.y - box.min.y});
  return ImGui::IsItemHovered();
}

std::string cell_tooltip(const TextCell& shown, std::size_t budget) {
  std::string words;
  for (const std::string& line : {shown.problem != nullptr ? describe_problem(*shown.problem) : "",
                                  shown.sentence, describe_cell(shown, budget)}) {
    if (!line.empty()) words += (words.empty() ? "" : "\n") + line;
  }
  return words;
}

void inspect_text_owner(Workspace& workspace, const l10n::Item& item) {
  const auto& model = workspace.snapshot().model;
  const l10n::TextPlace place = l10n::place_of(model, item, l10n::source_tag(model));
  const std::string file =
      place.file.empty() ? workspace.snapshot().section("phrasing").file : place.file;
  workspace.selection = {file, {place.path[0], place.path[1]}};
  workspace.reveal_field = Address{file, place.path};
  workspace.show_inspector = true;
}

}  // namespace

void TextGridPanel::draw(Workspace& workspace) {
  typing_.catch_up(workspace.view);
  draw_toolbar();
  rows_.update(workspace.view.snapshot, filter_);
  const std::vector<TextColumn>& columns = rows_.columns();
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (columns[column].tag != awaited_tag_) continue;
    awaited_tag_.clear();
    column_ = column;
    must_scroll_ = must_focus_grid_ = true;
  }
  if (new_tag_) draw_new_language(workspace);

  if (rows_.size() == 0) {
    typing_.finish(workspace);
    ImGui::Dummy({0, em(1)});
    ui::wrapped(filter_.search.empty() ? "Nothing is missing: every text is in every language."
                                       : "No text matches the search.",
                ui::palette().muted);
    return;
  }
  row_ = std::min(row_, rows_.size() - 1);
  column_ = std::min(column_, columns.size() - 1);
  if (!typing_.is_in(rows_.item(row_), columns[column_].tag)) typing_.finish(workspace);
  draw_grid(workspace, std::max(ImGui::GetContentRegionAvail().y - em(3.4F), em(6)));
  draw_details(workspace);
}

std::size_t TextGridPanel::budget() const {
  return static_cast<std::size_t>(rows_.model().prompt.max_tokens.value);
}

void TextGridPanel::draw_toolbar() {
  ImGui::SetNextItemWidth(std::clamp(ImGui::GetContentRegionAvail().x - em(19), em(6), em(18)));
  if (ui::text_field("search", filter_.search, {.hint = "Search texts"}).changed) {
    row_ = 0;
    must_scroll_ = true;
  }
  ui::tooltip("Finds a band, an axis, or words in any language.");
  ImGui::SameLine();
  if (ImGui::Checkbox("Only missing", &filter_.only_missing)) {
    row_ = 0;
    must_scroll_ = true;
  }
  ui::tooltip("Shows only the rows that some language lacks, or has outdated.");
  ImGui::SameLine(0, em(1));
  if (ui::button("Add a language", "Adds a column. Its texts fall back until they are written.")) {
    new_tag_.emplace();
  }
}

void TextGridPanel::draw_new_language(Workspace& workspace) {
  if (!new_tag_ || !ui::begin_question("new language", "Add a language")) return;
  const auto& model = workspace.snapshot().model;
  const std::string tag = ask_for_language(*new_tag_, model, ListedLanguage::refused);
  const auto answer =
      ui::end_question({{"Add", ui::ButtonStyle::primary, ui::Key::enter, !tag.empty()},
                        {"Cancel", ui::ButtonStyle::normal, ui::Key::escape}});
  if (answer == 0U) {
    const std::string file = workspace.snapshot().section("languages").file;
    workspace.document.apply({"Add a language", {EditFile{file, l10n::add_language(model, tag)}}});
    awaited_tag_ = tag;
  }
  if (answer) new_tag_.reset();
}

void TextGridPanel::draw_grid(Workspace& workspace, float height) {
  const ImVec2 header{std::round(em(8)), std::round(em(2.6F))};
  const auto columns = static_cast<float>(rows_.columns().size());
  const float room = ImGui::GetContentRegionAvail().x - header.x - ImGui::GetStyle().ScrollbarSize;
  // Whole columns fill the width.
  const float fitting = std::clamp(std::floor(room / em(12)), 1.0F, columns);
  const ImVec2 cell{std::floor(std::max(room / fitting, em(10))), std::round(em(3.1F))};

  ImGui::SetNextWindowContentSize(
      {header.x + columns * cell.x, header.y + static_cast<float>(rows_.size()) * cell.y});
  if (std::exchange(must_focus_grid_, false)) ImGui::SetNextWindowFocus();
  if (ImGui::BeginChild("grid", {0, height}, false,
                        ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoNav)) {
    const ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 origin = ImGui::GetWindowPos();
    const Layout layout{.view = {origin, list.GetClipRectMax()},
                        .corner = {origin.x + header.x, origin.y + header.y},
                        .cell_size = cell,
                        .scroll = {ImGui::GetScrollX(), ImGui::GetScrollY()}};
    if (!typing_.is_active() && ImGui::IsWindowFocused()) follow_keys(workspace, layout);
    ImGui::PushClipRect(layout.corner, layout.view.max, true);
    draw_cells(workspace, layout);
    if (typing_.is_active()) draw_field(workspace, layout);
    ImGui::PopClipRect();
    draw_headers(workspace, layout);
    if (std::exchange(must_scroll_, false)) scroll_to_current(layout);
  }
  ImGui::EndChild();
}

void TextGridPanel::draw_cells(Workspace& workspace, const Layout& layout) {
  const bool is_on_field =
      typing_.is_active() && ImGui::IsMouseHoveringRect(field_box_.min, field_box_.max);
  const auto [first_row, end_row] = layout.visible_rows(rows_.size());
  const auto [first_column, end_column] = layout.visible_columns(rows_.columns().size());
  for (std::size_t row = first_row; row < end_row; ++row) {
    for (std::size_t column = first_column; column < end_column; ++column) {
      const GridBox box = layout.cell(row, column);
      const l10n::Item& item = rows_.item(row);
      const std::string& tag = rows_.columns()[column].tag;
      const ui::LanguageScope shapes(tag);
      const TextCell& shown = rows_.cell(row, column);
      const bool is_current = row == row_ && column == column_;
      if (is_current) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(box.min, box.max, ui::faded(ui::palette().accent, 0.14F));
        list.AddRect({box.min.x + 1, box.min.y + 1}, {box.max.x - 2, box.max.y - 2},
                     ui::faded(ui::palette().accent, ImGui::IsWindowFocused() ? 1 : 0.4F),
                     em(0.2F));
      }
      if (is_current && typing_.is_active()) continue;
      const std::string* sent = typing_.pending(item, tag);
      draw_text_cell(box, item,
                     sent != nullptr ? TextCell{{l10n::Cell::Origin::own, *sent}} : shown,
                     budget());

      if (is_on_field || !sense_grid_box(box, row, column)) continue;
      if (!typing_.is_active()) ui::tooltip(cell_tooltip(shown, budget()));
      if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) continue;
      typing_.finish(workspace);
      row_ = row;
      column_ = column;
      if (is_current) begin_typing(workspace);
      ui::keep_drawing();
    }
  }
}

void TextGridPanel::draw_headers(Workspace& workspace, const Layout& layout) {
  const GridBox& view = layout.view;
  ImGui::PushClipRect({view.min.x, layout.corner.y}, {layout.corner.x, view.max.y}, true);
  const auto [first_row, end_row] = layout.visible_rows(rows_.size());
  for (std::size_t row = first_row; row < end_row; ++row) {
    const GridBox cell = layout.cell(row, 0);
    const GridBox box{{view.min.x, cell.min.y}, {layout.corner.x, cell.max.y}};
    draw_row_header(box, rows_.item(row), row == row_);
    if (!sense_grid_box(box, row, SIZE_MAX)) continue;
    if (ImGui::IsItemClicked()) inspect_text_owner(workspace, rows_.item(row));
    ui::tooltip(describe_item(rows_.item(row)));
  }
  ImGui::PopClipRect();

  ImGui::GetWindowDrawList()->AddRectFilled(view.min, {layout.corner.x - 1, layout.corner.y - 1},
                                            ui::palette().raised);
  ImGui::PushClipRect({layout.corner.x, view.min.y}, {view.max.x, layout.corner.y}, true);
  const auto [first_column, end_column] = layout.visible_columns(rows_.columns().size());
  for (std::size_t column = first_column; column < end_column; ++column) {
    const GridBox cell = layout.cell(0, column);
    const GridBox box{{cell.min.x, view.min.y}, {cell.max.x, layout.corner.y}};
    draw_language_header(box, rows_.columns()[column], column == 0);
    if (sense_grid_box(box, SIZE_MAX, column))
      ui::tooltip(describe_column(rows_.columns()[column]));
  }
  ImGui::PopClipRect();
}

void TextGridPanel::begin_typing(Workspace& workspace) {
  typing_.begin(workspace, rows_.item(row_), rows_.columns()[column_].tag);
  must_focus_field_ = true;
  must_scroll_ = true;
}

void TextGridPanel::draw_field(Workspace& workspace, const Layout& layout) {
  const TextCell& shown = rows_.cell(row_, column_);
  const ui::LanguageScope shapes(rows_.columns()[column_].tag);
  const GridBox box = layout.cell(row_, column_);
  ImGui::SetCursorScreenPos({box.min.x + 1, box.min.y + 1});
  ImGui::SetNextItemWidth(layout.cell_size.x - 3);
  const ui::FieldResult field = ui::text_field(
      "cell", typing_.text(),
      {.hint = shown.cell.origin == l10n::Cell::Origin::own ? std::string_view() : shown.cell.text,
       .multiline = true,
       .outline = shown.problem != nullptr ? ui::color_of(shown.problem->diagnostic.severity) : 0,
       .take_focus = std::exchange(must_focus_field_, false)});
  field_box_ = {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
  if (field.changed) typing_.send(workspace);

  const bool tabbed = ui::pressed(ui::Key::tab);
  if (field.active && !tabbed) return;
  // Ctrl+Z ends the field with no change of its own, and the document undoes the typing.
  if (field.cancelled && !ui::pressed(ui::Key::escape)) typing_.abandon();
  typing_.finish(workspace);
  if (field.entered) row_ = std::min(row_ + 1, rows_.size() - 1);
  if (tabbed) column_ = std::min(column_ + 1, rows_.columns().size() - 1);
  must_scroll_ = must_focus_grid_ = field.entered || tabbed || field.cancelled;
  ui::keep_drawing();
}

void TextGridPanel::follow_keys(Workspace& workspace, const Layout& layout) {
  using ui::Key;
  const std::pair before{row_, column_};
  const std::size_t last_row = rows_.size() - 1;
  const std::size_t last_column = rows_.columns().size() - 1;
  const auto page = static_cast<std::size_t>(
      std::max((layout.view.max.y - layout.corner.y) / layout.cell_size.y, 1.0F));
  if (ui::pressed(Key::up) && row_ > 0) --row_;
  if (ui::pressed(Key::down) && row_ < last_row) ++row_;
  if (ui::pressed(Key::left) && column_ > 0) --column_;
  if (ui::pressed(Key::right) && column_ < last_column) ++column_;
  if (ui::pressed(Key::page_up)) row_ -= std::min(row_, page);
  if (ui::pressed(Key::page_down)) row_ = std::min(row_ + page, last_row);
  if (ui::pressed(Key::home)) row_ = 0;
  if (ui::pressed(Key::end)) row_ = last_row;
  must_scroll_ = must_scroll_ || before != std::pair{row_, column_};

  if (ui::pressed(Key::enter)) {
    begin_typing(workspace);
  } else if (ui::pressed(Key::del) &&
             rows_.cell(row_, column_).cell.origin == l10n::Cell::Origin::own) {
    begin_typing(workspace);
    typing_.text().clear();
    typing_.send(workspace);
    typing_.finish(workspace);
  }
}

void TextGridPanel::scroll_to_current(const Layout& layout) {
  const GridBox box = layout.cell(row_, column_);
  const auto shift = [](float before, float after) {
    return before < 0 ? before : std::clamp(after, 0.0F, before);
  };
  ImGui::SetScrollX(layout.scroll.x +
                    shift(box.min.x - layout.corner.x, box.max.x - layout.view.max.x));
  ImGui::SetScrollY(layout.scroll.y +
                    shift(box.min.y - layout.corner.y, box.max.y - layout.view.max.y));
  ui::keep_drawing();
}

void TextGridPanel::draw_details(Workspace& workspace) {
  const TextCell& shown = rows_.cell(row_, column_);
  const ui::Palette& colors = ui::palette();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (shown.former_source != nullptr) {
    if (ui::button("Confirm", "The translation still fits the source as it now stands.")) {
      workspace.document.apply({.label = "Confirm a translation",
                                .confirmations = {{shown.cell.language, rows_.item(row_).key}}});
      must_focus_grid_ = true;
    }
    ImGui::SameLine(0, em(0.8F));
  }
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::Dummy({width, em(2.6F)});
  if (shown.problem != nullptr) {
    ui::draw_wrapped(list, at, ui::color_of(shown.problem->diagnostic.severity),
                     describe_problem(*shown.problem), width, em(2.8F));
    return;
  }
  const ui::LanguageScope shapes(rows_.columns()[column_].tag);
  ui::draw_text(list, at, colors.text, shown.sentence, width);
  const std::string remark = describe_cell(shown, budget());
  const char* keys = typing_.is_active() ? "Enter keeps it, Escape takes it back."
                                         : "Double-click or press Enter to edit.";
  ui::draw_text(list, {at.x, at.y + em(1.4F)}, colors.muted,
                remark + (remark.empty() ? "" : " ") + keys, width);
}

}  // namespace mien::editor
