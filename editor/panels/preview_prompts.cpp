#include <fmt/format.h>

#include <algorithm>

#include "editor/panels/preview_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

void explain_empty_prompts(const Playground& playground) {
  {
    const ui::FontScope font(ui::Font::strong);
    ui::text("Nothing, for now");
  }
  ui::wrapped(
      playground.axes().empty()
          ? "Once this character has an axis whose bands have texts, they show up here."
          : "A band is mentioned when it has a text with no error, and the value has left its "
            "baseline. Drag a bar below, or let time pass.",
      ui::palette().muted);
}

/// The language, and below it the cost.
void draw_prompt_margin(const Prompt& prompt, std::uint32_t budget) {
  const ui::Palette& colors = ui::palette();
  ImGui::BeginGroup();
  {
    const ui::FontScope font(ui::Font::strong);
    ui::text(prompt.language, prompt.fell_back ? colors.warning : colors.accent);
  }
  {
    const ui::FontScope font(ui::Font::small);
    ui::text(fmt::format("{}/{}", prompt.tokens, budget), colors.muted);
    if (prompt.fell_back) ui::text("fell back", colors.warning);
  }
  ImGui::EndGroup();
  ui::tooltip(fmt::format(
      "{}: about {} tokens, of the {} that a prompt may cost.{}", prompt.language, prompt.tokens,
      budget,
      prompt.fell_back ? "\nA translation is missing, so some of this is in another language."
                       : ""));
}

}  // namespace

float PromptsSection::wanted_height(const Playground& playground) {
  const auto languages = static_cast<float>(playground.catalog()->runtime().language_count());
  return ui::em(std::max(8.0F, 1 + 4 * languages));
}

void PromptsSection::draw_prompt(const Prompt& prompt, std::uint32_t budget) {
  ImGui::TableNextColumn();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  draw_prompt_margin(prompt, budget);
  ImGui::PopStyleVar();

  ImGui::TableNextColumn();
  if (prompt.text.empty()) {
    ui::wrapped("Nothing here: the text is missing, or over the budget.", ui::palette().muted);
  } else {
    const ui::LanguageScope shapes(prompt.language);
    ui::wrapped(prompt.text);
  }

  ImGui::TableNextColumn();
  if (prompt.text.empty()) return;
  const bool copied = copied_language_ == prompt.language;
  if (ui::icon_button(copied ? ui::Icon::check : ui::Icon::duplicate, copied ? "Copied" : "Copy")) {
    ImGui::SetClipboardText(prompt.text.c_str());
    copied_language_ = prompt.language;
  } else if (copied && !ImGui::IsItemHovered()) {
    copied_language_.clear();
  }
}

void PromptsSection::draw(const Playground& playground) {
  const std::vector<Prompt>& prompts = playground.prompts();
  if (std::all_of(prompts.begin(), prompts.end(), [](auto& one) { return one.text.empty(); })) {
    return explain_empty_prompts(playground);
  }
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {ui::em(0.15F), ui::em(0.2F)});
  if (ImGui::BeginTable("languages", 3, ImGuiTableFlags_BordersInnerH)) {
    ImGui::TableSetupColumn("language", ImGuiTableColumnFlags_WidthFixed, ui::em(3.2F));
    ImGui::TableSetupColumn("prompt", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("copy", ImGuiTableColumnFlags_WidthFixed, ImGui::GetFrameHeight());
    for (const Prompt& prompt : prompts) {
      ImGui::PushID(prompt.language.c_str());
      draw_prompt(prompt, playground.catalog()->max_tokens());
      ImGui::PopID();
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
}

}  // namespace mien::editor::preview
