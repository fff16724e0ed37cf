// How the outline's rows look, and what the pointer does on them.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/forms/renaming.hpp"
#include "editor/panels/outline.hpp"
#include "editor/panels/problems.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor {
namespace {

using outline::Thing;
using ui::em;

float outline_row_height() {
  return std::floor(ImGui::GetFrameHeight());
}

float outline_indent() {
  return em(1.3F);
}

/// The last item's row: its text goes in from the left, and its marks from the right.
struct RowPainter {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ImVec2 min = ImGui::GetItemRectMin();
  ImVec2 max = ImGui::GetItemRectMax();
  float right = max.x - em(0.5F);

  [[nodiscard]] float middle() const { return (min.y + max.y) / 2; }
  [[nodiscard]] float text_top() const { return std::round(middle() - ImGui::GetFontSize() / 2); }

  void fill(bool selected) const {
    if (!selected && !ImGui::IsItemHovered()) return;
    const float strength = ImGui::IsWindowFocused() ? 0.34F : 0.2F;
    list.AddRectFilled(min, max,
                       selected ? ui::faded(ui::palette().accent, strength) : ui::palette().raised,
                       em(0.3F));
  }

  void mark(Severity severity) { mark(icon_of(severity), ui::color_of(severity)); }

  void mark(ui::Icon icon, ImU32 color) {
    ui::draw_icon(list, {right - em(0.45F), middle()}, em(0.9F), icon, color);
    right -= em(1.3F);
  }

  void fold_mark(bool is_folded) const {
    ui::draw_fold_mark(list, {min.x + em(0.6F), middle()}, is_folded, ui::palette().muted);
  }

  void aside(std::string_view text) {
    const ui::FontScope font(ui::Font::small);
    const float width = std::min(ui::text_width(text), (max.x - min.x) * 0.4F);
    ui::draw_text(list, {right - width, text_top()}, ui::palette().muted, text, width + 1);
    right -= width + em(0.4F);
  }

  void label(float indent, std::string_view text, ImU32 color) const {
    ui::draw_text(list, {min.x + indent, text_top()}, color, text, right - min.x - indent);
  }
};

bool outline_row_button(float reserved = 0) {
  const float width = std::max(1.0F, ImGui::GetContentRegionAvail().x - reserved);
  return ImGui::InvisibleButton("row", {width, outline_row_height()});
}

std::optional<Severity> worst_of_settings(const Snapshot& snapshot) {
  std::optional<Severity> worst;
  for (const char* key : {"mien", "languages", "clock", "prompt"}) {
    const auto problems = snapshot.problems_at(snapshot.section(key), true);
    if (problems.empty() || worst == Severity::error) continue;
    worst = problems.front()->diagnostic.severity;
  }
  return worst;
}

void draw_unreadable_file(const ParsedFile& file, Workspace& workspace) {
  if (outline_row_button()) {
    workspace.reveal_source = file.diagnostics.empty() ? Location{file.source->name()}
                                                       : file.diagnostics.front().location;
  }
  ui::tooltip(
      "This file can't be read, so what it holds is missing here. Click to mend it in the "
      "source view.");
  RowPainter row;
  row.list.AddRectFilled(row.min, row.max,
                         ui::faded(ui::palette().error, ImGui::IsItemHovered() ? 0.3F : 0.16F),
                         em(0.3F));
  row.mark(Severity::error);
  row.aside("unreadable");
  row.label(em(0.4F), outline::short_file_name(file.source->name(), workspace.snapshot()),
            ui::palette().text);
}

std::optional<Severity> worst_of_section(const outline::Section& section,
                                         const Snapshot& snapshot) {
  std::optional<Severity> worst;
  for (const auto& file : snapshot.files) {
    const auto problems =
        snapshot.problems_at({file->source->name(), {std::string(section.field.key)}}, true);
    if (problems.empty() || worst == Severity::error) continue;
    worst = problems.front()->diagnostic.severity;
  }
  return worst;
}

void draw_group_caption(std::string_view caption) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, outline_row_height()});
  const ui::FontScope font(ui::Font::small);
  RowPainter row;
  row.min.y += em(0.4F);
  row.label(em(0.3F), caption, ui::palette().muted);
  const float y = std::round(row.middle());
  row.list.AddLine({row.min.x + ui::text_width(caption) + em(0.8F), y}, {row.right, y},
                   ui::palette().border);
}

/// Returns what the mark means.
std::string_view mark_scenario(RowPainter& row, const ScenarioRuns& runs, const std::string& file) {
  const ScenarioResult* result = runs.result_of(file);
  if (result == nullptr || runs.is_waiting(file)) {
    row.mark(ui::Icon::more, ui::palette().muted);
    return "It is about to be played.";
  }
  switch (result->outcome) {
    case ScenarioResult::Outcome::passed:
      row.mark(ui::Icon::check, ui::palette().success);
      return "It passes.";
    case ScenarioResult::Outcome::failed:
      row.mark(Severity::error);
      return "It fails; see the problems.";
    case ScenarioResult::Outcome::unplayable:
      row.mark(Severity::warning);
      return "It can't be played while it or the catalog has errors.";
    case ScenarioResult::Outcome::too_long:
      break;
  }
  row.aside("long");
  return "It is too long to be played after each edit, so run it yourself.";
}

void draw_fault_below_item(const std::string& fault) {
  const ImVec2 at{ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + em(0.2F)};
  const ImVec2 end{at.x + ui::text_width(fault) + em(1.2F), at.y + ImGui::GetFontSize() + em(0.8F)};
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(at, end, ui::palette().raised, em(0.3F));
  list.AddRect(at, end, ui::palette().border, em(0.3F));
  ui::draw_text(list, {at.x + em(0.6F), at.y + em(0.4F)}, ui::palette().error, fault);
}

}  // namespace

void OutlinePanel::draw_section(const Row& row, const Snapshot& snapshot) {
  const outline::Section& section = *row.section;
  if (outline_row_button(outline_row_height()) && search_.empty()) {
    if (folded_.erase(&section) == 0) folded_.insert(&section);
    rows_are_stale_ = true;
  }
  ui::tooltip(section.editor.purpose);
  RowPainter painter;
  painter.fill(false);
  const ImU32 muted = ui::palette().muted;
  const bool is_folded = search_.empty() && folded_.contains(&section);
  painter.fold_mark(is_folded || row.index == 0);
  if (row.index > 0) painter.aside(std::to_string(row.index));
  if (const auto worst = is_folded ? worst_of_section(section, snapshot) : std::nullopt)
    painter.mark(*worst);
  {
    const ui::FontScope font(ui::Font::strong);
    painter.label(outline_indent(), outline::title_of(section),
                  row.index > 0 ? ui::palette().text : muted);
  }
  if (!section.names) return;
  ImGui::SameLine(0, 0);
  if (ui::icon_button(ui::Icon::add, fmt::format("New {}", section.noun))) add(section);
}

void OutlinePanel::draw_renaming(const Thing& thing, Workspace& workspace) {
  if (!renaming_) return;
  Renaming& renaming = *renaming_;
  const auto fault = [&] {
    return renaming.name == thing.name
               ? std::string()
               : outline::name_fault(*thing.section, renaming.name, workspace.snapshot());
  };
  ImGui::SetCursorPosX(outline_indent() - ImGui::GetStyle().FramePadding.x);
  ImGui::SetNextItemWidth(-FLT_MIN);
  const ui::FieldResult field =
      ui::text_field("##name", renaming.name,
                     {.outline = fault().empty() ? 0 : ui::palette().error,
                      .take_focus = std::exchange(renaming.take_focus, false)});
  const std::string refusal = fault();
  if (!refusal.empty()) draw_fault_below_item(refusal);
  renaming.patience = Renaming{}.patience;
  if (!field.finished) return;

  if (field.entered && !refusal.empty()) {
    renaming.take_focus = true;
    return;
  }
  if (!field.cancelled && refusal.empty() && renaming.name != thing.name) {
    workspace.document.apply(renaming_of(thing.address, renaming.name, workspace));
  }
  renaming_.reset();
}

void OutlinePanel::draw_thing(const Row& row, Workspace& workspace) {
  const Thing& thing = things_[row.index];
  if (renaming_ && renaming_->thing == thing.address) {
    draw_renaming(thing, workspace);
    return;
  }
  // Nothing is selected on the press, which first ends the typing in the form that is shown.
  const bool clicked = outline_row_button();
  const bool hovered = ImGui::IsItemHovered();
  const bool asks_for_menu = hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  const bool dragged = ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left);
  if (clicked || asks_for_menu || dragged) select(row, workspace);
  open_menu_ = open_menu_ || asks_for_menu;
  dragging_ = dragging_ || dragged;
  if (hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
    perform(Action::rename, workspace);

  RowPainter painter;
  painter.fill(is_selected(row, workspace));
  const auto problems = workspace.snapshot().problems_at(thing.address, true);
  if (!problems.empty()) {
    if (!dragging_) ui::tooltip(problems.front()->diagnostic.message);
    painter.mark(problems.front()->diagnostic.severity);
  }
  painter.aside(thing.written ? std::string_view(thing.variety) : "built in");
  painter.label(outline_indent(), thing.name, ui::palette().text);
}

void OutlinePanel::draw_scenarios(const Row& row, Workspace& workspace) {
  if (outline_row_button(outline_row_height()) && search_.empty()) {
    scenarios_are_folded_ = !scenarios_are_folded_;
    rows_are_stale_ = true;
  }
  ui::tooltip("Plays that test the catalog. They run again after each edit.");
  RowPainter painter;
  painter.fill(false);
  painter.fold_mark(search_.empty() && scenarios_are_folded_);
  painter.aside(std::to_string(row.index));
  const auto fails = [](const auto& entry) { return !entry.second.failures.empty(); };
  if (std::ranges::any_of(workspace.scenarios.results(), fails)) painter.mark(Severity::error);
  {
    const ui::FontScope font(ui::Font::strong);
    painter.label(outline_indent(), "Scenarios", ui::palette().text);
  }
  ImGui::SameLine(0, 0);
  if (ui::icon_button(ui::Icon::play, "Run all scenarios (F5)")) workspace.scenarios.run_all();
}

void OutlinePanel::draw_scenario(const std::string& file, Workspace& workspace) {
  if (outline_row_button(outline_row_height())) workspace.reveal_source = Location{file};
  const bool asks_for_menu =
      ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  RowPainter painter;
  painter.fill(workspace.file_in_front == file);
  ui::tooltip(fmt::format("{} Click to edit it, or right-click for more.",
                          mark_scenario(painter, workspace.scenarios, file)));
  painter.label(outline_indent(), outline::scenario_name(file), ui::palette().text);
  ImGui::SameLine(0, 0);
  if (ui::icon_button(ui::Icon::play, "Watch it in the World tab")) workspace.watch(file);

  if (asks_for_menu) ImGui::OpenPopup("scenario");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.5F), em(0.4F)});
  if (ImGui::BeginPopup("scenario")) {
    if (ImGui::MenuItem("Run")) workspace.scenarios.run(file);
    if (ImGui::MenuItem("Watch")) workspace.watch(file);
    if (ImGui::MenuItem("Simulate")) workspace.asked_simulation = file;
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar();
}

void OutlinePanel::draw_row(const Row& row, Workspace& workspace) {
  const Snapshot& snapshot = workspace.snapshot();
  switch (row.kind) {
    case Row::Kind::unreadable:
      draw_unreadable_file(*snapshot.files[row.index], workspace);
      break;
    case Row::Kind::group:
      draw_group_caption(row.section->editor.group);
      break;
    case Row::Kind::section:
      draw_section(row, snapshot);
      break;
    case Row::Kind::thing:
      draw_thing(row, workspace);
      break;
    case Row::Kind::scenarios:
      draw_scenarios(row, workspace);
      break;
    case Row::Kind::scenario:
      draw_scenario(snapshot.files[row.index]->source->name(), workspace);
      break;
    case Row::Kind::settings: {
      if (outline_row_button()) select(row, workspace);
      ui::tooltip("Languages, the clock, and how much the model is told.");
      RowPainter painter;
      painter.fill(is_selected(row, workspace));
      if (const auto worst = worst_of_settings(snapshot)) painter.mark(*worst);
      const ui::FontScope font(ui::Font::strong);
      painter.label(outline_indent(), "Settings", ui::palette().text);
      break;
    }
    case Row::Kind::file: {
      ImGui::Dummy({ImGui::GetContentRegionAvail().x, outline_row_height()});
      const ui::FontScope font(ui::Font::small);
      RowPainter().label(outline_indent(),
                         outline::short_file_name(things_[row.index].address.file, snapshot),
                         ui::faded(ui::palette().muted, 0.8F));
      break;
    }
    case Row::Kind::purpose: {
      if (outline_row_button()) add(*row.section);
      ui::tooltip(row.section->editor.purpose);
      const RowPainter painter;
      painter.fill(false);
      painter.label(outline_indent(), fmt::format("Add the first {}…", row.section->noun),
                    ui::palette().accent);
      break;
    }
  }
}

void OutlinePanel::draw_drag(float top, Workspace& workspace) {
  if (!dragging_) return;
  const Thing* thing = selected(workspace);
  dragging_ = ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ui::pressed(ui::Key::escape);
  if (thing == nullptr || rows_.empty()) return;

  const float height = outline_row_height();
  const float y = ImGui::GetMousePos().y;
  const ImVec2 corner = ImGui::GetWindowPos();
  const float beyond = y - std::clamp(y, corner.y, corner.y + ImGui::GetWindowHeight());
  if (beyond != 0) {
    ImGui::SetScrollY(ImGui::GetScrollY() + beyond / 4);
    ui::keep_drawing();
  }

  const float place =
      std::clamp(std::floor((y - top) / height), 0.0F, static_cast<float>(rows_.size() - 1));
  const Row& row = rows_[static_cast<std::size_t>(place)];
  const Thing* other = row.kind == Row::Kind::thing ? &things_[row.index] : nullptr;
  if (other == nullptr || other == thing) return;
  if (!outline::can_move(*thing, *other)) {
    if (other->section == thing->section && other->address.file != thing->address.file) {
      ImGui::SetTooltip("It can move only within its own file.");
    }
    return;
  }
  const float line = top + (place + (other > thing ? 1.0F : 0.0F)) * height;
  ImGui::GetWindowDrawList()->AddLine({corner.x + em(0.5F), line},
                                      {corner.x + ImGui::GetWindowWidth(), line},
                                      ui::palette().accent, em(0.14F));
  if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
    workspace.document.apply(outline::move(*thing, *other));
  }
}

void OutlinePanel::scroll_to_selection(const Workspace& workspace) {
  if (rows_are_stale_ || !std::exchange(must_scroll_, false)) return;
  const auto found = std::find_if(rows_.begin(), rows_.end(),
                                  [&](const Row& row) { return is_selected(row, workspace); });
  if (found == rows_.end() || ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  const float height = outline_row_height();
  const float top = static_cast<float>(found - rows_.begin()) * height;
  const float least = top + 2 * height - ImGui::GetWindowHeight();
  ImGui::SetScrollY(std::max(0.0F, std::min(std::max(ImGui::GetScrollY(), least), top - height)));
}

void OutlinePanel::draw_rows(Workspace& workspace) {
  if (rows_.empty()) {
    ImGui::Spacing();
    ui::wrapped("No name, note or text has that in it.", ui::palette().muted);
  }
  scroll_to_selection(workspace);
  const float top = ImGui::GetCursorScreenPos().y;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, 0});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows_.size()), outline_row_height());
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      ImGui::PushID(index);
      draw_row(rows_[static_cast<std::size_t>(index)], workspace);
      ImGui::PopID();
    }
  }
  ImGui::PopStyleVar();
  draw_drag(top, workspace);
}

}  // namespace mien::editor
