#include <algorithm>
#include <array>

#include "editor/panels/preview_sections.hpp"
#include "editor/playground/offers.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

/// In the order of Constraint.
constexpr std::array<std::string_view, 3> request_parts{"Grammar (GBNF)", "JSON Schema",
                                                        "Whole prompt"};

}  // namespace

bool choose_language(const Playground& playground, std::string& language) {
  const Catalog& catalog = playground.catalog()->runtime();
  std::vector<std::string_view> choices{"Own language"};
  for (std::uint32_t i = 0; i < catalog.language_count(); ++i) {
    choices.push_back(catalog.language(i));
  }
  const auto picked = ui::choose("##language", language.empty() ? choices[0] : language, choices);
  ui::tooltip("The language that the model is told things in");
  if (picked) language = *picked == 0 ? std::string_view() : choices[*picked];
  return picked.has_value();
}

void RequestSection::draw(const Playground& playground) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float room = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - 2 * gap;
  ImGui::SetNextItemWidth(room * 0.54F);
  const auto part =
      ui::choose("##part", request_parts[static_cast<std::size_t>(part_)], request_parts);
  ui::tooltip("What a game would send: the prompt, and one of the two forms of a reply");
  if (part) part_ = static_cast<playtest::Constraint>(*part);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(room * 0.46F);
  if (choose_language(playground, language_) || part || written_at_ != playground.revision()) {
    text_ = text_for_model(playground, part_, language_);
    written_at_ = playground.revision();
  }

  ImGui::SameLine();
  if (ui::icon_button(copied_ ? ui::Icon::check : ui::Icon::duplicate,
                      copied_ ? "Copied" : "Copy")) {
    ImGui::SetClipboardText(text_.c_str());
    copied_ = true;
  }
  copied_ = copied_ && ImGui::IsItemHovered();

  if (ImGui::BeginChild("text")) {
    const ui::FontScope font(part_ == playtest::Constraint::none ? ui::Font::body : ui::Font::mono);
    const ui::LanguageScope shapes(language_);
    ui::wrapped(text_);
  }
  ImGui::EndChild();
}

}  // namespace mien::editor::preview
