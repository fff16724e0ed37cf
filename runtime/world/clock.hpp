#pragma once

#include "mien/world.hpp"
#include "runtime/world/core.hpp"

namespace mien::detail {

/// The time of day at time 0.
[[nodiscard]] inline Time clock_start(const World& world) {
  return core(world).options.start;
}

}  // namespace mien::detail
