#include "runtime/autosave/owner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "runtime/catalog/checksum.hpp"
#include "runtime/saves/removals.hpp"
#include "runtime/saves/save_text.hpp"
#include "runtime/saves/table.hpp"
#include "runtime/world/recording.hpp"

namespace mien::detail {
namespace {

/// What `finally` steps may add to a save.
constexpr std::size_t finally_margin = 128;

/// Saves it at the old time and loads it at the new one.
void move_in_time(World& world, std::uint32_t character, Time from, std::span<char> spare) {
  Core& state = core(world);
  const Time to = std::exchange(state.now, from);
  Writer out(spare);
  write_character(world, character, Purpose::reload, out);
  state.now = to;
  const Save save = save_in(Json(out.result().text));
  const Loader load(world, character, save, Purpose::reload);
  KeptNames kept;
  // It needs no room but its own.
  (void)with_names_held(
      world, {}, [&](HeldNames& names) { load.list_names(names); },
      [&] { load.apply(world, character, kept); });
}

Status check_move_in_time(const World& world, std::size_t room, const FaultReport& fault) {
  if (core(world).mid_instant) return Status::mid_instant;
  if (core(world).events.full()) return Status::events_full;
  std::size_t longest = 0;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    Writer measured;
    write_character(world, who->index, Purpose::reload, measured);
    longest = std::max(longest, measured.size());
  }
  return fault.lacks(Status::buffer_too_small, "save_size", room, longest, room);
}

Status import_facts_and_clock(World& world, std::string_view text, std::span<char> spare,
                              const FaultReport& fault) {
  Core& state = core(world);
  const Save save = *read_save(text, SaveOf::world);
  const Loader load(world.catalog(), save, Purpose::character_save);
  Room needed;
  Room freed;
  load.count_needed(needed);
  count_freed(world, the_world, Purpose::character_save, false, freed);
  Status status = check_move_in_time(world, spare.size(), fault);
  if (status == Status::ok) status = check_room(world, needed, freed, fault);
  if (status != Status::ok) return status;

  record<Entry::load_clock>(world, text);
  const Time from = state.now;
  KeptNames kept;
  status = with_names_held(
      world, fault, [&](HeldNames& names) { load.list_names(names); },
      [&] {
        state.now = std::max(from, read_length(save[time_key], from));
        state.options.start = read_length(save[start_key], {});
        load.apply(world, the_world, kept);
      });
  if (status != Status::ok) return status;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    move_in_time(world, who->index, from, spare);
  }
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    finish_load(world, who->index);
  }
  state.events.push(state.now, {}, kept.restored());
  return Status::ok;
}

std::uint64_t mark_of_flush(const World& world, Character who) {
  const std::array<std::uint64_t, 4> parts{who.index, who.generation,
                                           static_cast<std::uint64_t>(now(world).count()),
                                           export_character(world, who, {}).size};
  return checksum(std::as_bytes(std::span(parts)));
}

}  // namespace

std::string_view id_of_owner(const World& world, std::uint32_t owner) {
  return owner == the_world ? "" : id_of(world, core(world).handle(owner));
}

Written export_owner(const World& world, std::uint32_t owner, std::span<char> buffer) {
  if (owner != the_world) return export_character(world, core(world).handle(owner), buffer);
  Writer out(buffer);
  write_clock(world, out).key(characters_key.name).raw("{}");
  return write_world_part(world, Purpose::character_save, out).raw("}").result();
}

Status check_stored(std::string_view id, std::string_view save) {
  const auto read = read_save(save, id.empty() ? SaveOf::world : SaveOf::character);
  if (!read) return read.status();
  // Autosave stores characters under their own keys, and nothing that is under way.
  bool has_more = (*read)[characters_key].size() > 0;
  for (std::size_t row = 0; row < savings.size(); ++row) {
    if (save_of_row(row) != SaveOf::world) continue;
    for (const SaveKey* key : saving_column<&Saving::keys>[row])
      has_more = has_more || !(*read)[*key].is(Json::Type::absent);
  }
  return has_more ? Status::damaged : Status::ok;
}

Status import_owner(World& world, std::uint32_t owner, std::string_view save, std::span<char> spare,
                    SaveFault& fault) {
  if (owner == the_world) return import_facts_and_clock(world, save, spare, {save, &fault});
  const LoadedBy before = core(world).characters[owner].loaded_by;
  const Status status = import_character(world, core(world).handle(owner), save, &fault);
  set_loaded_by(world, owner, before);
  return status;
}

bool has_earned(const World& world, std::uint32_t owner) {
  const SaveOf of = owner == the_world ? SaveOf::world : SaveOf::character;
  for (std::size_t row = 0; row < savings.size(); ++row) {
    const auto earned = saving_column<&Saving::has_earned>[row];
    if (earned != nullptr && is_row_for(row, of) && earned(world, owner)) return true;
  }
  return false;
}

LoadedBy loaded_by(const World& world, std::uint32_t owner) {
  const Core& state = core(world);
  const AutosaveLink& link = Access::autosave(world);
  const bool is_world = owner == the_world;
  const LoadedBy loader = is_world ? state.loaded_by : LoadedBy{state.characters[owner].loaded_by};
  const bool is_restored =
      link.is_restored && (is_world || state.characters[owner].spawn_order < link.restored_spawns);
  if (!is_restored) return loader;
  return loader != LoadedBy::nobody || has_earned(world, owner) ? LoadedBy::game : loader;
}

void set_loaded_by(World& world, std::uint32_t owner, LoadedBy loader) {
  if (owner == the_world) {
    core(world).loaded_by = loader;
  } else {
    core(world).characters[owner].loaded_by = loader;
  }
}

Status leave_and_keep_last_state(World& world, std::uint32_t character) {
  Core& state = core(world);
  const Character who = state.handle(character);
  const std::string_view id = id_of(world, who);
  const auto fits = [&](std::size_t save_size) {
    return id.size() + save_size + sizeof(RemovalHead) <= state.kept.room();
  };
  const bool is_flushed = Access::autosave(world).flushed == mark_of_flush(world, who);
  if (!fits(is_flushed ? 0 : export_character(world, who, {}).size + finally_margin)) {
    return Status::autosave_full;
  }
  // A replay has no Autosave, so it must not be told of a removal that this has refused.
  record<Entry::remove>(world, who);
  if (const Status status = prepare_removal(world, character); status != Status::ok) return status;
  std::size_t size = export_character(world, who, {}).size;
  if (!fits(size)) {
    if (!is_flushed) return Status::autosave_full;
    size = 0;
  }
  const RemovalHead head{who, static_cast<std::uint32_t>(id.size()),
                         static_cast<std::uint32_t>(size), loaded_by(world, character),
                         has_earned(world, character)};
  const auto room = state.kept.lend(static_cast<std::uint32_t>(id.size() + size + sizeof head));
  std::ranges::copy(id, room.begin());
  (void)export_character(world, who, room.subspan(id.size(), size));
  std::memcpy(&room[id.size() + size], &head, sizeof head);
  return Status::ok;
}

void note_flush(World& world, Character who) {
  Access::autosave(world).flushed = mark_of_flush(world, who);
}

}  // namespace mien::detail
