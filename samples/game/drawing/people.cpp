#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "samples/game/drawing/drawing.hpp"

namespace village {
namespace {

constexpr ImU32 skin = rgb(0xE6BE98);
constexpr ImU32 ink = rgb(0x3A2820);

/// A real rig would look its weights up once for each blob.
double weight_of(const mien::Catalog& catalog, const Face& face, std::string_view name) {
  for (std::uint32_t weight = 0; weight < face.weights.size(); ++weight) {
    if (weight_name(catalog, weight) == name) return face.weights[weight];
  }
  return 0;
}

void draw_face(const Pen& pen, const mien::Catalog& catalog, const Face& face, double yaw) {
  const auto weight = [&](std::string_view name) { return weight_of(catalog, face, name); };
  const double aside =
      std::sin(std::atan2(face.gaze.x, face.gaze.z) - yaw * std::numbers::pi / 180);
  const double open =
      (0.3 + 0.16 * weight("eyes_wide") - 0.16 * weight("squint")) * (1 - face.eyelid);
  const double brow = 0.2 * (weight("brow_down") - weight("brow_up"));
  for (const double side : {-1.0, 1.0}) {
    pen.oval(0.38 * side, -0.1, 0.46, std::max(open, 0.04), open < 0.08 ? ink : rgb(0xFFFFFF));
    pen.oval(0.38 * side + 0.13 * aside, -0.1, 0.2, std::clamp(open, 0.04, 0.2), ink);
    pen.line(0.16 * side, -0.44 + brow, 0.6 * side, -0.44, 0.07, ink);
  }
  const double smile = weight("smile") - weight("frown");
  pen.list.AddBezierQuadratic(pen.at(-0.36, 0.5 - 0.1 * smile), pen.at(0, 0.5 + 0.3 * smile),
                              pen.at(0.36, 0.5 - 0.1 * smile), ink,
                              std::max(pen.scale * 0.06F, 1.0F));
  if (weight("jaw_open") > 0.05) pen.oval(0, 0.58, 0.5, 0.4 * weight("jaw_open"), ink);
}

void draw_body(const Pen& pen, ImU32 clothes) {
  pen.oval(0, 0.2, 1.4, 0.55, rgb(0, 0x38));
  pen.box(0, -0.25, 1.05, 1.05, clothes, 0.35);
}

void draw_villager(const Pen& meters, const Game& game, const Villager& villager) {
  constexpr std::array clothes{0xB5534AU, 0x8A6B3AU, 0x5B6F94U, 0x3F8F83U,
                               0x7C5C99U, 0xC4A23FU, 0xC98A4BU};
  const auto number = static_cast<std::size_t>(&villager - game.villagers().data());
  const Pen pen = meters.moved(villager.at.x, villager.at.z, villager.id == "cat" ? 0.65 : 1);
  if (&villager == game.neighbor()) pen.oval(0, 0.2, 2.1, 1, rgb(0xFFE9A8, 0x90));
  if (villager.face && villager.face->gaze_point) {
    const mien::Point& seen = *villager.face->gaze_point;
    meters.line(villager.at.x, villager.at.z - 1.1, seen.x, seen.z - 1.1, 0, rgb(0xFFE9A8, 0x70));
  }
  draw_body(pen, rgb(clothes.at(number % clothes.size())));
  draw_head(pen.moved(0, -1.15, 0.65), game.world().catalog(), villager, 0);
  meters.label(villager.at.x, villager.at.z + 0.85, villager.id, rgb(0xFFFFFF));
  if (villager.task && !villager.task->is_walk) {
    // Side by side, two of these would overlap.
    const auto is_just_left = [&](const Villager& other) {
      return other.task && other.at.x < villager.at.x &&
             ground_distance(other.at, villager.at) < 4.5;
    };
    const double below = std::ranges::any_of(game.villagers(), is_just_left) ? 2.3 : 1.6;
    meters.label(villager.at.x, villager.at.z + below, villager.task->name, rgb(0xFFE9A8));
  }
  meters.label(villager.at.x, villager.at.z - 2.3, villager.cues, rgb(0xFFB3A0));
}

void draw_speech(const Pen& meters, const Villager& villager) {
  if (villager.line.empty()) return;
  const char* text = villager.line.c_str();
  const float font = ImGui::GetFontSize();
  const ImVec2 size = ImGui::CalcTextSize(text, nullptr, false, 14 * font);
  const ImVec2 tip = meters.at(villager.at.x, villager.at.z - (villager.cues.empty() ? 2 : 2.8));
  const ImVec2 corner{tip.x - size.x / 2, tip.y - size.y - 0.7F * font};
  constexpr ImU32 paper = rgb(0xFFFDF5);
  meters.list.AddRectFilled({corner.x - 0.5F * font, corner.y - 0.3F * font},
                            {corner.x + size.x + 0.5F * font, tip.y - 0.4F * font}, paper,
                            0.4F * font);
  meters.list.AddTriangleFilled({tip.x - 0.3F * font, tip.y - 0.5F * font},
                                {tip.x + 0.3F * font, tip.y - 0.5F * font}, tip, paper);
  meters.list.AddText(nullptr, 0, corner, ink, text, nullptr, 14 * font);
}

}  // namespace

void draw_head(const Pen& pen, const mien::Catalog& catalog, const Villager& villager, double yaw) {
  if (villager.id == "cat") {
    for (const double side : {-1.0, 1.0}) {
      pen.list.AddTriangleFilled(pen.at(0.95 * side, -0.2), pen.at(0.9 * side, -1.3),
                                 pen.at(0.1 * side, -0.9), skin);
    }
  }
  pen.oval(0, 0, 2, 2, skin);
  if (villager.face) return draw_face(pen, catalog, *villager.face, yaw);
  for (const double side : {-1.0, 1.0}) pen.oval(0.36 * side, -0.05, 0.2, 0.2, ink);
}

void draw_people(const Pen& pen, const Game& game) {
  std::vector<const Villager*> back_to_front;
  for (const Villager& villager : game.villagers()) back_to_front.push_back(&villager);
  std::stable_sort(back_to_front.begin(), back_to_front.end(),
                   [](const Villager* a, const Villager* b) { return a->at.z < b->at.z; });
  for (const Villager* villager : back_to_front) draw_villager(pen, game, *villager);

  const Pen player = pen.moved(game.player().x, game.player().z);
  draw_body(player, rgb(0xF4F0E6));
  draw_head(player.moved(0, -1.15, 0.65), game.world().catalog(), {}, 0);
  player.oval(0, -1.65, 1.8, 0.5, rgb(0xD94F3D));
  for (const Villager* villager : back_to_front) draw_speech(pen, *villager);
}

}  // namespace village
