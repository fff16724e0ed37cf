#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "editor/forms/wording.hpp"
#include "editor/panels/world_sections.hpp"
#include "editor/playground/why.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

ImU32 standing_color(const Reason& reason) {
  const ui::Palette& colors = ui::palette();
  if (reason.standing == Standing::current) return colors.accent;
  if (reason.standing == Standing::runaway) return colors.error;
  if (reason.kind == Reason::Kind::state) return colors.warning;
  return competes(reason) ? colors.text : colors.muted;
}

/// For the standings whose words do not explain themselves.
std::string_view standing_cause(const Reason& reason) {
  if (reason.standing == Standing::preparing) return "A goal that comes before it runs first. ";
  if (reason.standing != Standing::not_eligible) return {};
  return reason.kind == Reason::Kind::goal
             ? "It runs only on behalf of another goal. "
             : "It belongs to a goal, to another state, or to a role that is not adopted. ";
}

void select_declaration(const Reason& reason, Workspace& workspace) {
  const bool is_state = reason.kind == Reason::Kind::state;
  const char* section = is_state                            ? "machines"
                        : reason.kind == Reason::Kind::goal ? "goals"
                                                            : "scripts";
  for (const auto& file : workspace.snapshot().files) {
    const Address address = Address{file->source->name()} / section /
                            std::string(is_state ? reason.machine : reason.name);
    if (file->is_scenario || workspace.snapshot().find(address) == nullptr) continue;
    workspace.selection = address;
    workspace.show_inspector = true;
  }
}

/// Two columns, and `figure` against the right edge.
void draw_reason(const Reason& reason, std::string_view first, std::string_view second,
                 std::string_view figure, Workspace& workspace) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, ui::em(8)),
                    ImGui::GetTextLineHeight()};
  ImGui::Dummy(size);
  if (!ImGui::IsItemVisible()) return;
  if (ImGui::IsItemClicked()) select_declaration(reason, workspace);
  ui::tooltip(fmt::format("{}: {}. {}Click to edit it.", reason.name, standing_words(reason),
                          standing_cause(reason)));

  const bool is_lit = competes(reason);
  const float second_x = size.x * 0.42F;
  const float figure_x = size.x - ui::text_width(figure);
  ui::draw_text(list, at, is_lit ? ui::palette().text : ui::palette().muted, first,
                second_x - ui::em(0.3F));
  ui::draw_text(list, {at.x + second_x, at.y}, standing_color(reason), second,
                figure_x - second_x - ui::em(0.2F));
  ui::draw_text(list, {at.x + figure_x, at.y}, ui::palette().muted, figure);
}

void draw_why_title(bool any, std::string_view text, std::string_view help) {
  if (!any) return;
  ImGui::Dummy({0, ui::em(0.1F)});
  section_title(text, help);
}

void draw_terms(std::string_view terms) {
  if (terms.empty()) return;
  const ui::FontScope font(ui::Font::small);
  ImGui::Indent(ui::em(0.8F));
  ui::wrapped(terms, ui::faded(ui::palette().warning, 0.8F));
  ui::tooltip("What would have to be true, and how things stand");
  ImGui::Unindent(ui::em(0.8F));
}

/// Those of one kind, but for the states that have a row already.
void draw_unmet(const Why& why, Unmet::Kind kind, std::string_view title, std::string_view help) {
  bool has_title = false;
  for (const playtest::OwnedUnmet& unmet : why.unmet) {
    const auto is_it = [&](const Reason& state) {
      return unmet.id == fmt::format("{}.{}", state.machine, state.name);
    };
    if (unmet.kind != kind || std::ranges::any_of(why.states, is_it)) continue;
    if (!std::exchange(has_title, true)) draw_why_title(true, title, help);
    ui::text(unmet.id, ui::palette().muted);
    draw_terms(unmet.terms);
  }
}

void draw_goal(const Why& why, const Reason& goal, Workspace& workspace) {
  draw_reason(goal, goal.name, standing_words(goal), {}, workspace);
  draw_terms(why.terms_of(goal));
  if (!competes(goal)) return;
  const ui::FontScope font(ui::Font::small);
  ImGui::Indent(ui::em(0.8F));
  const auto rounded = [](double value) {
    return forms::short_number(std::round(value * 100) / 100);
  };
  ui::text(fmt::format("worth {} \u2212 cost {} = {}", rounded(goal.worth), rounded(goal.cost),
                       rounded(goal.worth - goal.cost)),
           ui::palette().muted);
  ImGui::Unindent(ui::em(0.8F));
}

}  // namespace

void draw_why(const Playground& playground, Workspace& workspace) {
  const std::string& who = playground.shown().id;
  const Why why = why_of(playground.stage(), who);
  // Always two lines, so that the rows below stay put.
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x,
                    2 * ImGui::GetTextLineHeight() + ui::em(0.3F)};
  ImGui::Dummy(size);
  ui::draw_wrapped(*ImGui::GetWindowDrawList(), at, 0, activity_sentence(playground.stage(), who),
                   size.x, size.y);

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ui::em(0.2F)});
  draw_why_title(!why.states.empty(), "Machines",
                 "Each one's state, and the candidates last refused in it");
  for (const Reason& state : why.states) {
    const bool is_current = state.standing == Standing::current;
    draw_reason(state, is_current ? std::string(state.machine) : fmt::format("   {}", state.name),
                is_current ? state.name : standing_words(state), {}, workspace);
    if (!is_current) draw_terms(why.terms_of(state));
  }
  draw_why_title(
      !why.goals.empty(), "Goals",
      "The best score above 0 runs. A goal's cost is the worth of those that it would make late.");
  for (const Reason& goal : why.goals) draw_goal(why, goal, workspace);
  draw_why_title(!why.agenda.empty(), "Agenda", "The character's scripts, with their priorities");
  for (const Reason& script : why.agenda) {
    draw_reason(script, script.name, standing_words(script), fmt::format("{:g}", script.priority),
                workspace);
    draw_terms(why.terms_of(script));
  }
  draw_unmet(why, Unmet::Kind::state, "Exits", "The states that a condition keeps it from");
  draw_unmet(why, Unmet::Kind::rule, "Rules", "Those whose condition does not hold");
  draw_unmet(why, Unmet::Kind::line, "Lines",
             "Those whose condition does not hold, toward the player");
  ImGui::PopStyleVar();
}

}  // namespace mien::editor::preview
