#include <fmt/format.h>

#include "editor/panels/preview_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

using compiler::catalog::TypeKind;

/// The new value's text, once it has been entered.
std::optional<std::string> draw_fact_value(const Playground& playground, FactId fact) {
  const TypeKind type = playground.catalog()->type_of(fact);
  std::string text = playground.read(fact);
  if (type == TypeKind::boolean) {
    bool holds = text == "true";
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 1);
    const bool clicked = ImGui::Checkbox("##holds", &holds);
    ImGui::PopStyleVar();
    if (!clicked) return std::nullopt;
    return holds ? "true" : "false";
  }
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (type == TypeKind::choice) {
    const std::vector<std::string_view> choices = playground.catalog()->choice_names(fact);
    const auto picked = ui::choose("##choice", text.empty() ? "none" : text, choices);
    return picked ? std::optional<std::string>(choices[*picked]) : std::nullopt;
  }
  const ui::FieldResult field = ui::text_field("##value", text, {.hint = value_hint(type)});
  if (!field.finished || field.cancelled || text == playground.read(fact)) return std::nullopt;
  return text;
}

}  // namespace

std::string_view value_hint(TypeKind type) {
  if (type == TypeKind::point) return "x, y, z";
  if (type == TypeKind::integer) return "a whole number";
  return type == TypeKind::number ? "a number" : "none";
}

void draw_row_label(std::string_view label, std::string_view help) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x * 0.42F;
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  ui::tooltip(help);
  ui::draw_text(*ImGui::GetWindowDrawList(), {at.x, at.y + ImGui::GetStyle().FramePadding.y},
                ui::palette().text, label, width - ui::em(0.4F));
  ImGui::SameLine(0, 0);
}

void FactsSection::draw_row(Playground& playground, FactId fact) {
  const std::string_view name = playground.facts()[fact.index];
  const bool of_world = playground.catalog()->is_of_world(fact);
  const std::string_view toward = playground.target_for(fact);
  const std::string label =
      toward.empty() ? std::string(name) : fmt::format("{} ({})", name, toward);
  draw_row_label(label, fmt::format("{}, a fact of {}{}{}", name,
                                    of_world ? "the world" : playground.shown().id.c_str(),
                                    toward.empty() ? "" : " toward ", toward));
  const std::optional<std::string> text = draw_fact_value(playground, fact);
  if (!text) return;
  const Status status = playground.set_fact(fact, *text);
  refusal_ = status == Status::ok ? "" : fmt::format("{} can't be “{}”.", name, *text);
  if (status == Status::too_long) refusal_ = fmt::format("That is too long for {}.", name);
}

void FactsSection::draw(Playground& playground) {
  if (playground.facts().empty()) {
    return ui::wrapped(
        "A fact is what the game tells Mien, such as whether it rains. Add one in the outline.",
        ui::palette().muted);
  }
  for (const bool of_world : {false, true}) {
    std::vector<FactId> facts;
    for (FactId fact{0}; fact.index < playground.facts().size(); ++fact.index) {
      if (playground.catalog()->is_of_world(fact) == of_world) facts.push_back(fact);
    }
    if (facts.empty()) continue;
    section_title(of_world ? "Of the world" : "Of " + playground.shown().id,
                  "What the game would tell Mien. The catalog does not change.");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(facts.size()), ImGui::GetFrameHeightWithSpacing());
    while (clipper.Step()) {
      for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
        const FactId fact = facts[static_cast<std::size_t>(row)];
        ImGui::PushID(static_cast<int>(fact.index));
        draw_row(playground, fact);
        ImGui::PopID();
      }
    }
  }
  if (!refusal_.empty()) ui::wrapped(refusal_, ui::palette().error);
}

}  // namespace mien::editor::preview
