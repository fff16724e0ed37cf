#pragma once

#include <cstdint>

#include "runtime/behavior/agent.hpp"

// Who fills the roles of a shared goal. Whether they can be filled never depends on `best`, so
// nobody has to watch what that reads.

namespace mien::detail {

/// Whether all who wait can be put in order for a role once, and not for each party: it has a
/// `best` that reads no partner, and no `within`.
[[nodiscard]] bool is_ranked_once(const Program& program, std::uint32_t goal, std::uint32_t role);

/// Forms every party that can be. False if the event queue filled up first, or the budget was
/// spent.
[[nodiscard]] bool cast_roles(const Scene& scene);

/// A character has moved, which may bring it within reach of partners.
void reconsider_reach(World& world, std::uint32_t character);

}  // namespace mien::detail
