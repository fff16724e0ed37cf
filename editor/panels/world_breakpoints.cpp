#include <utility>

#include "editor/forms/completion.hpp"
#include "editor/forms/wording.hpp"
#include "editor/panels/world_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

enum class BreakpointClick : std::uint8_t { none, label, cross };

BreakpointClick draw_breakpoint(std::string_view label, std::string_view help) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(), ui::em(2)),
                    ImGui::GetFrameHeight()};
  const bool clicked = ImGui::InvisibleButton("label", size);
  ui::tooltip(help);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled({at.x + ui::em(0.4F), at.y + size.y / 2}, ui::em(0.3F), ui::palette().error);
  ui::draw_text(list, {at.x + ui::em(1.1F), at.y + ImGui::GetStyle().FramePadding.y}, 0, label,
                size.x - ui::em(1.1F));
  ImGui::SameLine(0, 0);
  if (ui::icon_button(ui::Icon::close, "Remove this breakpoint")) return BreakpointClick::cross;
  return clicked ? BreakpointClick::label : BreakpointClick::none;
}

void draw_step_breakpoints(Workspace& workspace) {
  section_title("At a step", "The clock pauses when anyone begins one of these.");
  if (workspace.breakpoints.empty()) {
    ui::wrapped("Click the dot before a step in a script's form.", ui::palette().muted);
  }
  for (std::size_t row = 0; row < workspace.breakpoints.size(); ++row) {
    const Address step = workspace.breakpoints[row];
    ImGui::PushID(static_cast<int>(row));
    const BreakpointClick click =
        draw_breakpoint(step_label(workspace.snapshot(), step), "Click to go to the step.");
    ImGui::PopID();
    if (click == BreakpointClick::cross) std::erase(workspace.breakpoints, step);
    if (click != BreakpointClick::label) continue;
    workspace.selection = {step.file, {step.path[0], step.path[1]}};
    workspace.show_inspector = true;
  }
}

}  // namespace

void BreakpointsSection::draw(const Playground& playground, Workspace& workspace,
                              Breakpoints& breakpoints) {
  section_title("On a condition",
                "The clock pauses when it comes to hold for anyone, or for one that it names: "
                "mara.hunger > 70.");
  const auto complete = [&](std::string_view before) {
    return forms::completions_for(workspace.snapshot(), {}, before);
  };
  ImGui::SetNextItemWidth(-FLT_MIN);
  const ui::FieldResult field = ui::text_field(
      "##condition", typed_, {.hint = "A condition, then Enter", .complete = complete});
  if (field.entered && !compiler::catalog::is_blank(typed_)) {
    breakpoints.add_condition(std::exchange(typed_, {}));
    breakpoints.compile(playground.stage());
  }
  ImGui::PushID("conditions");
  for (std::size_t row = 0; row < breakpoints.conditions().size(); ++row) {
    const Breakpoints::OnCondition condition = breakpoints.conditions()[row];
    ImGui::PushID(static_cast<int>(row));
    const BreakpointClick click = draw_breakpoint(condition.text, "Click to change it.");
    ImGui::PopID();
    if (!condition.fault.empty()) {
      const ui::FontScope font(ui::Font::small);
      ui::wrapped(forms::as_sentence(condition.fault), ui::palette().error);
    }
    if (click == BreakpointClick::label) typed_ = condition.text;
    if (click != BreakpointClick::none) breakpoints.remove_condition(row);
  }
  ImGui::PopID();
  ImGui::Spacing();
  draw_step_breakpoints(workspace);
}

}  // namespace mien::editor::preview
