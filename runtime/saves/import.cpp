#include "mien/places.hpp"
#include "mien/save.hpp"
#include "runtime/behavior/places.hpp"
#include "runtime/behavior/saving_parts.hpp"
#include "runtime/save_format/saved_names.hpp"
#include "runtime/saves/character_load.hpp"
#include "runtime/saves/world_part.hpp"
#include "runtime/situation/situation.hpp"
#include "runtime/state/drift.hpp"
#include "runtime/state/pairs.hpp"

namespace mien {
namespace detail {
namespace {

/// The id that a saved character has today. It follows a renamed target, unless the old id is still
/// in use or the save has the new one too.
std::string_view current_id(const World& world, const Save& save, const Json& key,
                            JsonStringRoom& room) {
  const std::string_view id = key.content(room);
  const std::string_view renamed = current_name(world.catalog(), Named::target, id);
  if (renamed == id || find_character(world, id) ||
      is_superseded(world.catalog(), Named::target, save[SaveKey::characters], key)) {
    return id;
  }
  return renamed;
}

void each_living(const World& world, const auto& visit) {
  for (auto who = next_character(world); who; who = next_character(world, who)) visit(who->index);
}

/// Calls `visit` with each character of a world's save, its id and its load.
void each_saved(const World& world, const Save& save, const auto& visit) {
  for (const JsonMember& member : save[SaveKey::characters]) {
    JsonStringRoom room;
    const Save own(member.value);
    visit(member, current_id(world, save, member.key, room),
          CharacterLoad(world.catalog(), own, Purpose::world_save));
  }
}

/// What a load for this purpose replaces of a living character.
Room room_replaced(const World& world, std::uint32_t character, Purpose purpose) {
  const StateView view(world, character);
  Room room{.kept_bytes = TextArena::footprint(core(world).kept.text(character).size())};
  each_value(view, [&](ValueKey key) {
    if (key.pair && (purpose != Purpose::character_save || view.axes[key.axis].saved()))
      ++room.pairs;
  });
  return room;
}

/// What moving it out frees on top of that.
Room room_of_spawning(const World& world, std::uint32_t character) {
  const Core& state = core(world);
  const StateView view(world, character);
  Room room{
      .characters = 1,
      .profiles =
          profile_of_model(world.catalog(), state.characters[character].model) != nothing ? 1U : 0U,
      .kept_bytes = TextArena::footprint(kept_spawning(state, character).text().size())};
  for (Link rate = view.head().rates; rate; rate = view.storage.rates[rate].next) ++room.rates;
  return room;
}

/// One that the save lacks belongs to the abandoned timeline, unless the game has only just spawned
/// it, as it does with its whole cast before it loads.
bool outlives_load(const Core& state, std::uint32_t character) {
  const Identity& identity = state.characters[character];
  return !identity.is_saved && identity.spawn_order >= state.played_spawns;
}

/// It also marks the living characters that the save has.
Status check_world(World& world, const Save& save, const FaultReport& fault) {
  Core& state = core(world);
  Room needed{.kept_bytes = WorldPartLoad(world.catalog(), save).kept_bytes(),
              .messages = save[SaveKey::messages].size()};
  Status status = Status::ok;
  each_saved(world, save,
             [&](const JsonMember& member, std::string_view id, const CharacterLoad& load) {
               if (status != Status::ok) return;
               if (id.empty()) status = fault.at(Status::too_long, member);
               if (is_object(world, id)) status = fault.at(Status::duplicate_id, member);
               if (const auto living = find_character(world, id))
                 state.characters[living->index].is_saved = true;
               ++needed.characters;
               needed += load.room();
               needed += load.room_to_spawn();
             });
  Room freed{.kept_bytes = TextArena::footprint(state.kept.text(state.world_as_owner()).size())};
  each_living(world, [&](std::uint32_t character) {
    freed += room_replaced(world, character, Purpose::world_save);
    if (!outlives_load(state, character)) freed += room_of_spawning(world, character);
  });
  return status != Status::ok ? status : check_room(world, needed, freed, fault);
}

void list_world_names(const World& world, const Save& save, HeldNames& names) {
  each_saved(world, save, [&](const JsonMember&, std::string_view id, const CharacterLoad& load) {
    names.list(id);
    load.list_names(names);
  });
  WorldPartLoad(world.catalog(), save).list_names(names);
}

/// Leaves a character nothing but its slot, its id, which the load holds, and its position. It has
/// no spawn order until it has moved in again.
void set_aside(World& world, std::uint32_t character) {
  Core& state = core(world);
  Identity& identity = state.characters[character];
  const std::optional<Point> point = position_of(world, id_of(world, state.handle(character)));
  undo_spawn(world, character);
  state.names.bearer(identity.id) = Link(character);
  if (point) put_name(world, identity.id, point);
  identity.spawn_order = nothing;
}

/// Empties the world, and sets its clock and its seed.
void clear_for(World& world, const Save& save, KeptNames& names) {
  Core& state = core(world);
  abandon_timeline(world, Time(save[SaveKey::time].integer().value_or(0)));
  state.options.start = Time(save[SaveKey::start].integer().value_or(0));
  const auto high = save[SaveKey::seed].item(0).integer();
  const auto low = save[SaveKey::seed].item(1).integer();
  if (high && low) {
    state.options.seed =
        static_cast<std::uint64_t>(*high) << 32U | static_cast<std::uint32_t>(*low);
  }
  state.kept.drop(state.world_as_owner());
  each_living(world, [&](std::uint32_t character) {
    if (state.characters[character].is_saved) return set_aside(world, character);
    if (outlives_load(state, character)) {
      return CharacterLoad(world, character, Save(), Purpose::world_save)
          .apply(world, character, names);
    }
    undo_spawn(world, character);
    state.free_slot(character);
  });
}

void apply_world(World& world, const Save& save) {
  Core& state = core(world);
  KeptNames names;
  clear_for(world, save, names);
  std::uint32_t place = 0;
  each_saved(world, save, [&](const JsonMember&, std::string_view id, const CharacterLoad& load) {
    const auto living = find_character(world, id);
    const std::uint32_t character = living ? living->index : state.take_slot();
    Identity& identity = state.characters[character];
    if (living && identity.spawn_order != nothing) set_aside(world, character);  // saved twice
    identity.is_saved = true;
    identity.spawn_order = load.spawned_as().spawn_order(place++);
    state.spawns = std::max(state.spawns, identity.spawn_order + 1);
    load.spawned_as().apply(world, character, id, names);
    load.apply(world, character, names);
  });
  state.played_spawns = state.spawns;
  each_living(world, [&](std::uint32_t character) {
    if (state.characters[character].is_saved) return;
    state.characters[character].spawn_order = state.spawns++;
    reschedule(StateView(world, character));
  });
  WorldPartLoad(world.catalog(), save).apply(world, names);
  each_living(world, [&](std::uint32_t character) {
    if (state.characters[character].is_saved) rearm(world, character);
    state.characters[character].loaded_by = LoadedBy::game;
  });
  state.loaded_by = LoadedBy::game;
  state.events.push(state.now, {}, names.restored());
}

}  // namespace
}  // namespace detail

Status import_character(World& world, Character who, std::string_view save, SaveFault* fault) {
  constexpr auto purpose = detail::Purpose::character_save;
  const detail::FaultReport report(save, fault);
  detail::Core& core = detail::core(world);
  if (!core.has(who)) return Status::stale_character;
  const auto json = detail::read_save(save, detail::Save::Of::character, report);
  if (!json) return json.status();
  if (core.events.full()) return Status::events_full;
  const detail::CharacterLoad load(world, who.index, *json, purpose);
  const Status room =
      check_room(world, load.room(), detail::room_replaced(world, who.index, purpose), report);
  if (room != Status::ok) return room;
  return detail::with_names_held(
      world, report, [&](detail::HeldNames& names) { load.list_names(names); },
      [&] {
        detail::KeptNames names;
        load.apply(world, who.index, names);
        detail::rearm(world, who.index);
        core.characters[who.index].loaded_by = detail::LoadedBy::game;
        core.events.push(core.now, who, names.restored());
      });
}

Status import_world(World& world, std::string_view save, SaveFault* fault) {
  const detail::FaultReport report(save, fault);
  const auto json = detail::read_save(save, detail::Save::Of::world, report);
  if (!json) return json.status();
  Status status = detail::check_world(world, *json, report);
  if (status == Status::ok) {
    status = detail::with_names_held(
        world, report,
        [&](detail::HeldNames& names) { detail::list_world_names(world, *json, names); },
        [&] { detail::apply_world(world, *json); });
  }
  detail::each_living(world, [&](std::uint32_t character) {
    detail::core(world).characters[character].is_saved = false;
  });
  return status;
}

}  // namespace mien
