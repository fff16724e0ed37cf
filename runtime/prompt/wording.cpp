#include "runtime/prompt/wording.hpp"

#include "runtime/prompt/tokens.hpp"

namespace mien::detail {
namespace {

Words given_words(std::string_view text) {
  return {text, {text.size(), estimate_cost(text)}};
}

std::uint32_t mask_of(Gender gender) {
  return 1U << static_cast<std::uint32_t>(gender);
}

}  // namespace

Wording::Wording(const World& world, const Identity& speaker, Link target, std::string_view toward,
                 std::uint32_t language)
    : prompt_(*content(world.catalog()).prompt()),
      texts_(world.catalog()),
      pieces_(all(prompt_.pieces())),
      band_texts_(all(prompt_.band_texts())),
      languages_(prompt_.phrasings()->size()),
      language_(language),
      phrasing_(&all(prompt_.phrasings())[language]),
      subject_(subject_of(world, speaker)),
      speaker_mask_(mask_of(speaker.gender)) {
  if (subject_.text.empty()) subject_ = words(phrasing_->subject());
  name_target(world, target, toward);
}

Words Wording::subject_of(const World& world, const Identity& character) const {
  if (character.subject) {
    return given_words(core(world).names.text(world.catalog(), character.subject));
  }
  if (!character.model) return {};
  return words(in_language(all(prompt_.character_subjects()), character.model.index()));
}

/// What the catalog declares comes first, then what a spawned character says of itself, then the
/// id.
void Wording::name_target(const World& world, Link target, std::string_view toward) {
  const Names& names = core(world).names;
  Gender gender = Gender::other;
  if (target && names.bearer(target)) {
    const Identity& bearer = core(world).characters[names.bearer(target)];
    target_ = subject_of(world, bearer);
    gender = bearer.gender;
  }
  if (target && names.is_declared(target)) {
    const blob::Target& declared = all(content(world.catalog()).state()->targets())[target.index()];
    const Words name = words(in_language(all(prompt_.target_names()), target.index()));
    if (!name.text.empty()) target_ = name;
    if (declared.has_gender()) gender = static_cast<Gender>(declared.gender());
  }
  if (target_.text.empty()) target_ = given_words(toward);
  target_mask_ = mask_of(gender);
}

}  // namespace mien::detail
