#include "runtime/behavior/places.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "mien/places.hpp"
#include "runtime/behavior/agent.hpp"
#include "runtime/behavior/casting.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/catalog/former_names.hpp"
#include "runtime/situation/situation.hpp"
#include "runtime/world/recording.hpp"

namespace mien {
namespace detail {
namespace {

constexpr double farthest = 1e15;

bool is_in_bounds(const Point& point) {
  return std::abs(point.x) <= farthest && std::abs(point.y) <= farthest &&
         std::abs(point.z) <= farthest;
}

Point step_between(const Point& from, const Point& to) {
  return {to.x - from.x, to.y - from.y, to.z - from.z};
}

Status check_place(std::string_view id, const Point& point) {
  return id.empty() ? Status::bad_target : check_position(point);
}

Link object_named(const World& world, Link name) {
  if (!name || !core(world).runs(LayerId::behavior)) return {};
  const BehaviorStorage& storage = behavior_storage(world);
  return storage.has_objects ? storage.object_named[name.index()] : Link();
}

/// The step of a name that has come to have a position, or has lost it.
constexpr Point leap{std::numeric_limits<double>::infinity()};

/// Whether a move can concern more than the watches of distances. Mostly it can't, and then none of
/// the walker's own memory is touched.
bool moves_concern_more(const BehaviorStorage& storage) {
  return storage.round.pass != 0 || (storage.watchers.watched() & place_bits) != 0 ||
         storage.readers.exist() || storage.living.follows_moves();
}

void note_travel(World& world, Link name, const Point& step, Inputs input) {
  BehaviorStorage& storage = behavior_storage(world);
  // During a round, some may not have said yet what they wait on.
  if (storage.round.pass != 0 || (storage.watchers.watched() & input) != 0) {
    storage.note_write_for_all(input);
  } else {
    storage.count_write(input);
  }
  storage.follow_distances(situation(world), name, step);
}

void note_own_move(BehaviorStorage& storage, std::uint32_t character) {
  constexpr Inputs places = bit_of(Input::places);
  bool is_woken = storage.watchers.has(character, places);
  storage.missed |= places;
  if (storage.round.pass != 0) {
    storage.moved_in_round.insert(character);
    if (storage.in_round.contains(character)) {
      storage.head(character).dirty |= places;
      is_woken = is_woken || storage.head(character).has_runaway;
    }
  }
  if (is_woken) return storage.touch(character, places);
  storage.wake_readers(character, places);
}

/// The name is in its new place. `bearer` is the living character who has it, if any.
void note_move(World& world, Link name, const Point& step, Link bearer = {}) {
  const Names& names = core(world).names;
  BehaviorStorage& storage = behavior_storage(world);
  note_travel(world, name, step,
              bit_of(names.is_declared(name) ? Input::places : Input::undeclared_places));
  if (!bearer) return;
  note_own_move(storage, bearer.index());
  if (!storage.living.follows_moves()) return;
  storage.living.move(bearer.index(), situation(world).points[name.index()]);
  reconsider_reach(world, bearer.index());
}

/// Gives a name a position, or takes it away.
void place_name(World& world, Link name, const std::optional<Point>& point) {
  put_name(world, name, point);
  note_move(world, name, leap);
}

/// set_position(), for a living character's id.
inline Status move_character(World& world, Link id, Link bearer, const Point& point) {
  const Situation& places = situation(world);
  BehaviorStorage& storage = behavior_storage(world);
  Point& place = places.points[id.index()];
  if (place == point) return Status::ok;
  if (Access::journal(world).recorder != nullptr) [[unlikely]]
    detail::record<Entry::move>(world, core(world).names.text(world.catalog(), id), point);
  if (!is_in_bounds(point)) [[unlikely]]
    return check_position(point);
  const Point step = step_between(std::exchange(place, point), point);
  if (moves_concern_more(storage)) {
    note_move(world, id, step, bearer);
  } else {
    storage.count_write(place_bits);
    storage.follow_distances(places, id, step);
  }
  return Status::ok;
}

/// set_position(), for any other id. `known` is its name, if the world has one.
Status move_other(World& world, std::string_view id, Link known, const Point& point) {
  const bool has_positions = core(world).runs(LayerId::behavior);
  const std::optional<Point> before =
      has_positions ? situation(world).position(known) : std::nullopt;
  if (before == point) return Status::ok;
  detail::record<Entry::move>(world, id, point);
  if (const Status status = check_place(id, point); status != Status::ok || !has_positions)
    return status;
  Names& names = core(world).names;
  if (const Status status = names.can_hold(world.catalog(), id); status != Status::ok)
    return status;
  if (const Link object = object_named(world, known)) {
    BehaviorStorage& storage = behavior_storage(world);
    storage.objects.move(object, point);
    if (storage.has_limited_uses) storage.note_write_for_all(bit_of(Input::vacancy));
  }
  const Link name = names.hold(world.catalog(), id);
  put_name(world, name, point);
  note_move(world, name, before ? step_between(*before, point) : leap);
  names.release(world.catalog(), name);
  return Status::ok;
}

/// `order` is 0 for a new object.
Status put_object(World& world, std::string_view id, std::string_view object, const Point& point,
                  std::string_view owner, std::uint64_t order) {
  if (const Status status = check_place(id, point); status != Status::ok) return status;
  if (!core(world).runs(LayerId::behavior)) return Status::unknown_object;
  const Catalog& catalog = world.catalog();
  const auto kinds = all(behavior_in(catalog)->objects());
  const std::uint32_t kind = find_named(Texts(catalog), kinds, object);
  if (kind == nothing) return Status::unknown_object;
  Names& names = core(world).names;
  BehaviorStorage& storage = behavior_storage(world);
  if (find_character(world, id) || is_object(world, id)) {
    return Status::duplicate_id;
  }
  if (storage.objects.full()) return Status::objects_full;
  if (const Status status = names.can_hold(catalog, id, owner); status != Status::ok) return status;

  const Link name = names.hold(catalog, id);
  const Link placed = storage.objects.add(kind, kinds[kind].slots(), name, point, order);
  storage.object_named[name.index()] = placed;
  if (!owner.empty()) storage.objects[placed].owner = names.hold(catalog, owner);
  place_name(world, name, point);
  storage.note_write_for_all(bit_of(Input::vacancy));
  return Status::ok;
}

}  // namespace

Status check_position(const Point& point) {
  if (is_in_bounds(point)) return Status::ok;
  const auto [x, y, z] = point;
  return is_finite(x) && is_finite(y) && is_finite(z) ? Status::bad_value : Status::not_finite;
}

Link object_with_id(const World& world, std::string_view id) {
  return object_named(world, core(world).names.find(world.catalog(), id));
}

bool is_object(const World& world, std::string_view id) {
  return static_cast<bool>(object_with_id(world, id));
}

void note_coming_or_going(World& world, std::uint32_t character) {
  note_travel(world, core(world).characters[character].id, leap, bit_of(Input::places));
}

Status carry_places(const World& old, World& next) {
  if (!core(old).runs(LayerId::behavior)) return Status::ok;
  const SceneView scene(old);
  const auto current_id = [&](Link name) -> std::string_view {
    if (!name) return {};
    const std::string_view id = scene.core.names.text(old.catalog(), name);
    return scene.core.names.bearer(name) ? id : current_name(next.catalog(), Named::target, id);
  };
  const std::uint64_t names = name_capacity(old.catalog(), scene.core.options);
  for (std::uint32_t index = 0; index < names; ++index) {
    const std::optional<Point> point = situation(old).position(Link(index));
    if (!point) continue;
    const std::string_view id = scene.core.names.text(old.catalog(), Link(index));
    const Link object = object_named(old, Link(index));
    Status status = Status::ok;
    if (object) {
      const PlacedObject& placed = scene.storage.objects[object];
      const std::string_view kind = scene.texts[scene.objects[placed.kind].name()];
      status = put_object(next, id, current_name(next.catalog(), Named::object, kind), *point,
                          current_id(placed.owner), placed.order);
    } else {
      status = set_position(next, current_id(Link(index)), *point);
    }
    if (status != Status::ok && status != Status::unknown_object) return status;
  }
  return Status::ok;
}

}  // namespace detail

using detail::core;
using detail::LayerId;
using detail::Link;
using detail::object_named;
using detail::place_name;

Status set_position(World& world, std::string_view id, const Point& point) {
  const detail::Names& names = core(world).names;
  const Link known = core(world).runs(LayerId::behavior) ? names.find(world.catalog(), id) : Link();
  if (known && names.bearer(known))
    return detail::move_character(world, known, names.bearer(known), point);
  return detail::move_other(world, id, known, point);
}

Status set_position(World& world, Character who, const Point& point) {
  if (!core(world).has(who)) return Status::stale_character;
  if (!core(world).runs(LayerId::behavior)) return detail::check_position(point);
  return detail::move_character(world, core(world).characters[who.index].id, Link(who.index),
                                point);
}

Status set_positions(World& world, std::span<const Move> moves) {
  Status first = Status::ok;
  for (const Move& move : moves) {
    const Status status = set_position(world, move.who, move.point);
    if (first == Status::ok) first = status;
  }
  return first;
}

Status clear_position(World& world, std::string_view id) {
  detail::record<detail::Entry::clear_position>(world, id);
  if (const Status status = detail::check_place(id, {}); status != Status::ok) return status;
  const Link name = core(world).names.find(world.catalog(), id);
  if (find_character(world, id) || object_named(world, name)) return Status::bad_target;
  if (position_of(world, id)) place_name(world, name, std::nullopt);
  return Status::ok;
}

std::optional<Point> position_of(const World& world, std::string_view id) {
  if (!core(world).runs(LayerId::situation)) return std::nullopt;
  return detail::situation(world).position(core(world).names.find(world.catalog(), id));
}

Status place_object(World& world, std::string_view id, std::string_view object, const Point& point,
                    std::string_view owner) {
  detail::record<detail::Entry::place>(world, id, object, owner, point);
  return detail::put_object(world, id, object, point, owner, 0);
}

Status remove_object(World& world, std::string_view id) {
  detail::record<detail::Entry::remove_object>(world, id);
  const Link name = core(world).names.find(world.catalog(), id);
  const Link object = object_named(world, name);
  if (!object) return Status::unknown_object;
  detail::BehaviorStorage& storage = detail::behavior_storage(world);
  for (Link user = storage.objects[object].users; user;
       user = storage.visit(user.index()).next_user) {
    storage.visit(user.index()).object = {};
    storage.wake(user.index());
  }
  if (const Link owner = storage.objects[object].owner)
    core(world).names.release(world.catalog(), owner);
  storage.objects.remove(object);
  storage.object_named[name.index()] = {};
  place_name(world, name, std::nullopt);
  core(world).names.release(world.catalog(), name);
  return Status::ok;
}

}  // namespace mien
