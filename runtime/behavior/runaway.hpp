#pragma once

#include "runtime/behavior/agent.hpp"

// Content can't hang a game: a character has an allowance of activations in each instant.

namespace mien::detail {

inline constexpr std::uint16_t activation_allowance = 256;

[[nodiscard]] bool may_activate_late(const Agent& agent, Marks& marks, const blob::Slice& name);

/// Counts one activation. If that is one too many, it switches the culprit off with a notice.
[[nodiscard]] inline bool may_activate(const Agent& agent, Marks& marks, const blob::Slice& name) {
  return ++agent.head.activations < activation_allowance / 2 ||
         may_activate_late(agent, marks, name);
}

/// Rules that flip a rate at one threshold take turns every microsecond. So that they count as
/// running away too, an allowance lasts this long.
inline constexpr Time allowance_length = std::chrono::milliseconds(1);

/// At the start of a round: gives a new allowance if the instant is over or the game has acted.
[[nodiscard]] inline bool renew_allowance(Head& head, Time now) {
  if (!head.prodded && now - head.window < allowance_length) return false;
  head.prodded = false;
  head.window = now;
  head.activations = 0;
  return true;
}

/// Whether something has run away, and nothing that the game has done since will switch it on.
/// `script` is its slot if it is a script, and otherwise `nothing`.
[[nodiscard]] bool stays_off(const Agent& agent, const Marks& marks, std::uint32_t script);

/// Switches on what has run away, if one of its inputs has changed.
void forgive(const Agent& agent);

}  // namespace mien::detail
