#include "mien/save.hpp"

#include "mien/places.hpp"
#include "runtime/save_format/saved_names.hpp"
#include "runtime/saves/save_text.hpp"
#include "runtime/saves/table.hpp"
#include "runtime/situation/situation.hpp"
#include "runtime/state/starts.hpp"
#include "runtime/world/recording.hpp"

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
      is_superseded(world.catalog(), Named::target, save[characters_key], key)) {
    return id;
  }
  return renamed;
}

void each_living(const World& world, const auto& visit) {
  for (auto who = next_character(world); who; who = next_character(world, who)) visit(who->index);
}

/// Calls `visit` with each character of a world's save, its id and its load.
void each_saved(const World& world, const Save& save, const auto& visit) {
  for (Json::Iterator next = save[characters_key].before_begin(); next.start_next();) {
    const JsonMember& member = *next;
    if (!member.value.is(Json::Type::object)) next.find_end();
    const Save own = save_in(member.value);
    next.end_at(own.object().text().data() + own.object().text().size());
    JsonStringRoom room;
    if (Json::Iterator after = next; after.start_next())
      core(world).names.look_ahead((*after).key.content(room));
    visit(member, current_id(world, save, member.key, room),
          Loader(world.catalog(), own, Purpose::world_save));
  }
}

/// A load removes a character that the save lacks, unless it was spawned since the last advance: a
/// game may spawn its whole cast before it loads.
bool outlives_load(const Core& state, std::uint32_t character) {
  const Identity& identity = state.characters[character];
  return !identity.is_saved && identity.spawn_order >= state.played_spawns;
}

/// It also holds the save's names, and marks the living characters that the save has. Damage is
/// reported before all else.
Status check_world(World& world, const Save& save, const FaultReport& fault, Room& needed,
                   HeldNames& names) {
  Core& state = core(world);
  const Loader of_world(world.catalog(), save, Purpose::world_save);
  of_world.count_needed(needed);
  Status status = Status::ok;
  Status damage = Status::ok;
  each_saved(world, save, [&](const JsonMember& member, std::string_view id, const Loader& load) {
    if (damage == Status::ok) damage = check_saved_character(member, load.save(), fault);
    if (damage != Status::ok || status != Status::ok) return;
    if (id.empty()) status = fault.at(Status::too_long, member);
    if (check_with_layers(world, id, {}) == Status::duplicate_id)
      status = fault.at(Status::duplicate_id, member);
    if (const auto living = find_character(world, id))
      state.characters[living->index].is_saved = true;
    ++needed.characters;
    count_spawned(world, load.spawned_as().model(), needed);
    load.count_needed(needed);
    names.list(id);
    load.list_names(names);
  });
  if (damage != Status::ok) return damage;
  of_world.list_names(names);
  Room freed;
  count_freed(world, the_world, Purpose::world_save, false, freed);
  each_living(world, [&](std::uint32_t character) {
    count_freed(world, character, Purpose::world_save, !outlives_load(state, character), freed);
    if (outlives_load(state, character))
      needed.pairs += count_starting_pairs(world.catalog(), state.characters[character].model);
  });
  if (status == Status::ok) status = check_room(world, needed, freed, fault);
  return status != Status::ok ? status : names.report(fault);
}

/// Leaves a character nothing but its slot, its id, which the load holds, and its position. It has
/// no spawn order until it is spawned again.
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
  state.now = Time(save[time_key].integer_or(0));
  state.mid_instant = false;
  call_all_savings<&Saving::abandon>(world);
  // The game must still hear of the end of each action that it knows of.
  state.events.keep_if([&](EventRecord& event) {
    event.time = state.now;
    return event.type == EventType::action_cancelled;
  });
  state.options.start = Time(save[start_key].integer_or(0));
  const auto high = save[seed_key].item(0).integer();
  const auto low = save[seed_key].item(1).integer();
  if (high && low) {
    state.options.seed =
        static_cast<std::uint64_t>(*high) << 32U | static_cast<std::uint32_t>(*low);
  }
  state.kept.drop(state.kept_place(the_world));
  each_living(world, [&](std::uint32_t character) {
    if (state.characters[character].is_saved) return set_aside(world, character);
    if (outlives_load(state, character)) {
      return Loader(world, character, save_in({}), Purpose::world_save)
          .apply(world, character, names);
    }
    undo_spawn(world, character);
    state.free_slot(character);
  });
}

void apply_world(World& world, const Save& save, bool may_keep) {
  Core& state = core(world);
  KeptNames names;
  clear_for(world, save, names);
  std::uint32_t place = 0;
  each_saved(world, save, [&](const JsonMember&, std::string_view id, const Loader& load) {
    const auto living = find_character(world, id);
    const std::uint32_t character = living ? living->index : state.take_slot();
    Identity& identity = state.characters[character];
    if (living && identity.spawn_order != nothing) set_aside(world, character);  // saved twice
    identity.is_saved = true;
    identity.spawn_order = load.spawned_as().spawn_order(place++);
    state.spawns = std::max(state.spawns, identity.spawn_order + 1);
    load.respawn(world, character, id, names, may_keep);
  });
  state.played_spawns = state.spawns;
  each_living(world, [&](std::uint32_t character) {
    if (state.characters[character].is_saved) return;
    state.characters[character].spawn_order = state.spawns++;
    call_all_savings<&Saving::reorder>(world, character);
  });
  Loader(world.catalog(), save, Purpose::world_save).apply(world, the_world, names);
  each_living(world, [&](std::uint32_t character) {
    if (state.characters[character].is_saved) finish_load(world, character);
    state.characters[character].loaded_by = LoadedBy::game;
  });
  state.loaded_by = LoadedBy::game;
  state.events.push(state.now, {}, names.restored());
}

}  // namespace

Status load_character(World& world, Character who, std::string_view save, Purpose purpose,
                      SaveFault* fault) {
  const FaultReport report(save, fault);
  Core& state = core(world);
  if (!state.has(who)) return Status::stale_character;
  const auto json = read_save(save, SaveOf::character, report);
  if (!json) return json.status();
  if (state.events.full()) return Status::events_full;
  const Loader load(world, who.index, *json, purpose);
  Room needed;
  Room freed;
  load.count_needed(needed);
  count_freed(world, who.index, purpose, false, freed);
  const Status room = check_room(world, needed, freed, report);
  if (room != Status::ok) return room;
  return with_names_held(
      world, report, [&](HeldNames& names) { load.list_names(names); },
      [&] {
        KeptNames names;
        load.apply(world, who.index, names);
        finish_load(world, who.index);
        state.characters[who.index].loaded_by = LoadedBy::game;
        state.events.push(state.now, who, names.restored());
      });
}

}  // namespace detail

Written export_character(const World& world, Character who, std::span<char> buffer) {
  if (!detail::core(world).has(who)) return {.status = Status::stale_character};
  detail::Writer out(buffer);
  write_character(world, who.index, detail::Purpose::character_save, out);
  return out.result();
}

Written export_world(const World& world, std::span<char> buffer) {
  constexpr auto purpose = detail::Purpose::world_save;
  const std::uint64_t seed = detail::core(world).options.seed;
  detail::Writer out(buffer);
  // The seed is in halves, which any JSON reader keeps whole.
  write_clock(world, out).key(detail::seed_key.name).raw("[");
  out.integer(static_cast<std::int64_t>(seed >> 32U));
  out.next().integer(static_cast<std::uint32_t>(seed)).raw("]");
  out.key(detail::characters_key.name).raw("{");
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    write_character(world, who->index, purpose, out.key(id_of(world, *who)));
  }
  return write_world_part(world, purpose, out.raw("}")).raw("}").result();
}

Status import_character(World& world, Character who, std::string_view save, SaveFault* fault) {
  detail::record<detail::Entry::load_character>(world, who, save);
  return detail::load_character(world, who, save, detail::Purpose::character_save, fault);
}

Status import_world(World& world, std::string_view save, SaveFault* fault) {
  detail::record<detail::Entry::load_world>(world, save);
  const detail::FaultReport report(save, fault);
  const auto json = detail::read_save_but_characters(save, detail::SaveOf::world, report);
  if (!json) return json.status();
  detail::Room needed;
  detail::HeldNames names(world);
  const Status status = detail::check_world(world, *json, report, needed, names);
  if (status == Status::ok) detail::apply_world(world, *json, needed.kept_bytes > 0);
  names.let_go();
  detail::each_living(world, [&](std::uint32_t character) {
    detail::core(world).characters[character].is_saved = false;
  });
  return status;
}

}  // namespace mien
