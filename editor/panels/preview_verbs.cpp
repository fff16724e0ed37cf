#include <fmt/format.h>

#include "compiler/verbs/verbs.hpp"
#include "editor/panels/preview_sections.hpp"
#include "editor/playground/offers.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

/// Null for `feel`, which is written nowhere.
const compiler::yaml::Node* verb_declaration(const Snapshot& snapshot, std::string_view name) {
  const auto number = snapshot.model.names.find(compiler::catalog::NameKind::verb, name);
  return number ? snapshot.model.verbs[*number].name.node : nullptr;
}

void draw_verb_offer(const VerbOffer& verb, const std::vector<playtest::OwnedUnmet>& unmet,
                     Workspace& workspace) {
  const ui::Palette& colors = ui::palette();
  const bool is_on = verb.offer == Offer::on;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float width = std::max(ImGui::GetContentRegionAvail().x, ui::em(8));
  const float line = ImGui::GetTextLineHeight();
  const float name_x = ui::em(1.4F);
  const float reason_x = width * 0.36F;
  const std::string reason = is_on ? "on offer" : why_off(verb, unmet);
  const bool clicked = ImGui::InvisibleButton(
      "verb", {width, std::max(line, ui::wrapped_height(reason, width - reason_x))});
  if (!ImGui::IsItemVisible()) return;

  ui::draw_icon(list, {at.x + line / 2, at.y + line / 2}, ui::em(0.85F),
                is_on ? ui::Icon::check : ui::Icon::close, is_on ? colors.success : colors.muted);
  ui::draw_text(list, {at.x + name_x, at.y}, is_on ? colors.text : colors.muted, verb.name,
                reason_x - name_x - ui::em(0.4F));
  ui::draw_wrapped(list, {at.x + reason_x, at.y}, is_on ? colors.muted : colors.warning, reason,
                   width - reason_x);

  const compiler::yaml::Node* declaration = verb_declaration(workspace.snapshot(), verb.name);
  if (declaration == nullptr) return ui::tooltip("Built in: the model moves one of the axes.");
  const Address address = address_of(*declaration);
  const compiler::yaml::Node* gate = workspace.snapshot().find(address / "when");
  ui::tooltip(gate != nullptr ? fmt::format("{} is on offer when {}", verb.name, gate->text)
                              : fmt::format("{} has no gate.", verb.name));
  if (!clicked) return;
  workspace.selection = address;
  workspace.show_inspector = true;
}

}  // namespace

void draw_verbs(const Playground& playground, Workspace& workspace) {
  const std::vector<VerbOffer> verbs = verb_offers(playground);
  if (verbs.empty()) {
    return ui::wrapped(
        "This character can only speak. Add a verb in the outline, and list it under the "
        "character's Verbs.",
        ui::palette().muted);
  }
  const playtest::Stage& stage = playground.stage();
  const std::vector<playtest::OwnedUnmet> unmet =
      playtest::list_unmet(stage.world(), stage.handle(playground.shown().id), playground.target())
          .value_or({});
  for (std::size_t row = 0; row < verbs.size(); ++row) {
    ImGui::PushID(static_cast<int>(row));
    draw_verb_offer(verbs[row], unmet, workspace);
    ImGui::PopID();
  }
}

}  // namespace mien::editor::preview
