#pragma once

#include "runtime/json/writer.hpp"
#include "runtime/prompt/wording.hpp"
#include "runtime/verbs/offers.hpp"

namespace mien::detail {

/// The catalog's texts about verbs, in the language of one turn.
struct TurnTexts {
  TurnTexts(const World& world, Character who, const Turn& turn)
      : table(content(world.catalog()).verbs()),
        speaker(core(world).characters[who.index]),
        language(turn.language.empty() ? speaker.language.index
                                       : choose_language(world.catalog(), turn.language).index),
        wording(world, speaker,
                turn.toward.empty() ? Names::player()
                                    : core(world).names.find(world.catalog(), turn.toward),
                turn.toward, language) {}

  /// Null in a blob that is older than verbs.
  const blob::Verbs* const table;
  const Identity& speaker;
  const std::uint32_t language;
  const Wording wording;

  [[nodiscard]] const blob::Message& of(const flatbuffers::Vector<const blob::Message*>* messages,
                                        std::uint32_t owner) const {
    return wording.in_language(all(messages).data(), owner);
  }

  Writer& write(const blob::Message& message, Writer& out) const {
    wording.walk(
        message, [&](const Words& words) { out.raw(words.text); }, [] {});
    return out;
  }
};

void add_persona(const TurnTexts& texts, Writer& out);
void add_instructions(const Offers& offers, const TurnTexts& texts, Writer& out);

}  // namespace mien::detail
