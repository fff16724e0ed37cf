#include <array>
#include <chrono>
#include <cstdio>
#include <string>

#include <mien/behavior.hpp>

#include "samples/game/drawing/drawing.hpp"

namespace village {
namespace {

constexpr ImU32 bright = rgb(0xECE7E1);
constexpr ImU32 muted = rgb(0xA39B92);
constexpr ImU32 accent = rgb(0xFFE9A8);
constexpr float margin = 16;

/// Text that flows down.
struct Column {
  ImDrawList& list;
  ImVec2 at;
  float width = 0;

  [[nodiscard]] float height_of(const std::string& text) const {
    return ImGui::CalcTextSize(text.c_str(), nullptr, false, width).y + 3;
  }
  void write(const std::string& text, ImU32 color) {
    list.AddText(ImGui::GetFont(), ImGui::GetFontSize(), at, color, text.c_str(), nullptr, width);
    at.y += height_of(text);
  }
};

std::string day_and_time(mien::Time clock) {
  const auto minutes = static_cast<int>(clock / std::chrono::minutes(1));
  std::array<char, 48> text{};
  std::snprintf(text.data(), text.size(), "Day %d, %02d:%02d", minutes / 1440 + 1,
                minutes / 60 % 24, minutes % 60);
  return text.data();
}

void write_neighbor(Column column, const Game& game) {
  const Villager* neighbor = game.neighbor();
  if (neighbor == nullptr) {
    return column.write("Walk up to someone, to read what a language model would be told.", muted);
  }
  constexpr float radius = 48;
  draw_head({{column.at.x + radius, column.at.y + radius + 8}, radius}, game.world().catalog(),
            *neighbor, neighbor->yaw);
  Column beside{column.list,
                {column.at.x + 2 * radius + margin, column.at.y + 20},
                column.width - 2 * radius - margin};
  const mien::Activity activity = *activity_of(game.world(), neighbor->who);
  beside.write(neighbor->id, accent);
  if (!activity.script.empty()) beside.write("script: " + std::string(activity.script), muted);
  if (!activity.action.empty()) beside.write("action: " + std::string(activity.action), muted);

  column.at.y += 2 * radius + 20;
  const std::string prompt = game.prompt_of(*neighbor);
  column.write(prompt.empty() ? "(Nothing to tell a model.)" : prompt, bright);
}

void write_journal(Column column, float bottom, const Game& game) {
  for (auto line = game.journal().rbegin(); line != game.journal().rend(); ++line) {
    if (column.at.y + column.height_of(*line) > bottom) return;
    column.write(*line, line == game.journal().rbegin() ? bright : muted);
  }
}

constexpr std::array<std::array<const char*, 2>, 7> keys{{{"WASD", "walk"},
                                                          {"G", "give a gift"},
                                                          {"Space", "startle"},
                                                          {"P", "pick a pocket"},
                                                          {"R", "start or stop the rain"},
                                                          {"T", "hold to hurry time"},
                                                          {"F5, F9", "save, load"}}};

void write_keys(Column column) {
  Column meanings{column.list, {column.at.x + 70, column.at.y}, column.width - 70};
  for (const auto& [key, meaning] : keys) {
    column.write(key, accent);
    meanings.write(meaning, muted);
  }
}

}  // namespace

void draw_sidebar(const Pen& pen, ImVec2 size, const Game& game) {
  pen.box(size.x / 2, size.y / 2, size.x, size.y, rgb(0x211F1E));
  const auto column_at = [&](float y) {
    return Column{pen.list, pen.at(margin, y), size.x - 2 * margin};
  };
  const float journal_y = 290;
  const float keys_y = size.y - margin - column_at(0).height_of("A") * keys.size();
  for (const float y : {journal_y, keys_y}) pen.box(size.x / 2, y - 10, size.x, 1, rgb(0x3D3936));

  column_at(margin).write(day_and_time(game.clock()) + (game.is_raining() ? ", raining" : ""),
                          bright);
  write_neighbor(column_at(margin + 36), game);
  write_journal(column_at(journal_y), keys_y - 12, game);
  write_keys(column_at(keys_y));
}

}  // namespace village
