#include "runtime/behavior/participants.hpp"

#include <algorithm>
#include <utility>

#include <array>
#include "runtime/behavior/goals.hpp"
#include "runtime/behavior/round.hpp"
#include "runtime/behavior/runaway.hpp"

namespace mien::detail {
namespace {

void wake_for_world_changes(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  const Inputs changed = std::exchange(storage.world_dirty, 0);
  const Inputs really_changed = std::exchange(storage.world_changed, 0);
  storage.missed |= changed;
  if (changed == 0) return;
  storage.watchers.each(changed, [&](std::uint32_t character) {
    Head& head = storage.head(character);
    if (head.has_runaway) head.changed_while_off |= really_changed;
    storage.mark_stale(character, changed);
  });
  storage.watches_vacancies = (storage.watchers.watched() & bit_of(Input::vacancy)) != 0;
}

/// False if the budget was spent first.
bool wake_for_timers(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  while (storage.schedule.next_due() <= scene.core.now) {
    if (!scene.core.budget.spend(Work::timer)) return false;
    const std::uint32_t character = storage.schedule.next_character();
    storage.schedule.cancel(character);
    storage.wake(character);
    storage.head(character).must_rearrange = true;
    if (storage.head(character).wake_at <= scene.core.now)
      storage.touch(character, bit_of(Input::time));
  }
  return true;
}

inline void begin_part(Head& head, bool is_reading) {
  head.dirty |=
      (head.loaded ? ~bit_of(Input::message) : 0) | (is_reading ? bit_of(Input::time) : 0);
  head.evaluated = head.vacated = head.loaded = false;
  head.hearing_from = 0;
}

/// Adds a living character behind the others, unless it takes part already.
void add_latecomer(const Scene& scene, std::uint32_t character) {
  BehaviorStorage& storage = scene.storage;
  if (!storage.in_round.insert(character)) return;
  const Agent agent(scene, character);
  agent.head.dirty |= storage.world_dirty;
  storage.participants[storage.round.characters + storage.round.latecomers++] =
      participant_for(scene, character);
  begin_part(agent.head, storage.readers.is_reading(character));
  if (agent.goal_count() > 0) count_down(agent);
}

void drop_the_removed(const Scene& scene) {
  Round& round = scene.storage.round;
  const auto before = participants_of(scene);
  const auto living_end = std::remove_if(before.begin(), before.end(), [&](Participant each) {
    return !is_alive(scene, each) || !scene.storage.in_round.contains(each.character);
  });
  round.characters = static_cast<std::uint32_t>(living_end - before.begin());
  round.has_removals = false;
}

}  // namespace

void put_in_spawn_order(std::span<Participant> some) {
  // Slots are in that order until some have been used again.
  if (!std::ranges::is_sorted(some)) std::ranges::sort(some);
}

std::uint32_t place_in_round(const Scene& scene, Participant participant) {
  const auto all = participants_of(scene);
  return static_cast<std::uint32_t>(std::ranges::lower_bound(all, participant) - all.begin());
}

bool gather_participants(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  storage.round.has_writes = false;
  wake_for_world_changes(scene);
  if (!wake_for_timers(scene)) return false;
  const Inputs missed =
      std::exchange(storage.missed, 0) | (storage.readers.exist() ? bit_of(Input::time) : 0);
  // Those whom the game wakes in its own loop are mostly in order already.
  Participant* const first = storage.participants.data();
  Participant* end = first;
  bool is_in_order = true;
  Head* const heads = storage.heads.data();
  const std::span awake(storage.awake.data(), std::exchange(storage.awake_count, 0));
  for (std::size_t place = 0; place < awake.size(); ++place) {
    if (place + 8 < awake.size()) prefetch(&heads[awake[place + 8]], sizeof(Head));
    const std::uint32_t character = awake[place];
    Head& head = heads[character];
    head.dirty = std::exchange(head.fresh, 0) |
                 (head.has_stale_distances ? bit_of(Input::places) : 0) |
                 (head.has_put_off_plan ? missed : 0);
    head.awake = head.has_stale_distances = false;
    if (!scene.core.characters[character].lives()) continue;
    if (head.has_runaway) revive_runaways(Agent(scene, character));
    begin_part(head, storage.readers.is_reading(character));
    storage.in_round.insert(character);
    const Participant each = participant_for(scene, character);
    is_in_order = is_in_order && (end == first || end[-1].spawn_order < each.spawn_order);
    *end++ = each;
  }
  scene.core.budget.count(Work::check, static_cast<std::uint32_t>(awake.size() / 2));
  if (is_in_order) {
    storage.round.characters = static_cast<std::uint32_t>(end - first);
  } else {
    line_up_participants(scene);
  }
  return true;
}

void line_up_participants(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  storage.in_round.each([&](std::uint32_t character) {
    storage.participants[storage.round.characters++] = participant_for(scene, character);
  });
  put_in_spawn_order(participants_of(scene));
}

void end_round(BehaviorStorage& storage) {
  storage.round = {};
  storage.in_round.clear();
  storage.moved_in_round.clear();
}

void leave_round(const Scene& scene, std::uint32_t character) {
  BehaviorStorage& storage = scene.storage;
  if (storage.round.pass == 0) return;
  storage.round.has_removals = storage.round.has_removals || storage.in_round.contains(character);
  storage.in_round.erase(character);
  storage.moved_in_round.erase(character);
  // It may stay listed as awake, for whoever takes its slot.
  storage.round.written = 0;
}

void join_round(const Agent& agent) {
  const Round& round = agent.scene.storage.round;
  // After a call of the game's, gather_written() does it.
  if (round.pass != 0 && !round.has_writes) add_latecomer(agent.scene, agent.who.index);
}

void gather_watchers(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  const Inputs changed = storage.world_dirty & ~storage.round.shared;
  storage.round.shared |= changed;
  storage.watchers.each(changed, [&](std::uint32_t character) { add_latecomer(scene, character); });
}

void gather_readers(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  for (std::uint32_t& next = storage.round.gathered; next < storage.awake_count; ++next) {
    if (storage.readers.is_reading(storage.awake[next])) add_latecomer(scene, storage.awake[next]);
  }
}

void gather_written(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  Round& round = storage.round;
  round.has_writes = false;
  const bool has_place = !is_message_pass(round.pass) && round.place < round.characters;
  const Participant current = has_place ? storage.participants[round.place] : Participant{};
  if (has_place && !is_alive(scene, current)) round.member = 0;
  if (round.has_removals) drop_the_removed(scene);
  for (; round.written < storage.awake_count; ++round.written) {
    const std::uint32_t character = storage.awake[round.written];
    if (scene.core.characters[character].lives()) add_latecomer(scene, character);
  }
  gather_watchers(scene);
  seat_latecomers(scene);
  if (has_place) round.place = place_in_round(scene, current);
}

void seat_latecomers(const Scene& scene) {
  Round& round = scene.storage.round;
  std::array<Participant, 256> room;
  std::uint32_t left = std::exchange(round.latecomers, 0);
  if (left > room.size()) {
    round.characters = 0;
    return line_up_participants(scene);
  }
  // A few are merged in from the back.
  Participant* const first = scene.storage.participants.data();
  Participant* end = first + round.characters;
  put_in_spawn_order({room.data(), std::copy_n(end, left, room.data())});
  for (round.characters += left; left > 0; --left) {
    Participant* const place = std::lower_bound(first, end, room[left - 1]);
    std::copy_backward(place, end, end + left);
    place[left - 1] = room[left - 1];
    end = place;
  }
}

}  // namespace mien::detail
