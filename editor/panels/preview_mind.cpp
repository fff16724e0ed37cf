#include "compiler/thoughts/thoughts.hpp"
#include "editor/panels/preview_sections.hpp"
#include "editor/playground/makeup.hpp"
#include "editor/ui/widgets.hpp"
#include "mien/state.hpp"

namespace mien::editor::preview {
namespace {

void draw_live_traits(Playground& playground) {
  const auto catalog = playground.catalog();
  const std::string who = playground.shown().id;
  section_title("Traits", "Click one to gain or lose it now, as a game or a step would.");
  const std::vector<std::string_view> traits = catalog->trait_names();
  if (traits.empty()) return ui::text("The catalog has no traits.", ui::palette().muted);
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  for (const std::string_view name : traits) {
    const std::string trait(name);
    const bool fits = ImGui::GetItemRectMax().x + ui::text_width(trait) + ui::em(2) < right;
    if (name != traits.front() && fits) ImGui::SameLine();
    const playtest::Stage& stage = playground.stage();
    if (has_trait(stage.world(), stage.handle(who), trait) == Answer::yes) {
      if (ui::button(trait, "Lose it", ui::ButtonStyle::primary))
        (void)playground.play(call::Lose{who, trait});
    } else if (ui::button(trait, "Gain it")) {
      (void)playground.play(call::Gain{who, trait});
    }
  }
}

void offer_thoughts(Playground& playground, const Snapshot& snapshot, const std::string& about,
                    float width) {
  std::vector<std::string_view> names;
  for (const compiler::catalog::Thought& thought : snapshot.model.thoughts) {
    if (!thought.is_held() && (!about.empty() || thought.uses_target == nullptr))
      names.push_back(thought.name.value);
  }
  ImGui::SetNextItemWidth(width);
  ImGui::BeginDisabled(names.empty());
  const auto picked = about.empty() ? ui::choose("##plain", "Remember", names)
                                    : ui::choose("##about", "Remember about " + about, names);
  ImGui::EndDisabled();
  ui::tooltip("Give the character a thought, as a game or a step would.");
  if (picked)
    (void)playground.play(
        call::Remember{playground.shown().id, std::string(names[*picked]), about});
}

/// True when its button is clicked.
bool draw_thought_row(const Playground& playground, const Thought& thought) {
  const std::string details = thought_details(playground.stage(), playground.shown().id, thought);
  const std::string line = thought_line(thought);
  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  float height = ui::draw_wrapped(list, at, 0, line, width);
  if (!details.empty()) {
    const ui::FontScope font(ui::Font::small);
    height += ui::draw_wrapped(list, {at.x, at.y + height}, ui::palette().muted, details, width);
  }
  ImGui::Dummy({width, height});
  if (thought.held) return false;
  ImGui::SameLine(0, 0);
  return ui::icon_button(ui::Icon::close, "Forget it");
}

void draw_thoughts(Playground& playground, const Snapshot& snapshot) {
  section_title("Thoughts", "Why the character feels as it does, the newest first.");
  if (snapshot.model.thoughts.empty())
    return ui::text("The catalog has no thoughts.", ui::palette().muted);
  const float room = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x;
  offer_thoughts(playground, snapshot, "", room * 0.37F);
  ImGui::SameLine();
  offer_thoughts(playground, snapshot, playground.target(), room * 0.63F);

  const std::string who = playground.shown().id;
  const std::vector<Thought> thoughts = thoughts_of(playground.stage(), who);
  if (thoughts.empty()) ui::text("None just now.", ui::palette().muted);
  std::optional<call::Forget> forget;
  for (const Thought& thought : thoughts) {
    ImGui::PushID(static_cast<int>(&thought - thoughts.data()));
    if (draw_thought_row(playground, thought))
      forget = call::Forget{who, std::string(thought.name), std::string(thought.about)};
    ImGui::PopID();
  }
  if (forget) (void)playground.play(*forget);
}

}  // namespace

void draw_remarks(Playground& playground) {
  const auto catalog = playground.catalog();
  const std::vector<std::string_view> remarks = catalog->remark_names();
  if (remarks.empty()) return;
  const std::string who = playground.shown().id;
  section_title("Lines", "Have the character say a remark now, as a game or a step would.");
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (const auto picked = ui::choose("##say", "Say to " + playground.target(), remarks))
    (void)playground.play(call::Say{who, std::string(remarks[*picked]), playground.target()});
  const playtest::Stage& stage = playground.stage();
  if (const auto& line = stage.stand_in.actor(stage.handle(who)).last_line) {
    ui::wrapped(line->text);
    const ui::FontScope font(ui::Font::small);
    ui::text("last said: " + line->id, ui::palette().muted);
  }
  ImGui::Separator();
}

void draw_mind(Playground& playground, const Snapshot& snapshot) {
  draw_live_traits(playground);
  ImGui::Separator();
  draw_thoughts(playground, snapshot);
}

}  // namespace mien::editor::preview
