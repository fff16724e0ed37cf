#include <fmt/format.h>

#include <algorithm>

#include "editor/panels/preview_sections.hpp"
#include "editor/ui/widgets.hpp"
#include "playtest/stage/show.hpp"

namespace mien::editor::preview {
namespace {

/// True when it is clicked.
bool draw_logged_crossing(const LoggedCrossing& logged, Time clock, bool is_of_shown,
                          bool is_past) {
  const ui::Palette& colors = ui::palette();
  const playtest::CrossingRecord& crossing = logged.crossing;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()};
  const std::string line = crossing_line(crossing, !is_of_shown);
  ImGui::Dummy(size);
  const bool clicked = ImGui::IsItemClicked();
  ui::tooltip(fmt::format("{}\n{}, {}. Click to go there.", crossing_line(crossing, true),
                          day_and_time(clock, true),
                          crossing.reason.empty() ? "set here" : "by " + crossing.reason));

  const float time_width = ui::text_width("Day 00, 00:00");
  const float line_x = time_width + size.y + ui::em(0.4F);
  ui::draw_text(list, at, colors.muted, day_and_time(clock, false), time_width);
  ui::draw_icon(list, {at.x + time_width + size.y / 2, at.y + size.y / 2}, size.y,
                crossing.direction == Direction::up ? ui::Icon::up : ui::Icon::down, colors.muted);
  ui::draw_text(list, {at.x + line_x, at.y},
                ui::faded(is_of_shown ? colors.text : colors.muted, is_past ? 1 : 0.4F), line,
                size.x - line_x);
  return clicked;
}

}  // namespace

std::string crossing_line(const playtest::CrossingRecord& crossing, bool names_who) {
  const auto band = [](const std::string& name) { return name.empty() ? "no band" : name.c_str(); };
  return fmt::format("{}{}: {} to {}", names_who ? crossing.who + "'s " : "",
                     playtest::axis_key(crossing.axis, crossing.target), band(crossing.from),
                     band(crossing.to));
}

void draw_crossings(Playground& playground) {
  const ui::FontScope font(ui::Font::small);
  const auto& log = playground.log();
  // A watched play has been played to its end, and what is yet to come would fill the list.
  const auto is_hidden = [&](const LoggedCrossing& logged) {
    return playground.watched() != nullptr && logged.time > playground.time();
  };
  const auto first = std::partition_point(log.begin(), log.end(), is_hidden);
  if (first == log.end())
    return ui::text(log.size() == Playground::max_logged ? "Only the last 1,000 are kept."
                                                         : "No value has changed its band yet.",
                    ui::palette().muted);

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ui::em(0.15F)});
  std::optional<Time> clicked;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(log.end() - first));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const LoggedCrossing& logged = first[row];
      const bool is_of_shown = logged.crossing.who == playground.shown().id;
      if (draw_logged_crossing(logged, playground.clock_at(logged.time), is_of_shown,
                               logged.time <= playground.time())) {
        clicked = logged.time;
      }
    }
  }
  ImGui::PopStyleVar();
  if (clicked) playground.scrub(*clicked);
}

}  // namespace mien::editor::preview
