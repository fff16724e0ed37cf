#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <utility>

#include "editor/panels/preview_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

constexpr std::array<std::string_view, 5> speed_names{"As in game", "1 min/s", "10 min/s", "1 h/s",
                                                      "6 h/s"};
/// Game seconds per real second. The first is the catalog's.
constexpr std::array<double, speed_names.size()> speed_scales{0, 60, 600, 3600, 21600};

/// Real seconds. A longer frame counts as this long, so that time does not jump.
constexpr double longest_played_frame = 0.25;
/// Game seconds, which keeps any `clock.scale` within what Time can count.
constexpr double longest_played_step = 1e9;

}  // namespace

std::string day_and_time(Time time, bool with_seconds) {
  constexpr std::chrono::hours day(24);
  const std::chrono::hh_mm_ss<Time> clock(time % day);
  std::string text = fmt::format("Day {}, {:02}:{:02}", time / day + 1, clock.hours().count(),
                                 clock.minutes().count());
  return with_seconds ? fmt::format("{}:{:02}", text, clock.seconds().count()) : text;
}

void ClockSection::play_as_in_game() {
  speed_ = 0;
  playing_ = true;
  last_frame_ = ImGui::GetTime();
}

void ClockSection::run(Playground& playground) {
  const double elapsed = std::min(ImGui::GetTime() - last_frame_, longest_played_frame);
  last_frame_ = ImGui::GetTime();
  if (std::exchange(held_, false) || !playing_) return;

  const double scale = speed_ == 0 ? playground.catalog()->clock_scale() : speed_scales[speed_];
  // Round lengths of time read well in a scenario.
  const double tick = scale >= 3600 ? 60 : scale >= 60 ? 1 : 0.05;
  unplayed_ = std::min(unplayed_ + elapsed * scale, longest_played_step);
  const std::chrono::duration<double> step(std::floor(unplayed_ / tick) * tick);
  unplayed_ = std::max(unplayed_ - step.count(), 0.0);
  playing_ = playground.advance(std::chrono::round<std::chrono::milliseconds>(step)) == Status::ok;
}

void ClockSection::draw(Playground& playground) {
  run(playground);
  const float gap = ui::em(0.25F);
  if (ui::icon_button(playing_ ? ui::Icon::pause : ui::Icon::play,
                      playing_ ? "Pause" : "Let time pass")) {
    playing_ = !playing_;
  }
  ImGui::SameLine(0, gap);
  if (ui::icon_button(ui::Icon::restart, "Start over: every value at its baseline, at 00:00")) {
    playground.restart();
    unplayed_ = 0;
  }
  ImGui::SameLine(0, gap);
  if (ui::button("+1 h", "Skip ahead by an hour of game time")) {
    (void)playground.advance(std::chrono::hours(1));
  }
  ImGui::SameLine(0, gap);
  ImGui::SetNextItemWidth(ui::em(7.5F));
  speed_ = ui::choose("##speed", speed_names[speed_], speed_names).value_or(speed_);
  ui::tooltip("How much game time passes in a second of play");

  ImGui::SameLine();
  const ui::FontScope font(ui::Font::strong);
  ui::text(day_and_time(playground.time(), speed_ == 0));
  if (playing_) ui::keep_drawing();
}

}  // namespace mien::editor::preview
