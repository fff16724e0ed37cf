#include "runtime/saves/autosave_round.hpp"

#include <utility>

#include "runtime/saves/autosave_exchange.hpp"
#include "runtime/saves/autosave_follow.hpp"

namespace mien::detail {
namespace {

/// How many characters one update() exports in search of one that has changed.
constexpr std::uint32_t owners_per_update = 64;

/// What the store refuses waits for the next round. What the world has no room for yet, and what
/// comes after it, waits for the next call.
void load_newcomers(Ledger& ledger, World& world) {
  if (ledger.cast_seen) return;
  const auto load = [&](std::uint32_t owner) {
    Status status = admit_owner(ledger, world, owner);
    if (status == Status::ok && ledger.has_store()) {
      const Stored& stored = ledger.records[ledger.record_of(owner)].stored;
      if (!stored.is_read && !stored.is_late) status = read_owner(ledger, world, owner);
    }
    return status != Status::events_full && status != Status::mid_instant &&
           status != Status::autosave_full;
  };
  if (!load(the_world)) return;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    if (!load(who->index)) return;
  }
  ledger.cast_seen = {core(world).spawns, core(world).characters.room()};
}

Result<bool> admit_and_write(Ledger& ledger, World& world, std::uint32_t owner) {
  if (const Status status = admit_owner(ledger, world, owner); status != Status::ok) return status;
  return write_owner(ledger, world, owner);
}

void flush_owner(Ledger& ledger, World& world, std::uint32_t owner) {
  while (!admit_and_write(ledger, world, owner).value_or(true)) {
  }
}

/// Goes on for as long as `may_write` gives true.
void write_those_waiting(Ledger& ledger, const World& world, const auto& may_write) {
  for (std::uint32_t index = 0; ledger.waiting > 0 && index < ledger.records.extent(); ++index) {
    while (ledger.records[index].waits() && !ledger.records[index].has_failed) {
      if (!may_write()) return;
      (void)write_waiting(ledger, world, Link(index));
    }
  }
}

void try_failures_again(Ledger& ledger) {
  for (std::uint32_t index = 0; index < ledger.records.extent(); ++index) {
    ledger.records[index].has_failed = false;
  }
}

void flush_those_waiting(Ledger& ledger, const World& world) {
  write_those_waiting(ledger, world, [] { return true; });
}

/// Makes room by writing, for as long as that helps.
Status follow_all_removals(Ledger& ledger, World& world) {
  while (!follow_removals(ledger, world)) {
    const std::uint32_t waiting = ledger.waiting;
    flush_those_waiting(ledger, world);
    if (ledger.waiting == waiting) return ledger.fail(Status::autosave_full, {});
  }
  return Status::ok;
}

void start_round_if_due(Ledger& ledger, Time real_time) {
  if (!ledger.last_round || real_time < *ledger.last_round) ledger.last_round = real_time;
  const auto waited = static_cast<std::uint64_t>(real_time.count()) -
                      static_cast<std::uint64_t>(ledger.last_round->count());
  if (ledger.round || waited < static_cast<std::uint64_t>(ledger.debounce.count())) return;
  ledger.last_round = real_time;
  ledger.round = 0;
  try_failures_again(ledger);
}

void go_on_with_round(Ledger& ledger, World& world, const auto& may_write) {
  const Core& state = core(world);
  for (std::uint32_t left = owners_per_update; ledger.round && left > 0 && may_write(); --left) {
    std::uint32_t& slot = *ledger.round;
    while (slot < state.characters.extent() && !state.characters[slot].lives()) ++slot;
    const std::uint32_t owner = slot < state.characters.extent() ? slot : the_world;
    if (!admit_and_write(ledger, world, owner).value_or(true)) continue;
    ++slot;
    if (owner == the_world) ledger.round.reset();
  }
}

Status outcome_of_call(Ledger& ledger) {
  if (ledger.fault.status == Status::ok && std::exchange(ledger.has_lost, false)) {
    return ledger.fail(Status::saves_lost, {});
  }
  return ledger.fault.status;
}

}  // namespace

Status update_store(Ledger& ledger, World& world, Time real_time) {
  ledger.fault = {};
  const bool has_followed = follow_removals(ledger, world);
  if (has_followed) load_newcomers(ledger, world);
  if (!ledger.has_store()) {
    ledger.fault = {};
    return Status::ok;
  }

  start_round_if_due(ledger, real_time);
  const auto may_write = [&, before = ledger.slots.writes] {
    return ledger.slots.writes == before;
  };
  ledger.is_turn_of_round = !ledger.is_turn_of_round;
  if (!has_followed || !ledger.is_turn_of_round) write_those_waiting(ledger, world, may_write);
  if (has_followed) go_on_with_round(ledger, world, may_write);
  write_those_waiting(ledger, world, may_write);
  // Only a round tries failures again, and none goes on until there is room.
  if (!has_followed) ledger.round.reset();
  if (!has_followed && may_write()) (void)ledger.fail(Status::autosave_full, {});
  return outcome_of_call(ledger);
}

Status flush_store(Ledger& ledger, World& world) {
  ledger.fault = {};
  if (!ledger.has_store()) return ledger.fail(Status::no_store, {});
  try_failures_again(ledger);
  if (follow_all_removals(ledger, world) != Status::ok) return ledger.fault.status;
  // Each load may leave a copy that waits, and needs the room of those before it.
  flush_those_waiting(ledger, world);
  flush_owner(ledger, world, the_world);
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    flush_owner(ledger, world, who->index);
    if (ledger.texts.room() < ledger.texts.capacity() / 4 || ledger.records.room() < 2) {
      flush_those_waiting(ledger, world);
    }
  }
  flush_those_waiting(ledger, world);
  ledger.round.reset();
  return outcome_of_call(ledger);
}

Status flush_store(Ledger& ledger, World& world, Character who) {
  ledger.fault = {};
  if (!ledger.has_store()) return ledger.fail(Status::no_store, {});
  if (!core(world).has(who)) return ledger.fail(Status::stale_character, {});
  if (follow_all_removals(ledger, world) == Status::ok) flush_owner(ledger, world, who.index);
  if (ledger.fault.status == Status::ok) note_flush(world, who);
  return ledger.fault.status;
}

}  // namespace mien::detail
