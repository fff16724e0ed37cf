#pragma once

#include "runtime/saves/autosave_ledger.hpp"

// Reading and writing the save of one record. Each failure is noted in the ledger. A call that
// gives a Result<bool> makes at most one write, and gives false if it must be called again.

namespace mien::detail {

/// Imports a save that has been checked. What the owner has earned so far becomes a copy that
/// waits.
Status load_owner(Ledger& ledger, World& world, std::uint32_t owner, std::string_view save,
                  bool is_late);

/// For an owner that has a record: loads its save, unless the game's state prevails.
Status read_owner(Ledger& ledger, World& world, std::uint32_t owner);

/// For an owner that has a record: brings the store up to date.
Result<bool> write_owner(Ledger& ledger, World& world, std::uint32_t owner);

/// For a record that waits. It is freed once it is done.
Result<bool> write_waiting(Ledger& ledger, const World& world, Link link);

}  // namespace mien::detail
