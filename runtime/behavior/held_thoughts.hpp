#pragma once

#include <cstdint>
#include <span>

#include "runtime/behavior/agent.hpp"
#include "runtime/catalog/thought_content.hpp"

// Thoughts with `while`.

namespace mien::detail {

/// Those that a character lists, and for each of the catalog's thoughts its condition.
struct HeldThoughts {
  std::span<const std::uint32_t> listed;
  std::span<const std::uint32_t> conditions;
};

[[nodiscard]] HeldThoughts held_thoughts_of(const AgentView& agent);

/// Gives the character those whose condition holds, and takes the others away.
/// Outside a round, where nothing is known to be stale, it evaluates `all`.
void hold_thoughts(const Agent& agent, bool all = false);

}  // namespace mien::detail
