#pragma once

#include <cstdint>

#include "runtime/behavior/agent.hpp"
#include "runtime/saves/format.hpp"

// The key `liveAgenda` of a character's save: what is under way, and belongs to no one script.

namespace mien::detail {

/// Adds its members to the object that `out` has open.
void write_agenda(const Agent& agent, Purpose purpose, Writer& out);
/// Comes after the scripts have been read.
void read_agenda(const Agent& agent, const Json& saved);

/// The key `off` of what has run away. It holds for the same blob only, since an edit may be the
/// cure. `script` is the slot of a script, and otherwise `nothing`.
void write_runaway(const Agent& agent, const Marks& marks, Writer& out);
void read_runaway(const Agent& agent, Marks& marks, const Json& entry);

}  // namespace mien::detail
