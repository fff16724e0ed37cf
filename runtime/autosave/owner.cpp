#include "runtime/autosave/owner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "runtime/catalog/checksum.hpp"
#include "runtime/saves/character_load.hpp"
#include "runtime/saves/export.hpp"
#include "runtime/saves/removals.hpp"
#include "runtime/saves/world_part.hpp"
#include "runtime/state/pairs.hpp"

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
  const Save save{Json(out.result().text)};
  const CharacterLoad load(world, character, save, Purpose::reload);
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
  const Save save = *read_save(text, Save::Of::world);
  const WorldPartLoad load(world.catalog(), save);
  const Room freed{.kept_bytes =
                       TextArena::footprint(state.kept.text(state.world_as_owner()).size())};
  Status status = check_move_in_time(world, spare.size(), fault);
  if (status == Status::ok) {
    status = check_room(world, {.kept_bytes = load.kept_bytes()}, freed, fault);
  }
  if (status != Status::ok) return status;

  const Time from = state.now;
  KeptNames kept;
  status = with_names_held(
      world, fault, [&](HeldNames& names) { load.list_names(names); },
      [&] {
        state.now = std::max(from, read_length(save[SaveKey::time], from));
        state.options.start = read_length(save[SaveKey::start], {});
        load.apply(world, kept);
      });
  if (status != Status::ok) return status;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    move_in_time(world, who->index, from, spare);
  }
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    rearm(world, who->index);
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
  write_key(SaveKey::version, out.raw("{")).integer(save_version);
  write_key(SaveKey::time, out).integer(now(world).count());
  write_key(SaveKey::start, out).integer(core(world).options.start.count());
  write_world_facts(world, write_key(SaveKey::characters, out).raw("{}"));
  return out.raw("}").result();
}

Status check_stored(std::string_view id, std::string_view save) {
  const auto read = read_save(save, id.empty() ? Save::Of::world : Save::Of::character);
  if (!read) return read.status();
  const bool has_more = (*read)[SaveKey::characters].size() > 0 ||
                        !(*read)[SaveKey::messages].is(Json::Type::absent) ||
                        !(*read)[SaveKey::round].is(Json::Type::absent);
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
  Writer facts;
  write_facts(world, owner, facts);
  if (facts.size() > 0 || owner == the_world) return facts.size() > 0;
  const StateView view(world, owner);
  bool is_written = false;
  each_value(view, [&](ValueKey key) {
    is_written = is_written || (view.axes[key.axis].saved() &&
                                view.load(key).origin.value != view.tuning(key.axis).baseline);
  });
  return is_written;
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
  if (const Listener* behavior = listener(world)) {
    if (const Status status = behavior->leave(world, character); status != Status::ok)
      return status;
  }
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
