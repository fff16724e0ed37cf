#include "mien/save.hpp"
#include "runtime/behavior/places.hpp"
#include "runtime/saves/character_load.hpp"
#include "runtime/saves/format.hpp"
#include "runtime/saves/held_names.hpp"
#include "runtime/saves/spawned_as.hpp"
#include "runtime/saves/world_part.hpp"
#include "runtime/state/drift.hpp"
#include "runtime/state/pairs.hpp"

namespace mien {
namespace detail {
namespace {

/// A character of a world's save.
struct Saved {
  Saved(const World& world, const JsonMember& member)
      : id(member.key.content(room)),
        save(member.value),
        living(find_character(world, id)),
        model(living ? core(world).characters[living->index].model
                     : model_of(world.catalog(), save[SaveKey::spawned_as])),
        load(world.catalog(), model, save) {}
  Saved(const Saved&) = delete;
  Saved& operator=(const Saved&) = delete;

  JsonStringRoom room;
  /// Empty if it is too long to read.
  std::string_view id;
  Save save;
  Result<Character> living;
  Link model;
  CharacterLoad load;
};

void each_living(const World& world, const auto& visit) {
  for (auto who = next_character(world); who; who = next_character(world, who)) visit(who->index);
}

Status check_world_room(const World& world, const Save& save) {
  const Core& state = core(world);
  Room needed{.kept_bytes = WorldPartLoad(world.catalog(), save).kept_bytes()};
  Room freed{.kept_bytes = Attic::footprint(state.kept.text(world_as_owner(state)).size())};
  std::uint64_t newcomers = 0;
  std::uint64_t profiles = 0;
  bool is_taken = false;
  each_living(world, [&](std::uint32_t character) { freed += room_held_by(world, character); });
  for (const JsonMember& member : save[SaveKey::characters]) {
    const Saved saved(world, member);
    if (saved.id.empty()) return Status::too_long;
    needed += saved.load.room();
    if (!saved.living) ++newcomers;
    if (!saved.living && profile_of_model(world.catalog(), saved.model) != nothing) ++profiles;
    is_taken = is_taken || is_object(world, saved.id);
  }
  if (is_taken) return Status::duplicate_id;
  if (newcomers > state.characters.room()) return Status::characters_full;
  if (profiles > state.profile_room()) return Status::profiles_full;
  return check_room(world, needed, freed);
}

/// Moves the clock with no value changing. Every character must then be scheduled again.
void jump_to(World& world, Time time) {
  each_living(world, [&](std::uint32_t character) {
    const Mind mind(world, character);
    for (std::uint32_t axis = 0; axis < mind.axes.size(); ++axis) {
      if (mind.is_relationship(axis)) mind.origins()[axis].time = time;
    }
    each_value(mind, [&](ValueKey key) {
      Origin& origin = key.pair ? mind.storage.pairs[key.pair].origin : mind.origins()[key.axis];
      origin = {mind.current(key, mind.tuning(key.axis)), time};
    });
  });
  core(world).now = time;
  each_living(world, [&](std::uint32_t character) {
    const Mind mind(world, character);
    each_value(mind,
               [&](ValueKey key) { store(mind, key, mind.load(key), mind.tuning(key.axis)); });
  });
}

void list_world_names(const World& world, const Save& save, HeldNames& names) {
  for (const JsonMember& member : save[SaveKey::characters]) {
    const Saved saved(world, member);
    JsonStringRoom room;
    names.list(saved.id);
    names.list(subject_of(saved.save[SaveKey::spawned_as], room));
    saved.load.list_names(names);
  }
  WorldPartLoad(world.catalog(), save).list_names(names);
}

void apply_world(World& world, const Save& save) {
  Core& state = core(world);
  KeptNames names;
  jump_to(world, Time(save[SaveKey::time].integer().value_or(0)));
  state.options.start = Time(save[SaveKey::start].integer().value_or(0));
  state.kept.drop(world_as_owner(state));
  const Save blank;
  const CharacterLoad empty(world.catalog(), {}, blank);
  each_living(world, [&](std::uint32_t character) {
    empty.apply(world, character, names);
    state.characters[character].spawn_order = nothing;
  });

  std::uint32_t place = 0;
  for (const JsonMember& member : save[SaveKey::characters]) {
    const Saved saved(world, member);
    const std::uint32_t character = saved.living ? saved.living->index : state.take_slot();
    if (!saved.living) move_in_as(world, character, saved.id, saved.save[SaveKey::spawned_as]);
    const std::uint32_t order = spawn_order_of(saved.save[SaveKey::spawned_as], place++);
    state.characters[character].spawn_order = order;
    state.spawns = std::max(state.spawns, order + 1);
    saved.load.apply(world, character, names);
  }
  WorldPartLoad(world.catalog(), save).apply(world, names);
  each_living(world, [&](std::uint32_t character) {
    // One that the save lacks comes after those that it has.
    if (std::uint32_t& order = state.characters[character].spawn_order; order == nothing) {
      order = state.spawns++;
      reschedule(Mind(world, character));
    }
    rearm(world, character);
  });
  state.events.push(state.now, {}, names.restored());
}

}  // namespace
}  // namespace detail

Status import_character(World& world, Character who, std::string_view save) {
  detail::Core& core = detail::core(world);
  if (const Status status = core.can_write(who); status != Status::ok) return status;
  const auto json = detail::read_save(save);
  if (!json) return json.status();
  if (core.events.full()) return Status::events_full;
  const detail::CharacterLoad load(world.catalog(), core.characters[who.index].model, *json);
  detail::KeptNames names;
  const Status status =
      load.try_to_apply(world, who.index, detail::room_held_by(world, who.index), names);
  if (status != Status::ok) return status;
  detail::rearm(world, who.index);
  core.events.push(core.now, who, names.restored());
  return Status::ok;
}

Status import_world(World& world, std::string_view save) {
  if (detail::core(world).mid_instant) return Status::mid_instant;
  const auto json = detail::read_save(save, detail::Save::Of::world);
  if (!json) return json.status();
  if (detail::core(world).events.full()) return Status::events_full;
  if (const Status room = detail::check_world_room(world, *json); room != Status::ok) return room;

  return detail::with_names_held(
      world, [&](detail::HeldNames& names) { detail::list_world_names(world, *json, names); },
      [&] { detail::apply_world(world, *json); });
}

}  // namespace mien
