#pragma once

#include "runtime/autosave/records.hpp"

// Reading and writing the save of one record. Each failure is noted in the ledger. A call that
// gives a Result<bool> makes at most one write, and gives false if it must be called again.

namespace mien::detail {

/// Imports a save that has been checked. What the owner has earned so far becomes a copy that
/// waits.
Status load_owner(AutosaveState& autosave, World& world, std::uint32_t owner, std::string_view save,
                  bool is_late);

/// For an owner that has a record: loads its save, unless the game's state prevails.
Status read_owner(AutosaveState& autosave, World& world, std::uint32_t owner);

/// For an owner that has a record: brings the store up to date.
Result<bool> write_owner(AutosaveState& autosave, World& world, std::uint32_t owner);

/// For a record that waits. It is freed once it is done.
Result<bool> write_waiting(AutosaveState& autosave, const World& world, Link link);

// Keeps the records in step with what the game has done to its world. Nothing here writes to the
// store. A failure is noted in the ledger, unless it says otherwise.

/// Takes over the last states of removed characters, and lets go of those that a load has removed.
/// False, with no failure noted, if some must wait for room.
bool follow_removals(AutosaveState& autosave, World& world);

/// Gives an owner its record, once follow_removals() has succeeded. If its id has a save that waits
/// to be written, it goes on from there.
Status admit_owner(AutosaveState& autosave, World& world, std::uint32_t owner);

// What is read and written when: the work of Autosave::update() and Autosave::flush().

Status update_store(AutosaveState& autosave, World& world, Time real_time);
Status flush_store(AutosaveState& autosave, World& world);
Status flush_store(AutosaveState& autosave, World& world, Character who);

}  // namespace mien::detail
