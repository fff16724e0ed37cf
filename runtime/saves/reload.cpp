#include "mien/reload.hpp"

#include <algorithm>

#include "runtime/saves/removals.hpp"
#include "runtime/saves/save_text.hpp"
#include "runtime/saves/table.hpp"
#include "runtime/world/all_limits.hpp"
#include "runtime/world/recording.hpp"

// Each character goes through the text of a save, so that a reload and a load cannot disagree.

namespace mien {
namespace detail {
namespace {

/// Gives `next` the same slots, generations and spawn order, with nobody spawned yet.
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

WorldOptions raised(const Catalog& catalog, WorldOptions options, const WorldOptions& limits) {
  WorldOptions wanted = grown(catalog, limits);
  // Past its default, `events` no longer grows by itself.
  if (std::max(options.events, wanted.events) > WorldOptions().events) {
    wanted.events = std::max(event_capacity(options), event_capacity(wanted));
  }
  for (const auto limit : all_limits) options.*limit = std::max(options.*limit, wanted.*limit);
  return options;
}

void write_for_reload(const World& world, std::uint32_t owner, Writer& out) {
  if (owner != the_world) return write_character(world, owner, Purpose::reload, out);
  write_world_part(world, Purpose::reload, out.raw("{")).raw("}");
}

Status carry_owner(const World& world, World& next, std::uint32_t owner, std::span<char> spare,
                   KeptNames& kept) {
  Writer out(spare);
  write_for_reload(world, owner, out);
  const Written text = out.result();
  if (text.status != Status::ok) return text.status;
  const bool is_world = owner == the_world;
  const Save save = save_in(Json(text.text), is_world ? SaveOf::world : SaveOf::character);
  const Loader load(next.catalog(), save, Purpose::reload);
  Room needed;
  load.count_needed(needed);
  if (!is_world) count_spawned(next, load.spawned_as().model(), needed);
  if (const Status room = check_room(next, needed, {}); room != Status::ok) return room;

  const std::string_view id = is_world ? "" : id_of(world, core(world).handle(owner));
  return with_names_held(
      next, {},
      [&](HeldNames& names) {
        names.list(id);
        load.list_names(names);
      },
      [&] {
        if (is_world) return load.apply(next, owner, kept);
        load.respawn(next, owner, id, kept);
      });
}

template <auto function>
Status carry_layers(const World& world, World& next) {
  Status status = Status::ok;
  for (const auto& cell : saving_column<function>) {
    if (status == Status::ok && cell != nullptr) status = cell(world, next);
  }
  return status;
}

Status carry_world(const World& world, World& next, std::span<char> spare) {
  copy_slots(core(world), core(next));
  carry_removals(world, next);
  KeptNames kept;
  Status status = Status::ok;
  for (auto who = next_character(world); who && status == Status::ok;
       who = next_character(world, who)) {
    status = carry_owner(world, next, who->index, spare, kept);
  }
  if (status == Status::ok) status = carry_owner(world, next, the_world, spare, kept);
  if (status == Status::ok) status = carry_layers<&Saving::carry>(world, next);
  if (status != Status::ok) return status;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    finish_load(next, who->index);
  }
  core(next).events.push(now(next), {}, kept.restored());
  return carry_layers<&Saving::carry_last>(world, next);
}

}  // namespace
}  // namespace detail

Result<std::size_t> bytes_needed_to_reload(const World& world, const Catalog& catalog) {
  return bytes_needed_to_reload(world, catalog, detail::core(world).options);
}

Result<std::size_t> bytes_needed_to_reload(const World& world, const Catalog& catalog,
                                           const WorldOptions& limits) {
  const auto size =
      World::bytes_needed(catalog, detail::raised(catalog, detail::core(world).options, limits));
  if (!size) return size;
  detail::Writer measured;
  detail::write_for_reload(world, detail::the_world, measured);
  std::size_t longest = measured.size();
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
  auto next = World::create(catalog, detail::raised(catalog, old.options, limits), memory);
  if (!next) return next;
  const auto rest = memory.subspan(static_cast<std::size_t>(detail::core(*next).size));
  const Status status =
      detail::carry_world(world, *next, {reinterpret_cast<char*>(rest.data()), rest.size()});
  if (status != Status::ok) return status;
  // The journal hears of it at the first call, since a game may play on with the old world.
  if (detail::Recorder* recorder = detail::Access::journal(world).recorder)
    detail::Access::journal(*next) = {recorder, recorder->calls + 1};
  return next;
}

}  // namespace mien
