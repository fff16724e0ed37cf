#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

#include "editor/panels/world_sections.hpp"
#include "editor/ui/widgets.hpp"
#include "playtest/stage/values.hpp"

namespace mien::editor::preview {
namespace {

constexpr std::array<std::string_view, 6> day_span_names{"All",     "A week",  "A day",
                                                         "4 hours", "An hour", "8 minutes"};
/// The first is as long as the play.
constexpr std::array<Time, day_span_names.size()> day_spans{
    Time::zero(),          std::chrono::days(7),  std::chrono::days(1),
    std::chrono::hours(4), std::chrono::hours(1), std::chrono::minutes(8)};

float day_lane_height() {
  return std::round(ui::em(1));
}

/// One who has done nothing gets one lane.
float day_lanes_height(const Lanes& doings) {
  return (doings.scripts.empty() && doings.actions.empty() ? 1.0F : 2.0F) * day_lane_height();
}

float day_row_height(const Lanes& doings) {
  return day_lanes_height(doings) + std::round(ui::em(0.2F));
}

/// A name keeps its color through edits.
ImU32 color_of_name(std::string_view name) {
  std::size_t hash = 0;
  for (const char byte : name) hash = (hash * 31 + static_cast<unsigned char>(byte)) % 1009;
  return ui::band_color(hash);
}

void paint_lane(const Lane& lane, const DayPage& page, Time end, float top, bool of_scripts) {
  const ui::Palette& colors = ui::palette();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  float painted = page.left - 1;
  for (std::size_t i = stretch_at(lane, page.from);
       i < lane.size() && lane[i].from < page.from + page.length; ++i) {
    const float left = page.x_of(lane[i].from);
    const float right = page.x_of(i + 1 < lane.size() ? lane[i + 1].from : end);
    if (lane[i].name.empty() || right <= painted) continue;
    painted = right;
    list.AddRectFilled({left, top}, {std::max(right - 1, left + 1), top + day_lane_height() - 1},
                       of_scripts ? color_of_name(lane[i].name) : colors.border);
    if (lane[i].is_restart && lane[i].from >= page.from) {
      const float side = ui::em(0.45F);
      list.AddTriangleFilled({left, top}, {left + side, top}, {left, top + side}, colors.warning);
    }
    if (right - left < std::min(ui::text_width(lane[i].name) + 5, ui::em(3))) continue;
    const float y = top + std::floor((day_lane_height() - ImGui::GetTextLineHeight()) / 2);
    ui::draw_text(list, {left + 3, y}, of_scripts ? colors.text : colors.muted, lane[i].name,
                  right - left - 5);
  }
}

void paint_hours(const Playground& playground, const DayPage& page, float top) {
  constexpr std::chrono::days day(1);
  const bool marks_days = page.length > day;
  const auto room = static_cast<Time::rep>(std::max((page.right - page.left) / ui::em(4), 1.0F));
  const Time gap =
      marks_days ? Time(day) * ((page.length / day + room - 1) / room) : page.length / 4;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (Time::rep mark = 0; mark < (page.length - Time(1)) / gap + 1; ++mark) {
    const Time time = page.from + gap * mark;
    const Time clock = playground.clock_at(time);
    const float x = page.x_of(time);
    list.AddRectFilled({x, top}, {x + 1, top + ImGui::GetTextLineHeight()}, ui::palette().border);
    ui::draw_text(list, {x + ui::em(0.25F), top}, ui::palette().muted,
                  marks_days  ? fmt::format("Day {}", clock / day + 1)
                  : mark == 0 ? day_and_time(clock, false)
                              : playtest::spell_clock(clock));
  }
}

std::string day_hint(const Playground& playground, const std::string& who, Time time) {
  const Lanes& doings = playground.activity().lanes(who);
  std::string hint = day_and_time(playground.clock_at(time), true);
  for (const Lane* lane : {&doings.scripts, &doings.actions}) {
    if (lane->empty()) continue;
    const Stretch& stretch = (*lane)[stretch_at(*lane, time)];
    if (stretch.name.empty() || stretch.from > time) continue;
    const Time second = std::chrono::floor<std::chrono::seconds>(playground.clock_at(stretch.from));
    hint += fmt::format("\n{}  {}{}", playtest::spell_clock(second), stretch.story,
                        stretch.is_restart ? " (cut short before, and started again)" : "");
  }
  return hint;
}

void paint_day(const Playground& playground, const std::string& who, const DayPage& page,
               ImVec2 at) {
  const ui::Palette& colors = ui::palette();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Lanes& doings = playground.activity().lanes(who);
  const float height = day_lanes_height(doings);
  ui::draw_text(list, {at.x, at.y + std::floor((height - ImGui::GetTextLineHeight()) / 2)},
                who == playground.shown().id ? colors.accent : colors.text, who,
                page.left - at.x - ui::em(0.3F));
  list.AddRectFilled({page.left, at.y}, {page.right, at.y + height - 1}, colors.sunken);
  paint_lane(doings.scripts, page, playground.end(), at.y, true);
  paint_lane(doings.actions, page, playground.end(), at.y + day_lane_height(), false);
  const float now = page.x_of(playground.time());
  list.AddRectFilled({now, at.y}, {page.right, at.y + height}, ui::faded(colors.sunken, 0.5F));
  list.AddRectFilled({now, at.y}, {now + 1, at.y + day_row_height(doings)}, colors.accent);
}

/// True while it is dragged.
bool draw_day(Playground& playground, const std::string& who, const DayPage& page) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::InvisibleButton("day",
                         {page.right - at.x, day_row_height(playground.activity().lanes(who))});
  if (ImGui::IsItemActivated()) playground.show(who);
  const float x = ImGui::GetMousePos().x;
  const bool held = ImGui::IsItemActive() && ImGui::IsMousePosValid() &&
                    ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left].x >= page.left;
  if (held || (ImGui::IsItemHovered() && x >= page.left && page.time_at(x) <= playground.end())) {
    const Time time = std::clamp(page.time_at(x), Time::zero(), playground.end());
    ui::show_tooltip(day_hint(playground, who, time));
    if (held) playground.scrub(time);
  }
  if (ImGui::IsItemVisible()) paint_day(playground, who, page, at);
  return held;
}

}  // namespace

float DayPage::x_of(Time time) const {
  const double share =
      static_cast<double>((time - from).count()) / static_cast<double>(length.count());
  return std::round(left + static_cast<float>(std::clamp(share, 0.0, 1.0)) * (right - left));
}

Time DayPage::time_at(float x) const {
  const Time step =
      length > std::chrono::hours(1) ? std::chrono::seconds(60) : std::chrono::seconds(1);
  const double share = std::clamp((x - left) / (right - left), 0.0F, 1.0F);
  const auto steps = static_cast<Time::rep>(share * static_cast<double>(length / step));
  return from + std::min(step * steps, length - step);
}

DayPage DaysSection::page_for(const Playground& playground) const {
  const Time start = playground.clock_at({});
  if (span_ == 0) {
    const Time whole = std::clamp(playground.clock_at(playground.end()), Time(1), Time::max() / 2);
    return {-start, std::chrono::ceil<std::chrono::days>(whole)};
  }
  const Time length = day_spans[span_];
  DayPage page{playground.time() - playground.clock_at(playground.time()) % length, length};
  // At the very end of a page, all that was played lies before it.
  if (page.from == playground.end() && page.from > Time::zero()) page.from -= length;
  return page;
}

float DaysSection::wanted_height(const Playground& playground) const {
  float height = ImGui::GetFrameHeightWithSpacing() + plot.wanted_height() + 1;
  for (const CastMember& member : playground.recording().cast) {
    height += day_row_height(playground.activity().lanes(member.id));
  }
  return height;
}

bool DaysSection::draw(Playground& playground) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float names = std::round(ui::em(6.5F));
  ImGui::SetNextItemWidth(names - ui::em(0.5F));
  span_ = ui::choose("##span", day_span_names[span_], day_span_names).value_or(span_);
  ui::tooltip("How much time is shown. Each character has its scripts above its actions.");

  DayPage page = page_for(playground);
  page.left = at.x + names;
  page.right = std::max(at.x + ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize,
                        page.left + 1);
  const float hours_bottom = ImGui::GetItemRectMax().y;
  const float room = ImGui::GetContentRegionAvail().y;
  const float rows =
      wanted_height(playground) - ImGui::GetFrameHeightWithSpacing() - plot.wanted_height();
  bool held = plot.draw(playground, page, std::max(room - rows, room * 0.42F));

  const ui::FontScope font(ui::Font::small);
  ImGui::BeginChild("days");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  const std::vector<CastMember> cast = playground.recording().cast;
  for (std::size_t row = 0; row < cast.size(); ++row) {
    ImGui::PushID(static_cast<int>(row));
    held = draw_day(playground, cast[row].id, page) || held;
    ImGui::PopID();
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  paint_hours(playground, page, hours_bottom - ImGui::GetTextLineHeight());
  return held;
}

}  // namespace mien::editor::preview
