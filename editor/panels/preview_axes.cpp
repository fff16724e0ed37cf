#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "compiler/shape/scalars.hpp"
#include "compiler/state/axes.hpp"
#include "editor/panels/preview_sections.hpp"
#include "editor/playground/makeup.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

float axis_row_height() {
  return std::round(ui::em(1.45F));
}

/// An axis's range laid along the screen. Ends are halved, so that no width overflows.
struct BarScale {
  AxisInfo axis;
  float left = 0;
  float right = 0;

  [[nodiscard]] double half_range() const { return axis.max / 2 - axis.min / 2; }

  [[nodiscard]] float x_of(double value) const {
    const double share = std::clamp((value / 2 - axis.min / 2) / half_range(), 0.0, 1.0);
    return std::round(left + static_cast<float>(share) * (right - left));
  }

  /// A round number, as a designer would type it.
  [[nodiscard]] double value_at(float x) const {
    if (x <= left) return axis.min;
    if (x >= right) return axis.max;
    const double exact =
        std::lerp(axis.min, axis.max, static_cast<double>((x - left) / (right - left)));
    const double power = std::pow(10.0, std::abs(decimals_of(axis)));
    const double round = decimals_of(axis) > 0 ? std::round(exact * power) / power
                                               : std::round(exact / power) * power;
    return std::clamp(round, axis.min, axis.max) + 0.0;  // never -0
  }
};

void paint_axis_bar(const Catalog& catalog, AxisId axis, const Reading& reading,
                    const BarScale& scale, float middle, bool lit) {
  const ui::Palette& colors = ui::palette();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float half = std::round(ui::em(0.25F));
  list.AddRectFilled({scale.left, middle - half}, {scale.right, middle + half}, colors.sunken);
  for (BandId id{axis, 0}; id.position < scale.axis.band_count; ++id.position) {
    const BandInfo band = catalog.band(id);
    const float from = scale.x_of(band.min);
    const float to = scale.x_of(band.max) - 1;
    if (to <= from) continue;
    const ImU32 color = ui::band_color(id.position);
    list.AddRectFilled({from, middle - half}, {to, middle + half},
                       id == reading.band ? color : ui::faded(color, 0.55F));
  }
  const float home = scale.x_of(reading.baseline);
  list.AddRectFilled({home - 1, middle + half + 1}, {home + 1, middle + 2 * half}, colors.muted);
  const ImVec2 knob{scale.x_of(reading.value), middle};
  list.AddCircleFilled(knob, half + ui::em(0.17F), colors.pane);
  list.AddCircleFilled(knob, half + ui::em(0.08F), lit ? colors.accent : colors.text);
}

std::string_view selected_axis_name(const Address& selection) {
  const edit::Path& path = selection.path;
  if (path.size() < 2 || path[0] != edit::Step("axes")) return {};
  const auto* name = std::get_if<std::string>(&path[1]);
  return name != nullptr ? std::string_view(*name) : std::string_view();
}

void inspect_axis(Workspace& workspace, std::string_view name) {
  const compiler::catalog::Model& model = workspace.snapshot().model;
  const auto number = model.names.find(compiler::catalog::NameKind::axis, name);
  if (!number) return;
  workspace.selection = address_of(*model.axes[*number].name.node);
}

std::string shown_makeup(const Playground& playground, AxisId axis) {
  return makeup_of(playground, playground.shown().id, axis, playground.target_for(axis));
}

/// An invisible button over a part of a row.
bool row_part(const char* id, float left, float right, float top) {
  ImGui::SetCursorScreenPos({left, top});
  return ImGui::InvisibleButton(id, {std::max(right - left, 1.0F), axis_row_height()});
}

}  // namespace

float AxesSection::wanted_height(const Playground& playground) {
  return axis_row_height() * static_cast<float>(std::max<std::size_t>(playground.axes().size(), 1));
}

void AxesSection::draw_value_entry(Playground& playground, AxisId axis) {
  if (!ImGui::BeginPopup("entry")) return;
  const std::string makeup = shown_makeup(playground, axis);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float width = ui::em(22);
  const float height = ui::draw_wrapped(*ImGui::GetWindowDrawList(), at, 0, makeup, width);
  ImGui::Dummy({width, height + ui::em(0.5F)});
  const auto number = compiler::parse_number(typed_value_);
  const bool valid = number && std::isfinite(number.value);
  ImGui::SetNextItemWidth(width);
  const ui::FieldResult field =
      ui::text_field("##value", typed_value_,
                     {.hint = "Type its own value",
                      .outline = valid || typed_value_.empty() ? 0 : ui::palette().error,
                      .take_focus = ImGui::IsWindowAppearing()});
  if (field.entered && valid) (void)playground.set_value(axis, number.value);
  if ((field.entered && valid) || ui::pressed(ui::Key::escape)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void AxesSection::draw_row(Playground& playground, Workspace& workspace, AxisId axis,
                           bool selected) {
  const ui::Palette& colors = ui::palette();
  const Catalog& catalog = playground.catalog()->runtime();
  const AxisInfo info = catalog.axis(axis);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const float middle = at.y + std::round(axis_row_height() / 2);
  const float text_y = middle - std::round(ImGui::GetTextLineHeight() / 2);
  const float gap = ui::em(0.4F);
  const BarScale scale{info, at.x + width * 0.25F, at.x + width * 0.65F};
  const float band_x = at.x + width * 0.78F;

  if (selected) {
    list.AddRectFilled(at, {at.x + width, at.y + axis_row_height()},
                       ui::faded(colors.accent, 0.12F), ui::em(0.25F));
  }
  if (row_part("name", at.x, scale.left - gap, at.y)) inspect_axis(workspace, info.name);
  ui::tooltip(info.kind == AxisKind::relationship
                  ? fmt::format("{}, toward {}", info.name, playground.target())
                  : std::string(info.name));
  ui::draw_text(list, {at.x + gap, text_y}, colors.text, info.name, scale.left - at.x - 2 * gap);
  if (scale.half_range() <= 0) {
    ui::draw_text(list, {scale.left, text_y}, colors.error, "Its range needs mending");
    return;
  }

  row_part("bar", scale.left - gap, scale.right + gap, at.y);
  const bool held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
  const bool lit = held || ImGui::IsItemHovered();
  if (held) {
    dragging_ = true;
    (void)playground.drag_value(axis, scale.value_at(ImGui::GetIO().MousePos.x));
  }
  const Reading reading = playground.read(axis);
  paint_axis_bar(catalog, axis, reading, scale, middle, lit);

  const std::string value = spell_value(info, reading.value);
  const std::string_view band = catalog.band(reading.band).name;
  if (row_part("value", scale.right + gap, at.x + width, at.y)) {
    typed_value_.clear();
    ImGui::OpenPopup("entry");
  }
  if (ImGui::IsItemHovered())
    ui::tooltip(shown_makeup(playground, axis) + "\nClick to type a value.");
  ui::draw_text(list, {band_x - gap - ui::text_width(value), text_y}, colors.muted, value);
  ui::draw_text(list, {band_x, text_y}, band.empty() ? colors.muted : colors.text,
                band.empty() ? "no band" : band, at.x + width - band_x);
}

void AxesSection::draw(Playground& playground, Workspace& workspace) {
  dragging_ = false;
  const std::span<const AxisId> axes = playground.axes();
  if (axes.empty()) return ui::text("This character has no axes yet.", ui::palette().muted);

  const std::string name(selected_axis_name(workspace.selection));
  const Result<AxisId> selected = playground.catalog()->runtime().find_axis(name);
  if (selected && name != scrolled_to_) {
    const auto row = std::find(axes.begin(), axes.end(), *selected);
    const float top = axis_row_height() * static_cast<float>(row - axes.begin());
    const float room = ImGui::GetWindowHeight() - axis_row_height();
    const bool hidden = top < ImGui::GetScrollY() || top > ImGui::GetScrollY() + room;
    if (row != axes.end() && hidden) ImGui::SetScrollY(std::max(top - room / 2, 0.0F));
  }
  scrolled_to_ = selected ? name : std::string();

  const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {spacing.x, 0});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(axes.size()), axis_row_height());
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const AxisId axis = axes[static_cast<std::size_t>(row)];
      ImGui::PushID(row);
      draw_row(playground, workspace, axis, selected && axis == *selected);
      draw_value_entry(playground, axis);
      ImGui::PopID();
    }
  }
  ImGui::PopStyleVar();
}

}  // namespace mien::editor::preview
