#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "editor/panels/world_sections.hpp"
#include "editor/ui/imgui_versions.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

constexpr std::size_t most_labelled = 200;

/// Lines at 1, 10, 100... meters, and what a square measures.
void paint_ground(ImDrawList& list, const MapView& view, const ImRect& box) {
  const ui::Palette& colors = ui::palette();
  list.AddRectFilled(box.Min, box.Max, colors.sunken, ui::em(0.3F));
  const double meters =
      std::max(std::pow(10.0, std::ceil(std::log10(ui::em(0.6F) / view.pixels_a_meter))), 1.0);
  const auto pitch = static_cast<float>(meters * view.pixels_a_meter);
  const Point corner = view.point_at(box.Min);
  const ImVec2 first = view.pixel_of(
      {std::ceil(corner.x / meters) * meters, 0, std::ceil(corner.z / meters) * meters});
  const ImU32 line = ui::faded(colors.border, 0.3F);
  for (int i = 0; static_cast<float>(i) * pitch < std::max(box.GetWidth(), box.GetHeight()); ++i) {
    const float x = std::round(first.x + static_cast<float>(i) * pitch);
    const float y = std::round(first.y + static_cast<float>(i) * pitch);
    list.AddRectFilled({x, box.Min.y}, {x + 1, box.Max.y}, line);
    list.AddRectFilled({box.Min.x, y}, {box.Max.x, y + 1}, line);
  }
  ui::draw_text(list, {box.Min.x + ui::em(0.4F), box.Max.y - ui::em(1.3F)},
                ui::faded(colors.muted, 0.7F), fmt::format("A square is {} m", meters));
}

ImVec2 stepped(ImVec2 from, double x, double z, float length) {
  return {from.x + static_cast<float>(x) * length, from.y + static_cast<float>(z) * length};
}

void paint_way_and_gaze(ImDrawList& list, const Playground& playground, const MapView& view,
                        const DrawnFigure& drawn) {
  const playtest::Stage& stage = playground.stage();
  if (const auto& walk = stage.stand_in.actor(stage.handle(drawn.figure.id)).walk) {
    list.AddLine(drawn.pixel, view.pixel_of(walk->to), ui::faded(ui::palette().muted, 0.35F), 2);
  }
  const std::optional<FaceState> looks = face_state_of(stage, drawn.figure.id);
  if (!looks) return;
  const Gaze& gaze = looks->appearance.gaze;
  const ImVec2 end = gaze.point
                         ? view.pixel_of(*gaze.point)
                         : stepped(drawn.pixel, gaze.direction.x, gaze.direction.z, ui::em(1.3F));
  list.AddLine(drawn.pixel, end, ui::faded(ui::palette().warning, gaze.point ? 0.8F : 0.5F));

  const double yaw = looks->facing * std::numbers::pi / 180;
  const auto toward = [&](double turn, float ems) {
    return stepped(drawn.pixel, std::sin(yaw + turn), std::cos(yaw + turn), ui::em(ems));
  };
  list.AddTriangleFilled(toward(0.7, 0.38F), toward(0, 0.7F), toward(-0.7, 0.38F),
                         ui::palette().text);
}

void paint_shape(ImDrawList& list, const DrawnFigure& drawn, bool is_shown) {
  const ui::Palette& colors = ui::palette();
  const auto [x, y] = drawn.pixel;
  const float half = ui::em(0.3F);
  if (drawn.is_lit) list.AddCircleFilled(drawn.pixel, ui::em(0.75F), ui::faded(colors.text, 0.15F));
  if (drawn.figure.kind == Figure::Kind::character) {
    list.AddCircleFilled(drawn.pixel, ui::em(0.42F), is_shown ? colors.accent : colors.text);
  } else if (drawn.figure.kind == Figure::Kind::object) {
    list.AddRectFilled({x - half, y - half}, {x + half, y + half}, ui::series_color(2), 2);
  } else if (drawn.figure.id == "player") {
    list.AddCircleFilled(drawn.pixel, ui::em(0.42F), ui::series_color(3));
  } else {
    list.AddCircle(drawn.pixel, half, colors.muted, 4, 1.5F);
  }
}

/// On the first side where it covers nothing. If there is none, only one that matters has a label.
std::optional<ImRect> label_box(const DrawnFigure& drawn, bool matters, const ImRect& map,
                                std::span<const ImRect> taken) {
  const ImVec2 size{ui::text_width(drawn.figure.label), ImGui::GetTextLineHeight()};
  const float gap = ui::em(0.6F);
  const auto [x, y] = drawn.pixel;
  const auto box_at = [&](ImVec2 at) { return ImRect(at, {at.x + size.x, at.y + size.y}); };
  const ImRect right = box_at({x + gap, y - size.y / 2});
  for (const ImRect& box :
       {right, box_at({x - gap - size.x, y - size.y / 2}), box_at({x - size.x / 2, y + gap * 0.8F}),
        box_at({x - size.x / 2, y - gap * 0.8F - size.y})}) {
    const auto covers = [&](const ImRect& other) { return box.Overlaps(other); };
    if (map.Contains(box) && std::none_of(taken.begin(), taken.end(), covers)) return box;
  }
  return matters ? std::optional(right) : std::nullopt;
}

}  // namespace

void paint_map(const Playground& playground, const MapView& view,
               std::span<const DrawnFigure> figures) {
  const ui::FontScope font(ui::Font::small);
  const ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(box.Min, box.Max, true);
  paint_ground(list, view, box);
  std::vector<ImRect> taken;
  for (const DrawnFigure& drawn : figures) {
    taken.emplace_back(drawn.pixel, drawn.pixel).Expand(ui::em(0.35F));
    if (drawn.figure.kind == Figure::Kind::character) {
      paint_way_and_gaze(list, playground, view, drawn);
    }
  }
  for (const DrawnFigure& drawn : figures) {
    paint_shape(list, drawn, drawn.figure.id == playground.shown().id);
  }
  const auto paint_label = [&](const DrawnFigure& drawn, bool matters) {
    const std::optional<ImRect> label = label_box(drawn, matters, box, taken);
    if (!label) return;
    taken.push_back(*label);
    const bool is_character = drawn.figure.kind == Figure::Kind::character;
    ui::draw_text(list, {std::round(label->Min.x), std::round(label->Min.y)},
                  is_character ? ui::palette().text : ui::palette().muted, drawn.figure.label);
  };
  const auto matters = [&](const DrawnFigure& drawn) {
    return drawn.is_lit || drawn.figure.id == playground.shown().id;
  };
  for (const DrawnFigure& drawn : figures) {
    if (matters(drawn)) paint_label(drawn, true);
  }
  // Characters are last in the list, and their labels are placed first.
  for (std::size_t left = figures.size(); left > 0 && figures.size() <= most_labelled; --left) {
    if (!matters(figures[left - 1])) paint_label(figures[left - 1], false);
  }
  list.PopClipRect();
}

}  // namespace mien::editor::preview
