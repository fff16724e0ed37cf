#pragma once

#include <cstdint>
#include <span>

#include "runtime/behavior/agent.hpp"
#include "runtime/catalog/thought_content.hpp"
#include "runtime/thoughts/thoughts.hpp"

// Thoughts with `while`.

namespace mien::detail {

/// Those that a character lists, and for each of the catalog's thoughts its condition.
struct HeldThoughts {
  std::span<const std::uint32_t> listed;
  std::span<const std::uint32_t> conditions;
};

[[nodiscard]] HeldThoughts held_thoughts_of(const AgentView& agent);

/// Characters that read each other can make their thoughts turn without end. They have an allowance
/// for that, as rules have. Null for one that lists no such thought.
[[nodiscard]] Turns* stored_turns(const AgentView& agent);

/// False once time or a write of the game's has ended that allowance.
[[nodiscard]] bool still_count(const AgentView& agent, const Turns& turns);

/// Gives the character those whose condition holds, and takes the others away.
/// Outside a round, where nothing is known to be stale, it evaluates `all`.
void hold_thoughts(const Agent& agent, bool all = false);

}  // namespace mien::detail
