#include <algorithm>
#include <chrono>
#include <cmath>
#include <numbers>

#include "samples/game/drawing/drawing.hpp"
#include "samples/game/logic/level.hpp"

namespace village {
namespace {

constexpr ImU32 wood = rgb(0x7A5536);
constexpr ImU32 stone = rgb(0x9A9A94);
constexpr ImU32 dirt = rgb(0xA38E66);

void draw_house(const Pen& pen, ImU32 roof) {
  pen.box(0, -2.2, 6, 3, rgb(0xDDD0B4));
  pen.box(0, -4.6, 7, 2.6, roof, 0.3);
  pen.box(0, -1.6, 1.2, 1.8, wood);
  for (const double side : {-1.9, 1.9}) pen.box(side, -2.2, 0.9, 0.9, rgb(0x5F7F93));
}

void draw_landmark(const Pen& pen, std::string_view id) {
  double label_y = -4.6;
  if (id == "field") {
    pen.box(0, 0.5, 10, 10, rgb(0x6E5236), 0.4);
    for (int furrow = -3; furrow <= 5; ++furrow) pen.box(0, furrow - 0.2, 9.2, 0.25, rgb(0x57402A));
    label_y = -3.9;
  } else if (id == "well") {
    pen.oval(0, -1, 2.4, 2, stone);
    pen.oval(0, -1.1, 1.5, 1.1, rgb(0x35566E));
    label_y = -2.6;
  } else if (id == "gate") {
    for (const double side : {-1.0, 1.0}) {
      pen.box(side * (map_width + 2.5), 2.6, 2 * map_width, 0.5, wood);
      pen.box(side * 2.5, 2.3, 1, 2, stone);
    }
    label_y = 3.3;
  } else {
    draw_house(pen, rgb(id == "inn" ? 0xA3493B : id == "home" ? 0xB8964F : 0x5A6470));
  }
  pen.label(0, label_y, id, rgb(0xFFFFFF, 0xC0));
}

void draw_prop(const Pen& pen, std::string_view object) {
  if (object == "bench") {
    pen.box(0, -0.6, 2.6, 0.35, wood, 0.1);
    pen.box(0, 0, 2.6, 0.6, wood, 0.1);
  } else if (object == "cart") {
    pen.box(0, -0.3, 2.8, 1.3, wood, 0.1);
    for (const double side : {-0.85, 0.85}) pen.oval(side, 0.4, 0.9, 0.9, rgb(0x46301E));
  } else if (object == "saucer") {
    pen.oval(0, 0, 0.8, 0.5, rgb(0xF4F0E6));
  } else {
    pen.oval(0, 0, 1.2, 1, wood);
    pen.oval(0, -0.15, 0.9, 0.55, dirt);
  }
}

void cover_display(const Pen& pen, ImU32 color) {
  pen.list.AddRectFilled({0, 0}, ImGui::GetIO().DisplaySize, color);
}

}  // namespace

void draw_scenery(const Pen& pen) {
  cover_display(pen, rgb(0x5E8A4E));
  for (const Landmark& landmark : landmarks) {
    pen.line(0, 0, landmark.at.x, landmark.at.z, 1.5, dirt);
    pen.oval(landmark.at.x, landmark.at.z, 3.4, 2.4, dirt);
  }
  for (const Landmark& landmark : landmarks) {
    draw_landmark(pen.moved(landmark.at.x, landmark.at.z), landmark.id);
  }
  for (const Prop& prop : props) draw_prop(pen.moved(prop.at.x, prop.at.z), prop.object);
}

void draw_weather(const Pen& pen, const Game& game) {
  const double days = std::chrono::duration<double>(game.clock()) / std::chrono::hours(24);
  const double night = std::clamp(0.2 + 1.5 * std::cos(2 * std::numbers::pi * days), 0.0, 1.0);
  const double gloom = std::max(night, game.is_raining() ? 0.45 : 0);
  cover_display(pen, rgb(0x101830, static_cast<ImU32>(gloom * 150)));
  if (!game.is_raining()) return;
  for (int drop = 0; drop < 200; ++drop) {
    const double x = std::fmod(drop * 7.31, map_width) - map_width / 2;
    const double z =
        std::fmod(drop * drop * 0.37 + ImGui::GetTime() * 25, map_depth) - map_depth / 2;
    pen.line(x, z, x - 0.1, z + 0.7, 0, rgb(0xC8DCF0, 0x90));
  }
}

}  // namespace village
