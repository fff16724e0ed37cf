#pragma once

#include <cstddef>
#include <span>

#include "mien/status.hpp"
#include "mien/world.hpp"

// A snapshot is a copy of a world's memory, for rollback and replay. It is not a storage format:
// it fits only the same blob, limits and build of Mien, and its content is trusted.

namespace mien {

[[nodiscard]] std::size_t snapshot_size(const World& world);

/// `buffer` needs no alignment.
Status take_snapshot(const World& world, std::span<std::byte> buffer);

/// Playing on from here equals never having stopped: waiting events and handles are as they were
/// then, and no `restored` event is raised. Fails with `wrong_snapshot`.
Status restore_snapshot(World& world, std::span<const std::byte> snapshot);

}  // namespace mien
