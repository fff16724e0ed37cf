#pragma once

#include "runtime/saves/autosave_ledger.hpp"

// Keeps the records in step with what the game has done to its world. Nothing here writes to the
// store. A failure is noted in the ledger, unless it says otherwise.

namespace mien::detail {

/// Takes over the last states of removed characters, and lets go of those that a load has removed.
/// False, with no failure noted, if some must wait for room.
bool follow_removals(Ledger& ledger, World& world);

/// Gives an owner its record, once follow_removals() has succeeded. If its id has a save that waits
/// to be written, it goes on from there.
Status admit_owner(Ledger& ledger, World& world, std::uint32_t owner);

}  // namespace mien::detail
