#include "runtime/autosave/work.hpp"

#include <utility>

namespace mien::detail {
namespace {

/// How many characters one update() exports in search of one that has changed.
constexpr std::uint32_t owners_per_update = 64;

/// What the store refuses waits for the next round. What the world has no room for yet, and what
/// comes after it, waits for the next call.
void load_newcomers(AutosaveState& autosave, World& world) {
  if (autosave.characters_seen) return;
  const auto load = [&](std::uint32_t owner) {
    Status status = admit_owner(autosave, world, owner);
    if (status == Status::ok && autosave.has_store()) {
      const Stored& stored = autosave.records[autosave.record_of(owner)].stored;
      if (!stored.is_read && !stored.is_late) status = read_owner(autosave, world, owner);
    }
    return status != Status::events_full && status != Status::mid_instant &&
           status != Status::autosave_full;
  };
  if (!load(the_world)) return;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    if (!load(who->index)) return;
  }
  autosave.characters_seen = {core(world).spawns, core(world).characters.room()};
}

Result<bool> admit_and_write(AutosaveState& autosave, World& world, std::uint32_t owner) {
  if (const Status status = admit_owner(autosave, world, owner); status != Status::ok)
    return status;
  return write_owner(autosave, world, owner);
}

void flush_owner(AutosaveState& autosave, World& world, std::uint32_t owner) {
  while (!admit_and_write(autosave, world, owner).value_or(true)) {
  }
}

/// Goes on for as long as `may_write` gives true.
void write_those_waiting(AutosaveState& autosave, const World& world, const auto& may_write) {
  for (std::uint32_t index = 0; autosave.waiting > 0 && index < autosave.records.extent();
       ++index) {
    while (autosave.records[index].waits() && !autosave.records[index].has_failed) {
      if (!may_write()) return;
      (void)write_waiting(autosave, world, Link(index));
    }
  }
}

void try_failures_again(AutosaveState& autosave) {
  for (std::uint32_t index = 0; index < autosave.records.extent(); ++index) {
    autosave.records[index].has_failed = false;
  }
}

void flush_those_waiting(AutosaveState& autosave, const World& world) {
  write_those_waiting(autosave, world, [] { return true; });
}

/// Makes room by writing, for as long as that helps.
Status follow_all_removals(AutosaveState& autosave, World& world) {
  while (!follow_removals(autosave, world)) {
    const std::uint32_t waiting = autosave.waiting;
    flush_those_waiting(autosave, world);
    if (autosave.waiting == waiting) return autosave.fail(Status::autosave_full, {});
  }
  return Status::ok;
}

void start_round_if_due(AutosaveState& autosave, Time real_time) {
  if (!autosave.last_round || real_time < *autosave.last_round) autosave.last_round = real_time;
  const auto waited = static_cast<std::uint64_t>(real_time.count()) -
                      static_cast<std::uint64_t>(autosave.last_round->count());
  if (autosave.round || waited < static_cast<std::uint64_t>(autosave.debounce.count())) return;
  autosave.last_round = real_time;
  autosave.round = 0;
  try_failures_again(autosave);
}

void go_on_with_round(AutosaveState& autosave, World& world, const auto& may_write) {
  const Core& state = core(world);
  for (std::uint32_t left = owners_per_update; autosave.round && left > 0 && may_write(); --left) {
    std::uint32_t& slot = *autosave.round;
    while (slot < state.characters.extent() && !state.characters[slot].lives()) ++slot;
    const std::uint32_t owner = slot < state.characters.extent() ? slot : the_world;
    if (!admit_and_write(autosave, world, owner).value_or(true)) continue;
    ++slot;
    if (owner == the_world) autosave.round.reset();
  }
}

Status outcome_of_call(AutosaveState& autosave) {
  if (autosave.fault.status == Status::ok && std::exchange(autosave.has_lost, false)) {
    return autosave.fail(Status::saves_lost, {});
  }
  return autosave.fault.status;
}

}  // namespace

Status update_store(AutosaveState& autosave, World& world, Time real_time) {
  autosave.fault = {};
  const bool has_followed = follow_removals(autosave, world);
  if (has_followed) load_newcomers(autosave, world);
  if (!autosave.has_store()) {
    autosave.fault = {};
    return Status::ok;
  }

  start_round_if_due(autosave, real_time);
  const auto may_write = [&, before = autosave.slots.writes] {
    return autosave.slots.writes == before;
  };
  autosave.is_turn_of_round = !autosave.is_turn_of_round;
  if (!has_followed || !autosave.is_turn_of_round) write_those_waiting(autosave, world, may_write);
  if (has_followed) go_on_with_round(autosave, world, may_write);
  write_those_waiting(autosave, world, may_write);
  // Only a round tries failures again, and none goes on until there is room.
  if (!has_followed) autosave.round.reset();
  if (!has_followed && may_write()) (void)autosave.fail(Status::autosave_full, {});
  return outcome_of_call(autosave);
}

Status flush_store(AutosaveState& autosave, World& world) {
  autosave.fault = {};
  if (!autosave.has_store()) return autosave.fail(Status::no_store, {});
  try_failures_again(autosave);
  if (follow_all_removals(autosave, world) != Status::ok) return autosave.fault.status;
  // Each load may leave a copy that waits, and needs the room of those before it.
  flush_those_waiting(autosave, world);
  flush_owner(autosave, world, the_world);
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    flush_owner(autosave, world, who->index);
    if (autosave.texts.room() < autosave.texts.capacity() / 4 || autosave.records.room() < 2) {
      flush_those_waiting(autosave, world);
    }
  }
  flush_those_waiting(autosave, world);
  autosave.round.reset();
  return outcome_of_call(autosave);
}

Status flush_store(AutosaveState& autosave, World& world, Character who) {
  autosave.fault = {};
  if (!autosave.has_store()) return autosave.fail(Status::no_store, {});
  if (!core(world).has(who)) return autosave.fail(Status::stale_character, {});
  if (follow_all_removals(autosave, world) == Status::ok) flush_owner(autosave, world, who.index);
  if (autosave.fault.status == Status::ok) note_flush(world, who);
  return autosave.fault.status;
}

}  // namespace mien::detail
