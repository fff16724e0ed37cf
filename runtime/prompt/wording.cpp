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

/// Leaves `name` alone if the message is empty.
inline void take_words(const Wording& wording, Words& name, const blob::Message* messages,
                       std::uint32_t owner) {
  const blob::Message& message = wording.in_language(messages, owner);
  if (message.pieces().count() > 0) name = wording.words(message);
}

/// Leaves `name` alone if the character has no subject.
inline void take_subject(const Wording& wording, Words& name, const Identity& character) {
  const World& world = wording.world();
  if (character.subject) {
    name = given_words(core(world).names.text(world.catalog(), character.subject));
  } else if (character.model) {
    const auto subjects = core(world).blob_offsets.character_subjects.in(world.catalog());
    take_words(wording, name, subjects.data(), character.model.index());
  }
}

/// What the catalog declares comes first, then what a spawned character says of itself or said
/// until its removal, then the catalog's character of that id, and last the id.
Gender name_target(const Wording& wording, Words& name, Link target) {
  const World& world = wording.world();
  const std::string_view toward = wording.toward();
  const Names& names = core(world).names;
  const bool is_declared = target && names.is_declared(target);
  name = toward.empty() ? player_words : given_words(toward);
  Identity absent{};
  const Identity* named = &absent;
  if (target && names.bearer(target)) {
    named = &core(world).characters[names.bearer(target)];
  } else if (target && names.has_departed(target)) {
    Access::layers(world.catalog()).speech->name_departed(world, target, absent, name);
  } else if (!toward.empty() && !is_declared) {
    absent.model = Link(find_catalog_character(world.catalog(), toward));
  }
  take_subject(wording, name, *named);
  if (is_declared) {
    const BlobOffsets& marks = core(world).blob_offsets;
    const blob::Target& declared = marks.targets.in(world.catalog())[target.index()];
    take_words(wording, name, marks.target_names.in(world.catalog()).data(), target.index());
    if (declared.has_gender()) return static_cast<Gender>(declared.gender());
  }
  if (!absent.model || absent.own_gender) return named->gender;
  return static_cast<Gender>(
      all(content(world.catalog()).state()->characters())[absent.model.index()].gender());
}

}  // namespace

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
  take_subject(*this, subject_, speaker);
  if (subject_.text.empty()) subject_ = words(phrasing_->subject());
  genders_ |= mask_of(name_target(*this, target_, target)) << 8U;
}

TextOutput Wording::write(const blob::Message& message, TextOutput out) const {
  walk(
      message, [&](const Words& words) { out.append(words.text); }, [] {});
  return out;
}

Measure Wording::measure(const blob::Message& message) const {
  Measure total{.fell_back = message.fell_back()};
  walk(
      message, [&](const Words& words) { total += words.measure(); }, [] {});
  return total;
}

const blob::JoinerChange* Wording::change_before(const blob::Message& phrase) const {
  PhraseStart start;
  for (const blob::JoinerChange& change : joiner_changes_) {
    if (change.language() != language_) continue;
    if (start.number() == 0) {
      std::array<char, 4> letters{};
      (void)write(phrase, TextOutput(letters));
      start = PhraseStart({letters.data(), letters.size()});
    }
    if (start.number() >= change.min_start() && start.number() <= change.max_start())
      return &change;
  }
  return nullptr;
}

}  // namespace mien::detail
