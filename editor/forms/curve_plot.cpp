#include "editor/forms/curve_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "editor/forms/wording.hpp"
#include "editor/ui/imgui_versions.hpp"

namespace mien::editor::forms {
namespace {

/// One frame of a plot: where it is on the screen, and the line as the designer has it now.
struct CurvePlot {
  ImDrawList& list;
  ImGuiID id = 0;
  ImVec2 from;
  ImVec2 to;
  CurveView view;
  Curve curve;
  /// The point that is held or under the pointer.
  std::optional<std::size_t> lit;

  [[nodiscard]] ImVec2 at(CurvePoint point) const {
    const auto share = [](Stretch stretch, double value) {
      return static_cast<float>(std::clamp(stretch.share(value), 0.0, 1.0));
    };
    return {std::lerp(from.x, to.x, share(view.x, point.x)),
            std::lerp(to.y, from.y, share(view.y, point.y))};
  }
  [[nodiscard]] CurvePoint under(ImVec2 place) const {
    return {view.x.at(std::clamp((place.x - from.x) / (to.x - from.x), 0.0F, 1.0F)),
            view.y.at(std::clamp((to.y - place.y) / (to.y - from.y), 0.0F, 1.0F))};
  }
  [[nodiscard]] CurvePoint pixel() const {
    return {view.x.length(1.0 / (to.x - from.x)), view.y.length(1.0 / (to.y - from.y))};
  }
};

/// Of points at one place, the last, which is free to move on.
std::optional<std::size_t> point_under_pointer(const CurvePlot& plot) {
  std::optional<std::size_t> nearest;
  float least = ui::em(0.7F);
  for (std::size_t at = 0; at < plot.curve.size(); ++at) {
    const ImVec2 point = plot.at(plot.curve[at]);
    const float distance =
        std::hypot(point.x - ImGui::GetMousePos().x, point.y - ImGui::GetMousePos().y);
    if (distance > least) continue;
    least = distance;
    nearest = at;
  }
  return nearest;
}

/// Takes its room, and starts or ends a drag.
CurvePlot begin_plot(Form& form, const Curve& curve, const CurveView& view, float height) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  CurvePlot plot{*ImGui::GetWindowDrawList(),
                 ImGui::GetID("##plot"),
                 {corner.x + ui::em(2.4F), corner.y + ui::em(0.5F)},
                 {corner.x + std::max(form.width(), ui::em(5)) - ui::em(0.7F),
                  corner.y + height - ui::em(1.4F)},
                 view,
                 curve};
  ImGui::InvisibleButton("##plot", {form.width(), height});
  std::optional<FormMemory::PointDrag>& drag = form.memory().drag;
  if (drag && drag->plot == plot.id) {
    drag->held = drag->held && ImGui::IsItemActive();
    if ((!drag->held && !form.workspace().view.busy) || drag->now.size() != curve.size()) {
      drag.reset();
    }
  }
  if (drag && drag->plot == plot.id) {
    plot.view = drag->view;
    plot.curve = drag->now;
    if (drag->held) plot.lit = drag->point;
  }
  if (!plot.lit && ImGui::IsItemHovered()) plot.lit = point_under_pointer(plot);
  if (plot.lit && ImGui::IsItemActivated() && !form.memory().restructuring) {
    drag = {plot.id,    plot.view, plot.curve,
            plot.curve, *plot.lit, form.workspace().document.new_gesture()};
  }
  return plot;
}

/// `moved` gives the line for the pointer's place, and `written` the change for that line.
template <class Moved, class Written>
void follow_point(Form& form, CurvePlot& plot, const Moved& moved, const Written& written) {
  std::optional<FormMemory::PointDrag>& drag = form.memory().drag;
  if (!drag || drag->plot != plot.id || !drag->held) return;
  if (ui::pressed(ui::Key::escape)) {
    drag->held = false;
    plot.curve = drag->before;
  } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
    const ImVec2 start = plot.at(drag->before[drag->point]);
    const ImVec2 way = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 2);
    plot.curve = moved(drag->before, drag->point, plot.under({start.x + way.x, start.y + way.y}));
  }
  if (std::exchange(drag->now, plot.curve) == plot.curve) return;
  Change change = written(drag->point);
  change.gesture = drag->gesture;
  form.apply(std::move(change));
}

void draw_grid(const CurvePlot& plot, std::string_view x_unit, std::string_view y_unit) {
  const ui::Palette& colors = ui::palette();
  const ui::FontScope font(ui::Font::small);
  const ImU32 faint = ui::faded(colors.text, 0.07F);
  plot.list.AddRectFilled(plot.from, plot.to, colors.sunken);
  for (const double tick : ticks_of(plot.view.x, plot.pixel().x * ui::em(3.2F))) {
    const float x = std::round(plot.at({tick, 0}).x);
    const std::string label = short_number(tick) + std::string(x_unit);
    plot.list.AddLine({x, plot.from.y}, {x, plot.to.y}, faint);
    ui::draw_text(plot.list, {x - std::round(ui::text_width(label) / 2), plot.to.y + ui::em(0.4F)},
                  colors.muted, label);
  }
  for (const double tick : ticks_of(plot.view.y, plot.pixel().y * ui::em(1.4F))) {
    const float y = std::round(plot.at({0, tick}).y);
    const std::string label = short_number(tick) + std::string(y_unit);
    const float width = std::min(ui::text_width(label), ui::em(2));
    plot.list.AddLine({plot.from.x, y}, {plot.to.x, y}, faint);
    ui::draw_text(plot.list, {plot.from.x - width - ui::em(0.5F), y - ImGui::GetFontSize() / 2},
                  colors.muted, label, ui::em(2) + 1);
  }
}

/// From `first` by way of the plot's points to `last`, which have no handles.
void draw_line_and_handles(const CurvePlot& plot, CurvePoint first, CurvePoint last, ImU32 color) {
  std::vector<ImVec2> line{plot.at(first)};
  for (const CurvePoint& point : plot.curve) line.push_back(plot.at(point));
  line.push_back(plot.at(last));
  // Smoothed edges would show as seams between the parts of the fill.
  const ImDrawListFlags flags = plot.list.Flags;
  plot.list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
  for (std::size_t at = 1; at < line.size(); ++at) {
    plot.list.AddQuadFilled(line[at - 1], line[at], {line[at].x, plot.to.y},
                            {line[at - 1].x, plot.to.y}, ui::faded(color, 0.14F));
    plot.list.AddLine(line[at - 1], line[at], color, ui::em(0.13F));
  }
  plot.list.Flags = flags;
  for (std::size_t at = 0; at < plot.curve.size(); ++at) {
    const float radius = ui::em(at == plot.lit ? 0.42F : 0.32F);
    plot.list.AddCircleFilled(line[at + 1], radius, color);
    plot.list.AddCircleFilled(line[at + 1], radius - ui::em(0.12F),
                              at == plot.lit ? ui::palette().text : ui::palette().sunken);
  }
}

}  // namespace

void draw_curve_plot(Form& form, const Address& points, const Curve& curve, const CurveView& view,
                     ImU32 color, std::string_view unit) {
  CurvePlot plot = begin_plot(form, curve, view, std::round(ui::em(7)));
  follow_point(
      form, plot,
      [&](const Curve& before, std::size_t point, CurvePoint wanted) {
        return with_point_at(before, point, wanted, plot.view, plot.pixel());
      },
      [&](std::size_t point) { return move_point(points, *form.find(points), plot.curve, point); });

  if (plot.lit) {
    const CurvePoint& point = plot.curve[*plot.lit];
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ui::show_tooltip(fmt::format("{}{} at {}", short_number(point.y), unit, short_number(point.x)));
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && curve.size() > 1) {
      form.restructure("Remove point", points, edit::Erase{points.path / *plot.lit});
    }
  } else if (ImGui::IsItemHovered()) {
    ui::tooltip("Drag a point. Double-click to add one, and right-click one to remove it.");
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
      auto change = add_point(points, curve, plot.under(ImGui::GetMousePos()), view, plot.pixel());
      if (change) form.restructure(std::move(*change));
    }
  }
  if (!ImGui::IsItemVisible()) return;
  draw_grid(plot, "", unit);
  draw_line_and_handles(plot, {plot.view.x.min, plot.curve.front().y},
                        {plot.view.x.max, plot.curve.back().y}, color);
}

void draw_envelope_plot(Form& form, const Address& emote, const Curve& envelope) {
  const CurveView view{{0, std::max(envelope.back().x * 1.4, 0.5)}, {0, 1.1}};
  CurvePlot plot = begin_plot(form, envelope, view, std::round(ui::em(11)));
  follow_point(
      form, plot,
      [&](const Curve& before, std::size_t part, CurvePoint wanted) {
        return with_end_at(before, part, wanted.x, plot.pixel().x);
      },
      [&](std::size_t part) { return resize_part(emote, plot.curve, part); });

  if (plot.lit) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    ui::show_tooltip(label_of(envelope_keys[*plot.lit]) + " " + length_of(plot.curve, *plot.lit));
  } else {
    ui::tooltip("How strongly it shows over time. Drag the end of the attack, sustain or decay.");
  }
  draw_grid(plot, "s", "");
  draw_line_and_handles(plot, {}, {plot.view.x.max, 0}, ui::palette().accent);
  const ui::FontScope font(ui::Font::small);
  float left = plot.from.x;
  for (std::size_t part = 0; part < plot.curve.size(); ++part) {
    const ImVec2 end = plot.at(plot.curve[part]);
    const float spare = end.x - left - ui::text_width(envelope_keys[part]);
    plot.list.AddLine({end.x, end.y + ui::em(0.4F)},
                      {end.x, std::max(plot.to.y, end.y + ui::em(0.4F))},
                      ui::faded(ui::palette().accent, 0.35F));
    if (spare > 0) {
      const float share = 0.85F - 0.35F * static_cast<float>(part);
      ui::draw_text(plot.list, {std::round(left + spare * share), plot.to.y - ui::em(1.3F)},
                    ui::palette().text, envelope_keys[part]);
    }
    left = end.x;
  }
}

}  // namespace mien::editor::forms
