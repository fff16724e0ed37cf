#pragma once

#include <cstdint>
#include <optional>

#include "mien/value.hpp"
#include "mien/world.hpp"
#include "runtime/world/memory.hpp"

// What the layers above behavior may read of it. Use it only if the blob has behavior.

namespace mien::detail {

/// After a load it is the action that the next advance will start again, with the serial to come.
struct LiveAction {
  /// In Behavior.actions; `nothing` while there is none.
  std::uint32_t action = nothing;
  std::uint32_t serial = 0;
  /// The serial of the last `go_to` that the game reported done.
  std::uint32_t arrived = 0;
};

/// Where a `go_to` leads: its target's name, if it has one, and where that is now.
struct Destination {
  Link target;
  std::optional<Point> point;
};

[[nodiscard]] LiveAction live_action(const World& world, std::uint32_t character);
/// Needs a live `go_to`.
[[nodiscard]] Destination destination_of(const World& world, std::uint32_t character);

/// The name of the nearest placed object of this kind that is at most `reach` from `from`, whether
/// or not it is in use. `accepts`, if given, can pass objects over.
struct ObjectFilter {
  bool (*accepts)(const void* context, const Point& point) = nullptr;
  const void* context = nullptr;
};
[[nodiscard]] Link nearest_object(const World& world, std::uint32_t kind, const Point& from,
                                  double reach, ObjectFilter filter = {});

}  // namespace mien::detail
