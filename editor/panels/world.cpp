#include <algorithm>
#include <cmath>

#include "editor/panels/world_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {

void WorldTab::draw_side(Playground& playground, Workspace& workspace, ClockSection& clock) {
  ui::tab_rule();
  const auto tab = [&](Side which, const char* label, const char* help) {
    if (which != Side::why) ImGui::SameLine(0, 0);
    if (ui::tab(label, help, side_ == which)) side_ = which;
  };
  tab(Side::why, "Why", "Why the character does what it does");
  tab(Side::tell, "Tell", "Send an event, invoke a script or set a fact, as a game would");
  tab(Side::face, "Face", "The character's face and eyes, and who holds each channel");
  tab(Side::notices, "Notices", "Notices, failures, transitions and cues, of all the cast");
  const auto& happenings = playground.activity().happenings();
  if (std::any_of(happenings.begin(), happenings.end(), [](auto& one) { return one.is_notice; })) {
    const ImVec2 dot{ImGui::GetItemRectMax().x - ui::em(0.5F),
                     ImGui::GetItemRectMin().y + ui::em(0.55F)};
    ImGui::GetWindowDrawList()->AddCircleFilled(dot, ui::em(0.2F), ui::palette().warning);
  }

  // A window for each, so that each keeps its scroll position.
  ImGui::PushID(static_cast<int>(side_));
  if (ImGui::BeginChild("front")) {
    if (side_ == Side::why) draw_why(playground, workspace);
    if (side_ == Side::tell) tell_.draw(playground);
    if (side_ == Side::face && draw_face_section(playground)) clock.play_as_in_game();
    if (side_ == Side::notices) draw_happenings(playground);
  }
  ImGui::EndChild();
  ImGui::PopID();
}

void WorldTab::draw(Playground& playground, Workspace& workspace, ClockSection& clock) {
  if (!playground.has_behavior()) {
    return ui::wrapped(
        "Here you watch characters live: a map, each one's day, why they act, and their faces. "
        "Give a character a script, a machine, a goal or a profile to begin.",
        ui::palette().muted);
  }
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float days = std::min(DaysSection::wanted_height(playground), room.y * 0.44F);
  const float top = std::floor(std::max(room.y - days - ImGui::GetStyle().ItemSpacing.y, 1.0F));
  const float side = std::floor(std::min(ui::em(20), room.x * 0.55F));

  if (ImGui::BeginChild("map", {-side, top}, false,
                        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse)) {
    map_.draw(playground, workspace.snapshot());
  }
  ImGui::EndChild();
  if (map_.dragging()) clock.hold();
  ImGui::SameLine();
  if (ImGui::BeginChild("side", {0, top})) draw_side(playground, workspace, clock);
  ImGui::EndChild();
  if (days_.draw(playground)) clock.pause();
}

}  // namespace mien::editor::preview
