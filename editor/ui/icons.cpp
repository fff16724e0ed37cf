#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "editor/ui/imgui_versions.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::ui {
namespace {

/// Draws on a square from -8 to 8, with y downward.
struct IconPen {
  using Points = std::initializer_list<ImVec2>;

  ImDrawList& list;
  ImVec2 center;
  float unit;
  ImU32 color;

  [[nodiscard]] ImVec2 at(ImVec2 point) const {
    return {center.x + point.x * unit, center.y + point.y * unit};
  }
  void trace(Points points) const {
    for (const ImVec2 point : points) list.PathLineTo(at(point));
  }
  void stroke(bool closed) const {
    imgui::stroke_path(list, color, closed, std::max(1.4F * unit, 1.1F));
  }
  void line(Points points) const {
    trace(points);
    stroke(false);
  }
  void loop(Points points) const {
    trace(points);
    stroke(true);
  }
  /// Clockwise, which ImGui needs for smooth edges.
  void fill(Points points) const {
    trace(points);
    list.PathFillConvex(color);
  }
  void trace_arc(ImVec2 middle, float radius, float from_degrees, float to_degrees) const {
    list.PathArcTo(at(middle), radius * unit, from_degrees * IM_PI / 180, to_degrees * IM_PI / 180,
                   20);
  }
  void ring(ImVec2 middle, float radius) const {
    trace_arc(middle, radius, 0, 343);
    stroke(true);
  }
  void dot(ImVec2 middle, float radius) const {
    list.AddCircleFilled(at(middle), radius * unit, color, 12);
  }
  /// `side` is 1 for an arrow to the left, and -1 for its mirror image.
  void turning_arrow(float side) const {
    trace({{-5.5F * side, -2.5F}});
    trace_arc({1.5F * side, 1.5F}, 4, -90, -90 + 180 * side);
    line({{-2 * side, 5.5F}});
    line({{-2.5F * side, -5.5F}, {-5.5F * side, -2.5F}, {-2.5F * side, 0.5F}});
  }
};

}  // namespace

void draw_icon(ImDrawList& list, ImVec2 center, float size, Icon icon, ImU32 color) {
  const IconPen pen{list,
                    {std::floor(center.x) + 0.5F, std::floor(center.y) + 0.5F},
                    size / 16,
                    ImGui::GetColorU32(color == 0 ? palette().text : color)};
  switch (icon) {
    case Icon::add:
      pen.line({{-5.5F, 0}, {5.5F, 0}});
      return pen.line({{0, -5.5F}, {0, 5.5F}});
    case Icon::remove:
      pen.line({{-6, -4}, {6, -4}});
      pen.line({{-2, -4}, {-2, -6}, {2, -6}, {2, -4}});
      return pen.line({{-4.5F, -4}, {-3.7F, 6}, {3.7F, 6}, {4.5F, -4}});
    case Icon::duplicate:
      pen.loop({{-2, -2}, {6, -2}, {6, 6}, {-2, 6}});
      return pen.line({{-4, 2}, {-6, 2}, {-6, -6}, {2, -6}, {2, -4}});
    case Icon::up:
      return pen.line({{-4.5F, 2}, {0, -2.5F}, {4.5F, 2}});
    case Icon::down:
      return pen.line({{-4.5F, -2}, {0, 2.5F}, {4.5F, -2}});
    case Icon::left:
      return pen.line({{2, -4.5F}, {-2.5F, 0}, {2, 4.5F}});
    case Icon::right:
      return pen.line({{-2, -4.5F}, {2.5F, 0}, {-2, 4.5F}});
    case Icon::close:
      pen.line({{-4, -4}, {4, 4}});
      return pen.line({{4, -4}, {-4, 4}});
    case Icon::search:
      pen.ring({-1.5F, -1.5F}, 4.5F);
      return pen.line({{2, 2}, {6, 6}});
    case Icon::play:
      return pen.fill({{-4, -6}, {6, 0}, {-4, 6}});
    case Icon::pause:
      pen.fill({{-4.5F, -5.5F}, {-1.5F, -5.5F}, {-1.5F, 5.5F}, {-4.5F, 5.5F}});
      return pen.fill({{1.5F, -5.5F}, {4.5F, -5.5F}, {4.5F, 5.5F}, {1.5F, 5.5F}});
    case Icon::restart:
      pen.trace_arc({0, 0}, 5.5F, -155, 160);
      pen.stroke(false);
      return pen.line({{-5.5F, -6}, {-5.5F, -2}, {-1.5F, -2}});
    case Icon::undo:
      return pen.turning_arrow(1);
    case Icon::redo:
      return pen.turning_arrow(-1);
    case Icon::folder:
      return pen.loop({{-6, -5}, {-2, -5}, {0, -3}, {6, -3}, {6, 5}, {-6, 5}});
    case Icon::file:
      pen.loop({{-5, -6}, {1, -6}, {5, -2}, {5, 6}, {-5, 6}});
      return pen.line({{1, -6}, {1, -2}, {5, -2}});
    case Icon::home:
      return pen.loop(
          {{0, -6}, {6, -1}, {6, 6}, {2, 6}, {2, 1}, {-2, 1}, {-2, 6}, {-6, 6}, {-6, -1}});
    case Icon::error:
      pen.ring({0, 0}, 6.5F);
      pen.line({{-2.5F, -2.5F}, {2.5F, 2.5F}});
      return pen.line({{2.5F, -2.5F}, {-2.5F, 2.5F}});
    case Icon::warning:
      pen.loop({{-0.6F, -6}, {0.6F, -6}, {7, 5}, {6.4F, 6}, {-6.4F, 6}, {-7, 5}});
      pen.line({{0, -2.2F}, {0, 1.6F}});
      return pen.dot({0, 3.5F}, 0.9F);
    case Icon::check:
      return pen.line({{-5, 0.5F}, {-1.5F, 4}, {5.5F, -4}});
    case Icon::more:
      for (const float x : {-5.0F, 0.0F, 5.0F}) pen.dot({x, 0}, 1.4F);
      return;
  }
}

}  // namespace mien::editor::ui
