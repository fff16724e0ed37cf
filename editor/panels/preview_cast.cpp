#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "compiler/characters/characters.hpp"
#include "compiler/state/traits.hpp"
#include "editor/panels/preview_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

constexpr std::string_view plain_character_label = "A plain character";

bool lists_name(const auto& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

std::vector<std::string_view> own_traits(const CastMember& member, const Snapshot& snapshot) {
  const compiler::catalog::Model& model = snapshot.model;
  std::vector<std::string_view> names;
  const auto found = model.names.find(compiler::catalog::NameKind::character, member.character);
  if (!found) return names;
  for (const std::uint32_t trait : model.characters[*found].resolved.traits) {
    names.push_back(model.traits[trait].name.value);
  }
  return names;
}

std::optional<std::size_t> choose_in_cast(const char* id, float width, std::string_view current,
                                          std::span<const std::string_view> options,
                                          std::string_view help) {
  ImGui::SetNextItemWidth(width);
  const std::optional<std::size_t> picked = ui::choose(id, current, options);
  ui::tooltip(help);
  return picked;
}

}  // namespace

void CastSection::list_choices(const Playground& playground, const Snapshot& snapshot) {
  listed_for_ = playground.catalog();
  listed_cast_ = playground.recording().cast;
  listed_id_ = playground.shown().id;
  const bool watches = playground.watched() != nullptr;
  characters_ = listed_for_->character_names();
  characters_.insert(characters_.begin(), plain_character_label);
  if (watches) characters_.clear();

  const CastMember& shown = playground.shown();
  targets_ = listed_for_->target_names();
  for (const CastMember& member : listed_cast_) {
    if (!can_play(member, *listed_for_)) continue;
    if ((watches || !member.character.empty()) && !lists_name(characters_, member.id))
      characters_.push_back(member.id);
    if (member.id != shown.id && !lists_name(targets_, member.id)) targets_.push_back(member.id);
  }
  std::erase_if(targets_, [](std::string_view name) { return name.size() > max_target_size; });

  std::vector<std::string_view> had = own_traits(shown, snapshot);
  traits_ = listed_for_->trait_names();
  std::erase_if(traits_, [&](std::string_view trait) { return lists_name(had, trait); });
  trait_commands_.clear();
  for (const std::string_view trait : traits_) {
    const bool added = lists_name(shown.traits, trait);
    if (added) had.push_back(trait);
    trait_commands_.push_back(fmt::format("{} {}", added ? "Remove" : "Add", trait));
  }
  trait_labels_.assign(trait_commands_.begin(), trait_commands_.end());
  trait_summary_ = had.empty() ? "No traits" : fmt::format("{}", fmt::join(had, ", "));
}

void CastSection::draw(Playground& playground, const Snapshot& snapshot) {
  if (listed_for_ != playground.catalog() || listed_cast_ != playground.recording().cast ||
      listed_id_ != playground.shown().id) {
    list_choices(playground, snapshot);
  }
  constexpr std::string_view toward = "toward";
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float room = ImGui::GetContentRegionAvail().x - ui::text_width(toward) - 2 * gap;
  const std::string_view shown =
      playground.shown().character.empty() && playground.watched() == nullptr
          ? std::string_view()
          : playground.shown().id;

  const auto character = choose_in_cast("##character", room * 0.58F,
                                        shown.empty() ? plain_character_label : shown, characters_,
                                        "Whom to play. All share one clock, and keep their values. "
                                        "A plain character has every axis.");
  ImGui::SameLine();
  ui::text(toward, ui::palette().muted);
  ImGui::SameLine();
  const auto target = choose_in_cast("##target", room * 0.42F, playground.target(), targets_,
                                     "Whom the relationships and the prompt are about.");
  const auto trait =
      playground.watched() != nullptr
          ? std::nullopt
          : choose_in_cast("##traits", room * 0.58F, trait_summary_, trait_labels_,
                           "Traits to try, as if the character had always had them. The "
                           "Mind tab gives or takes one from now on.");

  if (character && playground.watched() != nullptr) {
    playground.show(characters_[*character]);
  } else if (character) {
    const std::string_view name = *character == 0 ? std::string_view() : characters_[*character];
    const auto is_it = [&](const CastMember& one) {
      return one.id == name && !one.character.empty();
    };
    std::ranges::any_of(listed_cast_, is_it) ? playground.show(name) : playground.pick(name);
  }
  if (target) (void)playground.set_target(targets_[*target]);
  if (trait) {
    std::vector<std::string> added = playground.shown().traits;
    if (std::erase(added, traits_[*trait]) == 0) added.emplace_back(traits_[*trait]);
    playground.set_traits(std::move(added));
  }
}

}  // namespace mien::editor::preview
