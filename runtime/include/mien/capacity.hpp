#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "mien/world.hpp"

namespace mien {

/// How much of one limit is in use.
struct Capacity {
  /// The member of WorldOptions that sets it, such as "pairs". It is zero-terminated.
  std::string_view name;
  std::uint32_t used = 0;
  /// The most at any moment since the world was made or reloaded.
  std::uint32_t peak = 0;
  std::uint32_t limit = 0;
};

/// Returns how many limits this world's catalog makes use of, and lists as many as fit.
///
/// `names` counts the ids of characters and objects too, and so does its limit. `thoughts` is of
/// the character that has the most. `events` can pass its limit within an instant, and none is
/// lost.
std::size_t list_capacities(const World& world, std::span<Capacity> capacities);

// For OwnedWorld.
namespace detail {

[[nodiscard]] WorldOptions limits_of(const World& world);
/// Whether `lack` is the status of a limit that has run out, and that limit could be raised.
[[nodiscard]] bool double_limit(WorldOptions& limits, Status lack);
/// Nothing unless more than half of some limit has been in use.
[[nodiscard]] std::optional<WorldOptions> roomier_limits(const World& world);

}  // namespace detail

}  // namespace mien
