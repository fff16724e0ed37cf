#pragma once

#include <imgui.h>

#include <string_view>

#include "samples/game/logic/game.hpp"

// All that is on the screen. It only reads the game.

namespace village {

/// Fills the display.
void draw(const Game& game);

/// Draws shapes given in some unit, such as meters, with y down.
struct Pen {
  ImVec2 origin;
  /// Pixels a unit.
  float scale = 1;
  ImDrawList& list = *ImGui::GetBackgroundDrawList();

  [[nodiscard]] ImVec2 at(double x, double y) const;
  /// With its origin at this point, and `size` of these units as its own.
  [[nodiscard]] Pen moved(double x, double y, double size = 1) const;

  /// These three take their center.
  void box(double x, double y, double width, double height, ImU32 color, double rounding = 0) const;
  void oval(double x, double y, double width, double height, ImU32 color) const;
  void label(double x, double y, std::string_view text, ImU32 color) const;
  void line(double x, double y, double to_x, double to_y, double width, ImU32 color) const;
};

constexpr ImU32 rgb(ImU32 color, ImU32 alpha = 0xFF) {
  return IM_COL32((color >> 16U) & 0xFFU, (color >> 8U) & 0xFFU, color & 0xFFU, alpha);
}

/// The pen's unit is a meter.
void draw_scenery(const Pen& pen);
void draw_weather(const Pen& pen, const Game& game);
void draw_people(const Pen& pen, const Game& game);

/// The pen's unit is the head's radius. `yaw` is where the viewer stands, seen from the villager.
void draw_head(const Pen& pen, const mien::Catalog& catalog, const Villager& villager, double yaw);

/// The pen's unit is a pixel.
void draw_sidebar(const Pen& pen, ImVec2 size, const Game& game);

}  // namespace village
