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

constexpr std::array<std::string_view, 4> day_span_names{"A day", "4 hours", "An hour",
                                                         "8 minutes"};
constexpr std::array<Time, day_span_names.size()> day_spans{
    std::chrono::hours(24), std::chrono::hours(4), std::chrono::hours(1), std::chrono::minutes(8)};

/// The stretch of time on show, laid along the screen.
struct DayPage {
  Time from{};
  Time length{};
  float left = 0;
  float right = 0;

  [[nodiscard]] float x_of(Time time) const {
    const double share =
        static_cast<double>((time - from).count()) / static_cast<double>(length.count());
    return std::round(left + static_cast<float>(std::clamp(share, 0.0, 1.0)) * (right - left));
  }

  /// Round times read well in a scenario. The end belongs to the next page.
  [[nodiscard]] Time time_at(float x) const {
    const Time step =
        length > std::chrono::hours(1) ? std::chrono::seconds(60) : std::chrono::seconds(1);
    const double share = std::clamp((x - left) / (right - left), 0.0F, 1.0F);
    const auto steps = static_cast<Time::rep>(share * static_cast<double>(length / step));
    return from + std::min(step * steps, length - step);
  }
};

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
    if (right - left < std::min(ui::text_width(lane[i].name) + 5, ui::em(3))) continue;
    const float y = top + std::floor((day_lane_height() - ImGui::GetTextLineHeight()) / 2);
    ui::draw_text(list, {left + 3, y}, of_scripts ? colors.text : colors.muted, lane[i].name,
                  right - left - 5);
  }
}

void paint_hours(const DayPage& page, float top) {
  constexpr int marks = 4;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (int mark = 0; mark < marks; ++mark) {
    const Time time = page.from + page.length * mark / marks;
    const float x = page.x_of(time);
    list.AddRectFilled({x, top}, {x + 1, top + ImGui::GetTextLineHeight()}, ui::palette().border);
    ui::draw_text(list, {x + ui::em(0.25F), top}, ui::palette().muted,
                  mark == 0 ? day_and_time(time, false) : playtest::spell_clock(time));
  }
}

std::string day_hint(const Lanes& doings, Time time) {
  std::string hint = day_and_time(time, true);
  for (const Lane* lane : {&doings.scripts, &doings.actions}) {
    if (lane->empty()) continue;
    const Stretch& stretch = (*lane)[stretch_at(*lane, time)];
    if (stretch.name.empty() || stretch.from > time) continue;
    const Time second = std::chrono::floor<std::chrono::seconds>(stretch.from);
    hint += fmt::format("\n{}  {}", playtest::spell_clock(second), stretch.story);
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
    const Time time = std::min(page.time_at(x), playground.end());
    ui::show_tooltip(day_hint(playground.activity().lanes(who), time));
    if (held) playground.scrub(time);
  }
  if (ImGui::IsItemVisible()) paint_day(playground, who, page, at);
  return held;
}

}  // namespace

float DaysSection::wanted_height(const Playground& playground) {
  float height = ImGui::GetFrameHeightWithSpacing() + 1;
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

  const ui::FontScope font(ui::Font::small);
  const Time length = day_spans[span_];
  DayPage page{playground.time() - playground.time() % length, length, at.x + names};
  // At the very end of a page, all that was played lies before it.
  if (page.from == playground.end() && page.from > Time::zero()) page.from -= length;
  const float hours_y = ImGui::GetItemRectMax().y - ImGui::GetTextLineHeight();
  bool held = false;
  ImGui::BeginChild("days");
  page.right = std::max(at.x + ImGui::GetContentRegionAvail().x, page.left + 1);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  const std::vector<CastMember> cast = playground.recording().cast;
  for (std::size_t row = 0; row < cast.size(); ++row) {
    ImGui::PushID(static_cast<int>(row));
    held = draw_day(playground, cast[row].id, page) || held;
    ImGui::PopID();
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  paint_hours(page, hours_y);
  return held;
}

}  // namespace mien::editor::preview
