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

/// At the start of a round: gives a new allowance if the instant is over or the game has acted, and
/// then switches on what has had an input changed.
void renew_allowance(const Agent& agent);

}  // namespace mien::detail
