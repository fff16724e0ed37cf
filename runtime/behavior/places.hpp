#pragma once

#include "mien/status.hpp"
#include "mien/value.hpp"
#include "mien/world.hpp"
#include "runtime/world/memory.hpp"

namespace mien::detail {

/// Whether something can be there.
Status check_position(const Point& point);

/// The placed object that has this id, if one has.
[[nodiscard]] Link object_with_id(const World& world, std::string_view id);
[[nodiscard]] bool is_object(const World& world, std::string_view id);

/// A character has been spawned or is being removed, and its position with it.
void note_coming_or_going(World& world, std::uint32_t character);

/// Gives a reloaded world the positions and the objects of the old one. An object of a kind that
/// the catalog no longer has is dropped.
Status carry_places(const World& old, World& next);

}  // namespace mien::detail
