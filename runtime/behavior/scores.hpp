#pragma once

#include <cstdint>

#include "runtime/behavior/agent.hpp"

// What a character's goals are worth to it, and what each would cost it of the others.

namespace mien::detail {

[[nodiscard]] double worth_of(const Agent& agent, std::uint32_t goal);

/// The worth of the other open goals whose `by` can be met now, but not after this one.
[[nodiscard]] double cost_of(const Agent& agent, std::uint32_t goal);

[[nodiscard]] inline double score_of(const Agent& agent, std::uint32_t goal) {
  return worth_of(agent, goal) - cost_of(agent, goal);
}

/// When a cost may next change by time passing alone.
[[nodiscard]] Time next_change_of_costs(const Agent& agent);

/// What remains of a goal's `takes`.
[[nodiscard]] Time time_left(const Agent& agent, std::uint32_t goal);

/// Its `until` holds or, if it has none, its script has succeeded.
[[nodiscard]] bool is_met(const Agent& agent, std::uint32_t goal);

}  // namespace mien::detail
