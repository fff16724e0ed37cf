#pragma once

#include "runtime/behavior/agent.hpp"

// Content can't hang a game: a character has an allowance of activations in each instant.

namespace mien::detail {

inline constexpr std::uint16_t activation_allowance = 256;

/// Rules that flip a rate at one threshold take turns every microsecond. So that they count as
/// running away too, an allowance lasts this long from its first activation.
inline constexpr Time allowance_length = std::chrono::milliseconds(1);

/// Whether it has begun one, and neither time nor a write of the game's has ended that.
[[nodiscard]] inline bool has_allowance(const AgentView& agent) {
  const Head& head = agent.head;
  return (head.activations > 0 || head.overran) && agent.now() - head.window < allowance_length &&
         head.game_writes == agent.scene.storage.game_writes;
}

/// How many the current allowance has had. It begins one if there is none.
[[nodiscard]] inline std::uint16_t& activations(const Agent& agent) {
  Head& head = agent.head;
  if (!has_allowance(agent)) {
    head.window = agent.now();
    head.game_writes = agent.scene.storage.game_writes;
    head.activations = 0;
    head.overran = false;
  }
  return head.activations;
}

/// A Head::hearing_from with which every message counts in full.
inline constexpr std::uint8_t hearing_counts = activation_allowance / 2;

/// Comes before a rule, a transition or an `await` acts on a message. The queue bounds a round's
/// messages, so in the allowance's first half they do not add up, and a crowd can tell one
/// character. A round that activates anything still raises the count, so a loop ends.
inline void note_hearing(const Agent& agent) {
  std::uint16_t& count = activations(agent);
  std::uint8_t& from = agent.head.hearing_from;
  if (from == 0) {
    from = count < hearing_counts ? static_cast<std::uint8_t>(count + 1) : hearing_counts;
  } else if (from < hearing_counts && count > from) {
    count = from;
  }
}

[[nodiscard]] bool may_activate_late(const Agent& agent, Marks& marks, const blob::Slice& name);

/// Counts one activation. If that is one too many, it switches the culprit off with a notice.
[[nodiscard]] inline bool may_activate(const Agent& agent, Marks& marks, const blob::Slice& name) {
  return ++activations(agent) < activation_allowance / 2 || may_activate_late(agent, marks, name);
}

/// As a round begins: switches on what has run away, if one of its inputs has changed in a later
/// instant.
void revive_runaways(const Agent& agent);

}  // namespace mien::detail
