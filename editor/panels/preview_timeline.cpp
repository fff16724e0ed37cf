#include <algorithm>
#include <chrono>
#include <cmath>

#include "editor/panels/preview_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

/// All that has been played, laid along the screen.
struct TimeScale {
  Time end{};
  float left = 0;
  float right = 0;

  [[nodiscard]] float x_of(Time time) const {
    if (end == Time::zero()) return left;
    const double share = static_cast<double>(time.count()) / static_cast<double>(end.count());
    return std::round(left + static_cast<float>(share) * (right - left));
  }

  /// Round times read well in a scenario.
  [[nodiscard]] Time time_at(float x) const {
    if (x >= right) return end;
    const auto exact = end * static_cast<double>(std::max(x - left, 0.0F) / (right - left));
    if (end >= std::chrono::hours(1)) return std::chrono::floor<std::chrono::minutes>(exact);
    return std::chrono::floor<std::chrono::seconds>(exact);
  }
};

/// The one nearest to the pointer, if any is within reach.
const LoggedCrossing* crossing_near(const Playground& playground, const TimeScale& scale, float x) {
  const LoggedCrossing* nearest = nullptr;
  float reach = ui::em(0.2F);
  for (const LoggedCrossing& logged : playground.log()) {
    const float distance = std::abs(scale.x_of(logged.time) - x);
    if (distance >= reach) continue;
    nearest = &logged;
    reach = distance;
  }
  return nearest;
}

void paint_timeline(const Playground& playground, const TimeScale& scale, float middle, bool lit) {
  const ui::Palette& colors = ui::palette();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float half = std::round(ui::em(0.15F));
  const float now = scale.x_of(playground.time());
  list.AddRectFilled({scale.left, middle - half}, {scale.right, middle + half}, colors.border,
                     half);
  list.AddRectFilled({scale.left, middle - half}, {now, middle + half},
                     ui::faded(colors.accent, 0.7F), half);
  for (const LoggedCrossing& logged : playground.log()) {
    const float x = scale.x_of(logged.time);
    const bool is_of_shown = logged.crossing.who == playground.shown().id;
    list.AddRectFilled({x, middle - ui::em(0.4F)}, {x + 1, middle + ui::em(0.4F)},
                       is_of_shown ? colors.text : ui::faded(colors.muted, 0.6F));
  }
  const std::vector<Checkpoint>& checkpoints = playground.timeline().checkpoints();
  for (std::size_t i = 1; i < checkpoints.size(); ++i) {
    if (checkpoints[i].catalog == checkpoints[i - 1].catalog) continue;
    list.AddCircleFilled({scale.x_of(checkpoints[i].time), middle}, ui::em(0.22F), colors.warning);
  }
  const ImU32 knob = scale.end == Time::zero() ? colors.muted : lit ? colors.accent : colors.text;
  list.AddCircleFilled({now, middle}, ui::em(0.42F), colors.pane);
  list.AddCircleFilled({now, middle}, ui::em(0.33F), knob);
}

}  // namespace

bool draw_timeline(Playground& playground) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, ui::em(2)), std::round(ui::em())};
  const TimeScale scale{playground.end(), at.x + ui::em(0.45F), at.x + size.x - ui::em(0.45F)};
  ImGui::InvisibleButton("timeline", size);
  const bool held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
  const bool lit = held || ImGui::IsItemHovered();

  if (scale.end == Time::zero()) {
    ui::tooltip("Once time has passed, drag here to go back.");
  } else if (lit) {
    const float x = ImGui::GetIO().MousePos.x;
    const LoggedCrossing* near = x < scale.right ? crossing_near(playground, scale, x) : nullptr;
    const Time time = near != nullptr ? near->time : scale.time_at(x);
    std::string hint = day_and_time(playground.clock_at(time), scale.end < std::chrono::hours(1));
    if (near != nullptr) hint += '\n' + crossing_line(near->crossing, true);
    ui::show_tooltip(hint);
    if (held) playground.scrub(time);
  }
  paint_timeline(playground, scale, at.y + size.y / 2, lit);
  return held;
}

}  // namespace mien::editor::preview
