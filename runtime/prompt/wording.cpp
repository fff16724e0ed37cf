#include "runtime/prompt/wording.hpp"

#include "runtime/prompt/phrase_start.hpp"
#include "runtime/prompt/tokens.hpp"

namespace mien::detail {
namespace {

constexpr Words given_words(std::string_view text) {
  return {text, static_cast<std::uint32_t>(estimate_cost(text))};
}

constexpr Words player_words = given_words("player");

std::uint32_t mask_of(Gender gender) {
  return 1U << static_cast<std::uint32_t>(gender);
}

}  // namespace

/// Leaves `name` alone if the message is empty.
inline void Wording::take_words(Words& name, const blob::Message& message) const {
  if (message.pieces().count() > 0) name = words(message);
}

/// Leaves `name` alone if the character has no subject.
inline void Wording::take_subject(Words& name, const World& world,
                                  const Identity& character) const {
  if (character.subject) {
    name = given_words(core(world).names.text(world.catalog(), character.subject));
  } else if (character.model) {
    const auto subjects = core(world).blob_offsets.character_subjects.in(world.catalog());
    take_words(name, in_language(subjects.data(), character.model.index()));
  }
}

/// What the catalog declares comes first, then what a spawned character says of itself or said
/// until its removal, then the catalog's character of that id, and last the id.
inline void Wording::name_target(const World& world, Link target, std::string_view toward) {
  const Names& names = core(world).names;
  Gender gender = Gender::other;
  target_ = toward.empty() ? player_words : given_words(toward);
  if (target && names.bearer(target)) {
    const Identity& bearer = core(world).characters[names.bearer(target)];
    take_subject(target_, world, bearer);
    gender = bearer.gender;
  } else if (target && names.has_departed(target)) {
    gender = Access::layers(world.catalog()).speech->name_departed(*this, target, target_);
  } else if (!toward.empty() && !(target && names.is_declared(target))) {
    if (const std::uint32_t model = find_catalog_character(world.catalog(), toward);
        model != nothing) {
      const auto subjects = core(world).blob_offsets.character_subjects.in(world.catalog());
      take_words(target_, in_language(subjects.data(), model));
      gender =
          static_cast<Gender>(all(content(world.catalog()).state()->characters())[model].gender());
    }
  }
  if (target && names.is_declared(target)) {
    const BlobOffsets& marks = core(world).blob_offsets;
    const blob::Target& declared = marks.targets.in(world.catalog())[target.index()];
    take_words(target_, in_language(marks.target_names.in(world.catalog()).data(), target.index()));
    if (declared.has_gender()) gender = static_cast<Gender>(declared.gender());
  }
  genders_ |= mask_of(gender) << 8U;
}

Wording::Wording(const World& world, const Identity& speaker, Link target, std::string_view toward,
                 std::uint32_t language)
    : world_(world),
      speaker_(speaker),
      toward_(toward),
      texts_(texts_of(world)),
      pieces_(core(world).blob_offsets.pieces.in(world.catalog()).data()),
      band_texts_(core(world).blob_offsets.band_texts.in(world.catalog()).data()),
      languages_(core(world).blob_offsets.phrasings.count),
      language_(language),
      phrasing_(&core(world).blob_offsets.phrasings.in(world.catalog())[language]),
      joiner_changes_(core(world).blob_offsets.joiner_changes.in(world.catalog())),
      genders_(mask_of(speaker.gender)) {
  take_subject(subject_, world, speaker);
  if (subject_.text.empty()) take_words(subject_, phrasing_->subject());
  name_target(world, target, toward);
}

Measure Wording::write(const blob::Message& message, std::span<char>& room) const {
  Measure total{.fallbacks = message.fell_back() ? 1U : 0U};
  std::span<char> rest = room;
  const auto add = [&](const Words& words) {
    total += words.measure();
    append_within(words.text, rest);
  };
  walk(message, add, [] {});
  room = rest;
  return total;
}

const blob::Message& Wording::last_joiner(std::size_t count, const blob::Message& phrase) const {
  PhraseStart start;
  for (const blob::JoinerChange& change : joiner_changes_) {
    if (change.language() != language_) continue;
    if (start.number() == 0) {
      std::array<char, 4> letters{};
      std::span<char> room(letters);
      write(phrase, room);
      start = PhraseStart({letters.data(), letters.size()});
    }
    if (start.number() >= change.min_start() && start.number() <= change.max_start()) {
      return count == 2 ? change.pair() : change.last();
    }
  }
  return count == 2 ? phrasing_->pair() : phrasing_->last();
}

}  // namespace mien::detail
