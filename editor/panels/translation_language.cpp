#include "editor/panels/translation_language.hpp"

#include <fmt/format.h>

#include <vector>

#include "compiler/l10n/items.hpp"
#include "compiler/l10n/sheet.hpp"
#include "compiler/shape/scalars.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor {
namespace {

void offer_listed_languages(std::string& typed, const compiler::catalog::Model& model) {
  std::vector<std::string> titles;
  titles.reserve(model.languages.listed.size());
  for (const auto& language : model.languages.listed) {
    titles.push_back(language_title(language.tag.value));
  }
  const std::vector<std::string_view> options(titles.begin(), titles.end());
  ImGui::SameLine();
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
  if (const auto picked = ui::choose("listed", "Pick from the catalog", options)) {
    typed = model.languages.listed[*picked].tag.value;
  }
}

}  // namespace

std::string ask_for_language(std::string& typed, const compiler::catalog::Model& model,
                             ListedLanguage listed) {
  namespace l10n = compiler::l10n;
  const ui::Palette& colors = ui::palette();
  ImGui::SetNextItemWidth(ui::em(11));
  ui::text_field("tag", typed, {.hint = "Language tag", .take_focus = ImGui::IsWindowAppearing()});
  ui::tooltip("A language's two or three letters, then its script or region if that matters.");
  if (listed == ListedLanguage::offered) offer_listed_languages(typed, model);

  const auto tag = compiler::parse_language(l10n::trimmed(typed));
  if (tag.fault) {
    ui::wrapped("Write it like de, pt-BR or zh-Hant.", typed.empty() ? colors.muted : colors.error);
    return {};
  }
  if (listed == ListedLanguage::refused && l10n::is_listed(model, tag.value)) {
    ui::wrapped(fmt::format("The catalog has {} already.", language_title(tag.value)),
                colors.error);
    return {};
  }
  if (l10n::language_name(tag.value).empty()) {
    ui::wrapped(fmt::format("No known language has the tag {}, but it can be used.", tag.value),
                colors.warning);
  } else {
    ui::wrapped(language_title(tag.value), colors.success);
  }
  return tag.value;
}

std::string language_title(const std::string& tag) {
  const std::string name = compiler::l10n::language_name(tag);
  return name.empty() ? tag : fmt::format("{} ({})", name, tag);
}

}  // namespace mien::editor
