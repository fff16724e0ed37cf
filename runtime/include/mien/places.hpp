#pragma once

#include <optional>
#include <string_view>

#include <span>
#include "mien/character.hpp"
#include "mien/status.hpp"
#include "mien/value.hpp"
#include "mien/world.hpp"

// Where things are, for `distance`, the choice of objects and gaze. The game owns all of it: Mien
// moves nothing, and saves none of it. With a catalog that has no behavior nothing could read a
// position, and none is kept.

namespace mien {

/// `id` is a character's, a placed object's or any other target's, which then counts among
/// WorldOptions::names. A character starts at the origin, unless its id has a position already.
/// Each coordinate must lie within 1e15 of 0.
Status set_position(World& world, std::string_view id, const Point& point);
/// The same with no look-up by name.
Status set_position(World& world, Character who, const Point& point);

struct Move {
  Character who;
  Point point;
};

/// Makes the moves in order. It passes over those that are refused, and gives the status of the
/// first of them.
Status set_positions(World& world, std::span<const Move> moves);

/// `bad_target` for a character or a placed object, which always have one.
Status clear_position(World& world, std::string_view id);

[[nodiscard]] std::optional<Point> position_of(const World& world, std::string_view id);

/// `object` names one of the catalog's `objects`. `id` is how actions and conditions name this one,
/// and may not be that of a character or of another placed object. `owner` is any id, or empty for
/// none. The object's `priority` and `when` can read it, and it counts among WorldOptions::names.
Status place_object(World& world, std::string_view id, std::string_view object, const Point& point,
                    std::string_view owner = {});

/// Whoever is using it fails.
Status remove_object(World& world, std::string_view id);

}  // namespace mien
