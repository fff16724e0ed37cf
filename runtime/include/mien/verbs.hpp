#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/character.hpp"
#include "mien/status.hpp"
#include "mien/text.hpp"
#include "mien/value.hpp"
#include "mien/world.hpp"

// What a language model may do. The runtime runs no model: it writes what the model is told and
// what it may answer, and judges the reply. Pass the same Turn to each call of one exchange.

namespace mien {

struct Turn {
  /// Whom the character is talking to: `target` in gates and texts. The default is "player".
  std::string_view toward;
  /// Whom it perceives, and so may name in a parameter.
  std::span<const std::string_view> targets;
  /// Of the texts. The default is the character's language.
  std::string_view language;
};

/// New values are added at the end; all but `on` mean that the verb is off.
enum class Offer : std::uint8_t {
  on,
  gate_false,
  gate_unknown,
  no_target,
  no_open_axis,
  /// The verb's script has no `patience`, and would lose to another.
  outranked,
  /// The verb's script is on the agenda, or on its way there.
  already_running,
  /// The verb's script is disabled, spent or not eligible, or its `while` is false.
  script_off,
};

struct VerbOffer {
  std::string_view name;
  Offer offer = Offer::on;
  /// The designer's words for why its gate shuts it.
  std::string_view note;
};

/// Returns how many verbs the character has, on offer or not, and lists as many as fit, in the
/// order that it lists them.
Result<std::size_t> list_verbs(const World& world, Character who, std::span<VerbOffer> verbs,
                               const Turn& turn = {});

/// A number that changes when the grammar and the schema would, for caching them. Compare it for
/// equality only. Characters with the same number share a grammar.
Result<std::uint64_t> offer_revision(const World& world, Character who, const Turn& turn = {});

/// The replies that are allowed now, as llama.cpp's GBNF and as a JSON Schema that OpenAI's strict
/// mode accepts.
Written write_grammar(const World& world, Character who, std::span<char> buffer,
                      const Turn& turn = {});
Written write_schema(const World& world, Character who, std::span<char> buffer,
                     const Turn& turn = {});

/// Two parts of what mien/turn.hpp writes, for a game that puts a prompt together itself. The
/// persona may be empty. The instructions tell the model the verbs and the form of a reply.
Written write_persona(const World& world, Character who, std::span<char> buffer,
                      const Turn& turn = {});
Written write_instructions(const World& world, Character who, std::span<char> buffer,
                           const Turn& turn = {});

/// Its texts point into the reply, the buffer, the blob or the turn's targets.
struct [[nodiscard]] Reply {
  Status status = Status::ok;
  /// The speech, also when the action is refused. It is the model's own text, and may claim
  /// anything.
  std::string_view say;
  /// Empty when there is no action, or it is refused.
  std::string_view verb;

  /// In the order in which the verb declares them.
  [[nodiscard]] std::span<const Argument> arguments() const { return {arguments_.data(), count_}; }
  /// `none` for a name that the verb lacks.
  [[nodiscard]] Value argument(std::string_view name) const;

 private:
  friend struct detail::Access;
  std::array<Argument, 16> arguments_{};
  std::size_t count_ = 0;
};

/// Checks a model's reply against what is on offer now, whatever grammar the server used. It
/// carries out `feel` and a verb's `steps`; its `script` is invoked, and the rest is the game's to
/// carry out. A refused reply changes nothing.
///
/// `buffer` takes unescaped and joined texts; one as long as the reply is always enough.
Reply accept_reply(World& world, Character who, std::string_view reply, std::span<char> buffer,
                   const Turn& turn = {});

/// The speech so far of a reply that is still arriving, in whole characters. Pass all that has
/// come. It stays empty unless the answer starts as JSON, since words may turn out to be reasoning.
/// A buffer as long as the reply is always enough.
Written speech_so_far(std::string_view reply, std::span<char> buffer);

}  // namespace mien
