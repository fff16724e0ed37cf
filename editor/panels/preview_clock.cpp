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

constexpr std::chrono::milliseconds longest_skipping_frame{40};

constexpr auto long_skips = std::to_array<std::pair<std::string_view, std::chrono::hours>>(
    {{"6 hours", std::chrono::hours(6)},
     {"A day", std::chrono::days(1)},
     {"3 days", std::chrono::days(3)},
     {"A week", std::chrono::days(7)},
     {"30 days", std::chrono::days(30)}});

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
  breakpoints.rearm();
}

void ClockSection::pause() {
  playing_ = false;
  left_to_skip_ = {};
  breakpoints.rearm();
}

void ClockSection::skip(const Playground& playground, Time length) {
  if (!playing_ && left_to_skip_ == Time::zero()) breakpoints.rearm();
  left_to_skip_ += length;
  if (playground.watched() != nullptr)
    left_to_skip_ = std::min(left_to_skip_, playground.end() - playground.time());
  ui::keep_drawing();
}

void ClockSection::advance(Playground& playground, Time length) {
  if (playground.advance(length, &breakpoints) != Status::ok) pause();
  const std::optional<Breakpoints::Hit>& hit = breakpoints.hit();
  if (!hit) return;
  playing_ = false;
  left_to_skip_ = {};
  if (!hit->who.empty()) playground.show(hit->who);
}

void ClockSection::run_skip(Playground& playground) {
  const auto deadline = std::chrono::steady_clock::now() + longest_skipping_frame;
  while (left_to_skip_ > Time::zero() && std::chrono::steady_clock::now() < deadline) {
    const Time step = std::min<Time>(left_to_skip_, std::chrono::hours(1));
    left_to_skip_ -= step;
    advance(playground, step);
  }
}

void ClockSection::run(Playground& playground) {
  const double elapsed = std::min(ImGui::GetTime() - last_frame_, longest_played_frame);
  last_frame_ = ImGui::GetTime();
  breakpoints.compile(playground.stage());
  if (std::exchange(held_, false)) return;
  if (playground.watched() != nullptr && playground.watched()->is_seeking()) return;
  run_skip(playground);
  if (!playing_) return;

  const double scale = speed_ == 0 ? playground.catalog()->clock_scale() : speed_scales[speed_];
  // Round lengths of time read well in a scenario.
  const double tick = scale >= 3600 ? 60 : scale >= 60 ? 1 : 0.05;
  unplayed_ = std::min(unplayed_ + elapsed * scale, longest_played_step);
  const std::chrono::duration<double> step(std::floor(unplayed_ / tick) * tick);
  unplayed_ = std::max(unplayed_ - step.count(), 0.0);
  advance(playground, std::chrono::round<std::chrono::milliseconds>(step));
}

void ClockSection::draw_skip_buttons(const Playground& playground) {
  if (ui::button("+1 h", "Skip ahead by an hour of game time"))
    skip(playground, std::chrono::hours(1));
  ImGui::SameLine(0, 0);
  if (ui::icon_button(ui::Icon::right, "Skip ahead by days")) ImGui::OpenPopup("skips");
  if (!ImGui::BeginPopup("skips")) return;
  ui::text("Skip ahead by", ui::palette().muted);
  for (const auto& [name, length] : long_skips) {
    if (ui::selectable(name, false)) skip(playground, length);
  }
  if (ui::pressed(ui::Key::escape)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void ClockSection::draw(Playground& playground) {
  run(playground);
  const float gap = ui::em(0.25F);
  const bool runs = playing_ || left_to_skip_ > Time::zero();
  if (ui::icon_button(runs ? ui::Icon::pause : ui::Icon::play, runs ? "Pause" : "Let time pass")) {
    pause();
    playing_ = !runs;
  }
  ImGui::SameLine(0, 0);
  if (ui::icon_button(ui::Icon::restart,
                      playground.watched() != nullptr
                          ? "Back to the start"
                          : "Start over: every value at its baseline, at 00:00")) {
    playground.restart();
    breakpoints.rearm();
    unplayed_ = 0;
    left_to_skip_ = {};
  }
  ImGui::SameLine(0, gap);
  draw_skip_buttons(playground);
  ImGui::SameLine(0, gap);
  ImGui::SetNextItemWidth(ui::em(7));
  speed_ = ui::choose("##speed", speed_names[speed_], speed_names).value_or(speed_);
  ui::tooltip("How much game time passes in a second of play");

  ImGui::SameLine();
  const ui::FontScope font(ui::Font::strong);
  ui::text(day_and_time(playground.clock_at(playground.time()), speed_ == 0));
  if (playing_ || left_to_skip_ > Time::zero()) ui::keep_drawing();
}

}  // namespace mien::editor::preview
