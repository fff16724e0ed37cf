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
  std::string_view id;
  Json spawned_as;
  CharacterLoad load;
};

/// False if an id is too long to read.
bool each_saved(const World& world, const Json& save, const auto& visit) {
  for (const JsonMember& member : save[save_keys::characters]) {
    JsonStringRoom room;
    const auto id = member.key.string(room);
    if (!id) return false;
    const Json spawned_as = member.value[save_keys::spawned_as];
    const auto living = find_character(world, *id);
    const Link model = living ? core(world).characters[living->index].model
                              : model_of(world.catalog(), spawned_as);
    visit(Saved{*id, spawned_as, CharacterLoad(world.catalog(), model, member.value)});
  }
  return true;
}

void each_living(const World& world, const auto& visit) {
  for (auto who = next_character(world); who; who = next_character(world, who)) visit(who->index);
}

Status check_world_room(const World& world, const Json& save) {
  const Core& state = core(world);
  Room needed{.kept_bytes = WorldPartLoad(world.catalog(), save).kept_bytes()};
  Room freed{.kept_bytes = Attic::footprint(state.kept.text(world_as_owner(state)).size())};
  std::uint64_t newcomers = 0;
  bool is_taken = false;
  each_living(world, [&](std::uint32_t character) { freed += room_held_by(world, character); });
  const bool readable = each_saved(world, save, [&](const Saved& saved) {
    needed += saved.load.room();
    if (!find_character(world, saved.id)) ++newcomers;
    is_taken = is_taken || is_object(world, saved.id);
  });
  if (!readable) return Status::too_long;
  if (is_taken) return Status::duplicate_id;
  if (newcomers > state.characters.room()) return Status::characters_full;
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

void apply_world(World& world, const Json& save) {
  Core& state = core(world);
  KeptNames names;
  jump_to(world, Time(save[save_keys::time].integer().value_or(0)));
  state.options.start = Time(save[save_keys::start].integer().value_or(0));
  state.kept.drop(world_as_owner(state));
  const CharacterLoad empty(world.catalog(), {}, Json());
  each_living(world, [&](std::uint32_t character) { empty.apply(world, character, names); });

  each_saved(world, save, [&](const Saved& saved) {
    const auto living = find_character(world, saved.id);
    const std::uint32_t character = living ? living->index : state.take_slot();
    if (!living) move_in_as(world, character, saved.id, saved.spawned_as);
    saved.load.apply(world, character, names);
  });
  WorldPartLoad(world.catalog(), save).apply(world, names);
  each_living(world, [&](std::uint32_t character) { rearm(world, character); });
  state.events.push(state.now, {}, names.restored());
}

}  // namespace
}  // namespace detail

Status import_character(World& world, Character who, std::string_view save) {
  detail::Core& core = detail::core(world);
  if (const Status status = core.can_write(who); status != Status::ok) return status;
  const auto json = detail::read_character_save(save);
  if (!json) return json.status();
  if (core.events.full()) return Status::events_full;
  const detail::CharacterLoad load(world.catalog(), core.characters[who.index].model, *json);
  const Status room = check_room(world, load.room(), detail::room_held_by(world, who.index));
  if (room != Status::ok) return room;

  const auto each_name = [&](const auto& visit) { load.each_name(visit); };
  return detail::with_names_held(world, each_name, [&] {
    detail::KeptNames names;
    load.apply(world, who.index, names);
    detail::rearm(world, who.index);
    core.events.push(core.now, who, names.restored());
  });
}

Status import_world(World& world, std::string_view save) {
  if (detail::core(world).mid_instant) return Status::mid_instant;
  const auto json = detail::read_world_save(save);
  if (!json) return json.status();
  if (detail::core(world).events.full()) return Status::events_full;
  if (const Status room = detail::check_world_room(world, *json); room != Status::ok) return room;

  const auto each_name = [&](const auto& visit) {
    detail::each_saved(world, *json, [&](const detail::Saved& saved) {
      detail::JsonStringRoom room;
      visit(saved.id);
      if (const auto subject = subject_of(saved.spawned_as, room); !subject.empty()) visit(subject);
      saved.load.each_name(visit);
    });
    detail::WorldPartLoad(world.catalog(), *json).each_name(visit);
  };
  return detail::with_names_held(world, each_name, [&] { detail::apply_world(world, *json); });
}

}  // namespace mien
