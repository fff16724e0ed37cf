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
Result<std::size_t> bytes_needed_to_reload(const World& world, const Catalog& catalog,
                                           const WorldOptions& limits);

/// Builds the world anew on another catalog, in other memory. All of it carries over by name, and
/// only what the catalog has changed is disturbed. Handles of characters and of actions that go on
/// stay valid; look ids up again. The new world starts with one `restored` event; if it has no
/// behavior, an `action_cancelled` for each live action follows, or it is `events_full`.
///
/// The old world is not changed. It must have finished its instant (`mid_instant`) and have been
/// drained (`events_waiting`). After success it, its memory and its blob can go.
Result<World> reload(const World& world, const Catalog& catalog, std::span<std::byte> memory);
/// Each limit becomes the greater of the world's and this one. `start` and `seed` are not read.
Result<World> reload(const World& world, const Catalog& catalog, const WorldOptions& limits,
                     std::span<std::byte> memory);

}  // namespace mien
