#include "mien/reload.hpp"

#include <algorithm>

#include "runtime/behavior/places.hpp"
#include "runtime/presence/carry.hpp"
#include "runtime/saves/character_load.hpp"
#include "runtime/saves/export.hpp"
#include "runtime/saves/format.hpp"
#include "runtime/saves/held_names.hpp"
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
  for (std::uint32_t index = 0; index < old.characters.extent(); ++index) {
    Identity& identity = next.characters[next.characters.take()];
    identity.generation = old.characters[index].generation;
    identity.spawn_order = old.characters[index].spawn_order;
  }
  for (std::uint32_t index = 0; index < old.characters.extent(); ++index) {
    if (!old.characters[index].lives()) next.characters.give_back(Link(index));
  }
}

Status carry_over(World& next, std::uint32_t character, std::string_view id, const Save& text,
                  KeptNames& kept) {
  const Json& spawned_as = text[SaveKey::spawned_as];
  JsonStringRoom room;
  const Status names = core(next).names.can_hold(next.catalog(), id, subject_of(spawned_as, room));
  if (names != Status::ok) return names;
  if (core(next).profile_room() == 0 &&
      profile_of_model(next.catalog(), model_of(next.catalog(), spawned_as)) != nothing) {
    return Status::profiles_full;
  }
  move_in_as(next, character, id, spawned_as);

  const CharacterLoad load(next.catalog(), core(next).characters[character].model, text, true);
  return load.try_to_apply(next, character, {}, kept);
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
      next, [&](HeldNames& names) { load.list_names(names); }, [&] { load.apply(next, kept); });
}

}  // namespace
}  // namespace detail

Result<std::size_t> bytes_needed_to_reload(const World& world, const Catalog& catalog) {
  const auto size = World::bytes_needed(catalog, detail::core(world).options);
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
  const detail::Core& old = detail::core(world);
  if (old.mid_instant) return Status::mid_instant;
  if (!old.events.empty() || detail::has_unheard_messages(world)) return Status::events_waiting;
  const auto old_start = reinterpret_cast<std::uintptr_t>(&old);
  const auto new_start = reinterpret_cast<std::uintptr_t>(memory.data());
  if (new_start < old_start + old.size && old_start < new_start + memory.size()) {
    return Status::bad_value;
  }
  auto next = World::create(catalog, detail::core(world).options, memory);
  if (!next) return next;
  detail::Core& core = detail::core(*next);
  detail::copy_slots(old, core);

  const auto rest = memory.subspan(static_cast<std::size_t>(core.size));
  const std::span spare(reinterpret_cast<char*>(rest.data()), rest.size());
  detail::KeptNames kept;
  if (const Status status = detail::carry_world_part(world, *next, spare, kept);
      status != Status::ok) {
    return status;
  }
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    detail::Writer out(spare);
    write_character(world, who->index, detail::Purpose::reload, out);
    const Written text = out.result();
    if (text.status != Status::ok) return text.status;
    const Status status = detail::carry_over(*next, who->index, id_of(world, *who),
                                             detail::Save(detail::Json(text.text)), kept);
    if (status != Status::ok) return status;
  }
  if (const Status status = detail::carry_places(world, *next); status != Status::ok) return status;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    detail::carry_behavior(world, *next, who->index);
    detail::rearm(*next, who->index);
  }
  if (const Status status = detail::carry_presence(world, *next); status != Status::ok) {
    return status;
  }
  core.events.push(core.now, {}, kept.restored());
  if (const Status status = detail::cancel_orphaned_actions(world, *next); status != Status::ok) {
    return status;
  }
  return next;
}

}  // namespace mien
