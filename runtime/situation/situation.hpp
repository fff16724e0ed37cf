#pragma once

#include <cstdint>
#include <optional>

#include <cmath>
#include <utility>
#include "mien/value.hpp"
#include "runtime/world/core.hpp"

// What conditions read beside axes and facts: where things are, and which state each machine is
// in. Behavior writes both. Use it only if the blob has behavior.

namespace mien::detail {

struct Situation {
  /// For each of the world's names. One that has a position is held.
  Region<Point> points;
  Region<bool> has_point;
  /// For each character and machine: the state's position from 1, or 0 if it lacks the machine.
  Region<std::uint16_t> states;
  std::uint32_t machines;

  [[nodiscard]] std::optional<Point> position(Link name) const {
    if (!name || !has_point[name.index()]) return std::nullopt;
    return points[name.index()];
  }
  [[nodiscard]] std::uint16_t& state(std::uint32_t character, std::uint32_t machine) const {
    return states[std::size_t{character} * machines + machine];
  }
};

[[nodiscard]] inline Situation& situation(const World& world) {
  return layer_memory<Situation>(world, LayerId::situation);
}

extern const Layer situation_layer;

/// Gives a name a position, or takes it away.
inline void put_name(World& world, Link name, const std::optional<Point>& point) {
  const Situation& storage = situation(world);
  const bool had_one = std::exchange(storage.has_point[name.index()], point.has_value());
  storage.points[name.index()] = point.value_or(Point());
  if (point && !had_one) core(world).names.hold(name);
  if (!point && had_one) core(world).names.release(world.catalog(), name);
}

[[nodiscard]] inline double distance_between(const Point& a, const Point& b) {
  const double x = a.x - b.x;
  const double y = a.y - b.y;
  const double z = a.z - b.z;
  return std::sqrt(x * x + y * y + z * z);
}

}  // namespace mien::detail
