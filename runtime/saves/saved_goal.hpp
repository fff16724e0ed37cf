#pragma once

#include <cstdint>

#include "runtime/saves/saved_arguments.hpp"

// How a goal stands, in a save. Each adds to, or reads from, the goal's object.

namespace mien::detail {

void write_goal(const Agent& agent, std::uint32_t slot, Writer& out);

/// Comes before the scripts are read, and check_pursuit() after them.
void read_goal(const Agent& agent, std::uint32_t slot, const Json& entry);
/// Gives up a goal whose script was not saved as running for it.
void check_pursuit(const Agent& agent);

/// Comes once all characters have been loaded.
void follow_renamed_partner(const Agent& agent);

}  // namespace mien::detail
