#include "editor/panels/preview_sections.hpp"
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

}  // namespace

void MindSection::draw(Playground& playground) {
  draw_live_traits(playground);
}

}  // namespace mien::editor::preview
