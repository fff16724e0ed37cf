#include "samples/game/drawing/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "samples/game/logic/level.hpp"

namespace village {

ImVec2 Pen::at(double x, double y) const {
  return {origin.x + static_cast<float>(x) * scale, origin.y + static_cast<float>(y) * scale};
}

Pen Pen::moved(double x, double y, double size) const {
  return {at(x, y), scale * static_cast<float>(size)};
}

void Pen::box(double x, double y, double width, double height, ImU32 color, double rounding) const {
  list.AddRectFilled(at(x - width / 2, y - height / 2), at(x + width / 2, y + height / 2), color,
                     static_cast<float>(rounding) * scale);
}

void Pen::oval(double x, double y, double width, double height, ImU32 color) const {
  constexpr int corners = 40;
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    list.PathLineTo(at(x + std::cos(angle) * width / 2, y + std::sin(angle) * height / 2));
  }
  list.PathFillConvex(color);
}

void Pen::label(double x, double y, std::string_view text, ImU32 color) const {
  if (text.empty()) return;
  const char* end = text.data() + text.size();
  const ImVec2 size = ImGui::CalcTextSize(text.data(), end);
  const ImVec2 corner{std::round(at(x, y).x - size.x / 2), std::round(at(x, y).y - size.y / 2)};
  list.AddText({corner.x + 1, corner.y + 1}, rgb(0, 0x90), text.data(), end);
  list.AddText(corner, color, text.data(), end);
}

void Pen::line(double x, double y, double to_x, double to_y, double width, ImU32 color) const {
  list.AddLine(at(x, y), at(to_x, to_y), color, std::max(static_cast<float>(width) * scale, 1.0F));
}

void draw(const Game& game) {
  constexpr float sidebar_width = 320;
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const ImVec2 map{std::max(display.x - sidebar_width, 1.0F), display.y};
  const Pen meters{{map.x / 2, map.y / 2},
                   static_cast<float>(std::min(map.x / map_width, map.y / map_depth))};
  draw_scenery(meters);
  draw_weather(meters, game);
  draw_people(meters, game);
  draw_sidebar({{map.x, 0}}, {sidebar_width, display.y}, game);
}

}  // namespace village
