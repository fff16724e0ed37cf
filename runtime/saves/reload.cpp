#include "mien/reload.hpp"

#include <algorithm>

#include "runtime/behavior/places.hpp"
#include "runtime/behavior/saving_parts.hpp"
#include "runtime/save_format/format.hpp"
#include "runtime/save_format/held_names.hpp"
#include "runtime/saves/character_load.hpp"
#include "runtime/saves/export.hpp"
#include "runtime/saves/removals.hpp"
#include "runtime/saves/spawned_as.hpp"
#include "runtime/saves/world_part.hpp"

// Each character goes through the text of a save, so that a reload and a load cannot disagree.

namespace mien {
namespace detail {
namespace {

/// Gives `next` the same slots, generations and spawn order, with nobody moved in yet.
void copy_slots(const Core& old, Core& next) {
  next.now = old.now;
  next.spawns = old.spawns;
  next.played_spawns = old.played_spawns;
  next.loaded_by = old.loaded_by;
  for (std::uint32_t index = 0; index < old.characters.extent(); ++index) {
    Identity& identity = next.characters[next.characters.take()];
    identity.generation = old.characters[index].generation;
    identity.spawn_order = old.characters[index].spawn_order;
    identity.loaded_by = old.characters[index].loaded_by;
  }
  for (std::uint32_t index = 0; index < old.characters.extent(); ++index) {
    if (!old.characters[index].lives()) next.characters.give_back(Link(index));
  }
}

WorldOptions raised(WorldOptions options, const WorldOptions& limits) {
  const WorldOptions wanted = grown(limits);
  for (std::uint32_t WorldOptions::*limit :
       {&WorldOptions::characters, &WorldOptions::pairs, &WorldOptions::names, &WorldOptions::rates,
        &WorldOptions::events, &WorldOptions::name_length, &WorldOptions::reason_length,
        &WorldOptions::kept_bytes, &WorldOptions::objects, &WorldOptions::messages,
        &WorldOptions::profiles}) {
    options.*limit = std::max(options.*limit, wanted.*limit);
  }
  return options;
}

Status carry_character(const World& world, World& next, Character who, std::span<char> spare,
                       KeptNames& kept) {
  Writer out(spare);
  write_character(world, who.index, Purpose::reload, out);
  const Written text = out.result();
  if (text.status != Status::ok) return text.status;
  const Save save{Json(text.text)};
  const CharacterLoad load(next.catalog(), save, Purpose::reload);
  Room needed = load.room();
  needed += load.room_to_spawn();
  if (const Status room = check_room(next, needed, {}); room != Status::ok) return room;
  const std::string_view id = id_of(world, who);
  return with_names_held(
      next, {},
      [&](HeldNames& names) {
        names.list(id);
        load.list_names(names);
      },
      [&] {
        load.spawned_as().apply(next, who.index, id, kept);
        load.apply(next, who.index, kept);
      });
}

Writer& write_world_object(const World& world, Writer& out) {
  write_world_part(world, out.raw("{"));
  return out.raw("}");
}

Status carry_world_part(const World& world, World& next, std::span<char> spare, KeptNames& kept) {
  Writer out(spare);
  const Written text = write_world_object(world, out).result();
  if (text.status != Status::ok) return text.status;
  const Save save(Json(text.text), Save::Of::world);
  const WorldPartLoad load(next.catalog(), save);
  const Status room = check_room(next, {.kept_bytes = load.kept_bytes()}, {});
  if (room != Status::ok) return room;
  return with_names_held(
      next, {}, [&](HeldNames& names) { load.list_names(names); }, [&] { load.apply(next, kept); });
}

Status carry_world(const World& world, World& next, std::span<char> spare) {
  copy_slots(core(world), core(next));
  carry_removals(world, next);
  KeptNames kept;
  Status status = Status::ok;
  for (auto who = next_character(world); who && status == Status::ok;
       who = next_character(world, who)) {
    status = carry_character(world, next, *who, spare, kept);
  }
  if (status == Status::ok) status = carry_world_part(world, next, spare, kept);
  if (status == Status::ok) status = carry_places(world, next);
  if (status != Status::ok) return status;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    rearm(next, who->index);
  }
  core(next).events.push(now(next), {}, kept.restored());
  status = carry_actions(world, next);
  carry_noticed_actions(world, next);
  return status;
}

}  // namespace
}  // namespace detail

Result<std::size_t> bytes_needed_to_reload(const World& world, const Catalog& catalog) {
  return bytes_needed_to_reload(world, catalog, detail::core(world).options);
}

Result<std::size_t> bytes_needed_to_reload(const World& world, const Catalog& catalog,
                                           const WorldOptions& limits) {
  const auto size =
      World::bytes_needed(catalog, detail::raised(detail::core(world).options, limits));
  if (!size) return size;
  detail::Writer measured;
  std::size_t longest = detail::write_world_object(world, measured).size();
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    detail::Writer out;
    write_character(world, who->index, detail::Purpose::reload, out);
    longest = std::max(longest, out.size());
  }
  return *size + longest;
}

Result<World> reload(const World& world, const Catalog& catalog, std::span<std::byte> memory) {
  return reload(world, catalog, detail::core(world).options, memory);
}

Result<World> reload(const World& world, const Catalog& catalog, const WorldOptions& limits,
                     std::span<std::byte> memory) {
  const detail::Core& old = detail::core(world);
  if (old.mid_instant) return Status::mid_instant;
  if (!old.events.empty()) return Status::events_waiting;
  const auto old_start = reinterpret_cast<std::uintptr_t>(&old);
  const auto new_start = reinterpret_cast<std::uintptr_t>(memory.data());
  if (new_start < old_start + old.size && old_start < new_start + memory.size()) {
    return Status::bad_value;
  }
  auto next = World::create(catalog, detail::raised(old.options, limits), memory);
  if (!next) return next;
  const auto rest = memory.subspan(static_cast<std::size_t>(detail::core(*next).size));
  const Status status =
      detail::carry_world(world, *next, {reinterpret_cast<char*>(rest.data()), rest.size()});
  if (status != Status::ok) return status;
  return next;
}

}  // namespace mien
