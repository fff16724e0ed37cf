#include <algorithm>
#include <cmath>

#include "editor/panels/world_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {

void WorldTab::draw_side(Playground& playground, Workspace& workspace, ClockSection& clock) {
  const auto& happenings = playground.activity().happenings();
  const bool has_notice = std::ranges::any_of(happenings, &Happening::is_notice);
  ui::tabs(side_, {{"Why", "Why the character does what it does, and why not the rest"},
                   {"Tell", "Send an event or invoke a script, as a game would"},
                   {"Face", "The character's face and eyes, and who holds each channel"},
                   {"Notices", "Notices, failures, transitions and cues, of all the cast",
                    has_notice ? ui::palette().warning : 0},
                   {"Breaks", "Breakpoints: pause the clock at a step, or on a condition",
                    clock.breakpoints.is_empty() ? 0 : ui::palette().error}});

  // A window for each, so that each keeps its scroll position.
  ImGui::PushID(static_cast<int>(side_));
  if (ImGui::BeginChild("front")) {
    if (side_ == Side::why) draw_why(playground, workspace);
    ImGui::BeginDisabled(playground.watched() != nullptr);
    if (side_ == Side::tell) tell_.draw(playground);
    if (side_ == Side::face && draw_face_section(playground)) clock.play_as_in_game();
    ImGui::EndDisabled();
    if (side_ == Side::breakpoints) breakpoints_.draw(playground, workspace, clock.breakpoints);
    if (side_ == Side::notices) draw_happenings(playground);
  }
  ImGui::EndChild();
  ImGui::PopID();
}

void WorldTab::draw(Playground& playground, Workspace& workspace, ClockSection& clock) {
  if (!playground.has_behavior() && playground.watched() == nullptr) {
    return ui::wrapped(
        "Here you watch characters live: a map, each one's day, why they act, and their faces. "
        "Give a character a script, a machine, a goal or a profile to begin.",
        ui::palette().muted);
  }
  WorldPanes& panes = workspace.world_panes;
  const ImVec2 corner = ImGui::GetCursorPos();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float gap = std::floor(ui::em(0.5F));
  days_.plot.follow(workspace.selection);
  const float days = panes.days > 0 ? std::min(ui::em(std::max(panes.days, 4.0F)), room.y * 0.8F)
                                    : std::min(days_.wanted_height(playground), room.y * 0.44F);
  const float top = std::floor(std::max(room.y - days - gap, 1.0F));
  const float side = std::floor(std::min(ui::em(std::max(panes.side, 14.0F)), room.x * 0.7F));
  const float map = std::max(room.x - side - gap, 1.0F);

  constexpr auto fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  if (ImGui::BeginChild("map", {map, top}, false, fixed))
    map_.draw(playground, workspace.snapshot());
  ImGui::EndChild();
  if (map_.dragging()) clock.hold();
  ImGui::SameLine(0, gap);
  if (ImGui::BeginChild("side", {0, top})) draw_side(playground, workspace, clock);
  ImGui::EndChild();
  if (const auto x = ui::splitter("side gap", {corner.x + map, corner.y}, {gap, top}))
    panes.side = (corner.x + room.x - *x - gap / 2) / ui::em();
  if (const auto y = ui::splitter("days gap", {corner.x, corner.y + top}, {room.x, gap}))
    panes.days = std::max((corner.y + room.y - *y - gap / 2) / ui::em(), 1.0F);

  ImGui::SetCursorPos({corner.x, corner.y + top + gap});
  if (ImGui::BeginChild("below", {0, 0}, false, fixed) && days_.draw(playground)) clock.pause();
  ImGui::EndChild();
}

}  // namespace mien::editor::preview
