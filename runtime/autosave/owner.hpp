#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "mien/save.hpp"
#include "runtime/world/core.hpp"

// What Autosave does to a world. An owner is a living character's index, or `the_world`, whose save
// is its facts and its clock.

namespace mien::detail {

/// Empty for the world.
[[nodiscard]] std::string_view id_of_owner(const World& world, std::uint32_t owner);

Written export_owner(const World& world, std::uint32_t owner, std::span<char> buffer);

/// `ok`, `damaged` or `newer`.
Status check_stored(std::string_view id, std::string_view save);

/// The save has been checked, and may lie in `spare`. The clock only goes forward, and characters
/// stay as they are: none of the time in between passes for them.
Status import_owner(World& world, std::uint32_t owner, std::string_view save, std::span<char> spare,
                    SaveFault& fault);

/// A saved value or a fact has been given something else than it started at. Drift does not count.
[[nodiscard]] bool has_earned(const World& world, std::uint32_t owner);

/// What a snapshot has brought back counts as the game's, unless it was still waiting to be loaded.
[[nodiscard]] LoadedBy loaded_by(const World& world, std::uint32_t owner);
void set_loaded_by(World& world, std::uint32_t owner, LoadedBy loader);

/// For AutosaveLink::leave.
Status leave_and_keep_last_state(World& world, std::uint32_t character);

/// Lets this character be removed next, as it is now, even if there is no room for its save.
void note_flush(World& world, Character who);

}  // namespace mien::detail
