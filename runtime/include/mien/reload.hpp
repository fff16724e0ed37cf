#pragma once

#include <cstddef>
#include <span>

#include "mien/catalog.hpp"
#include "mien/status.hpp"
#include "mien/world.hpp"

namespace mien {

/// The size of the memory that reload() needs for the world as it is now: the new world's, and a
/// little to work in.
Result<std::size_t> bytes_needed_to_reload(const World& world, const Catalog& catalog);

/// Builds the world anew on another catalog, in other memory, with the same limits. State carries
/// over by name as in a load, moods and replaced rates included, and character handles stay valid;
/// look axis and band ids up again. The new world starts with one `restored` event; if it has no
/// behavior, an `action_cancelled` for each live action follows, or it is `events_full`.
///
/// The old world is not changed, and must have no events waiting, to be drained or to be heard.
/// After success it, its memory and its blob can go.
Result<World> reload(const World& world, const Catalog& catalog, std::span<std::byte> memory);

}  // namespace mien
