#include "runtime/behavior/participants.hpp"

#include <algorithm>
#include <utility>

#include "runtime/behavior/goals.hpp"
#include "runtime/behavior/round.hpp"
#include "runtime/behavior/runaway.hpp"

namespace mien::detail {
namespace {

void wake_for_world_changes(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  const Inputs changed = std::exchange(storage.world_dirty, 0);
  const Inputs really_changed = std::exchange(storage.world_changed, 0);
  if (changed == 0) return;
  Inputs watched = 0;
  for (std::uint32_t character = 0; character < scene.core.characters.extent(); ++character) {
    if (!scene.core.characters[character].lives()) continue;
    Head& head = storage.head(character);
    watched |= head.interest;
    if ((head.interest & changed) == 0) continue;
    if (head.has_runaway) head.changed_while_off |= really_changed;
    storage.mark_stale(character, changed);
  }
  storage.watches_vacancies = (watched & bit_of(Input::vacancy)) != 0;
}

void wake_for_timers(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  while (storage.schedule.next_due() <= scene.core.now) {
    const std::uint32_t character = storage.schedule.next_character();
    storage.schedule.cancel(character);
    storage.wake(character);
    storage.head(character).must_rearrange = true;
    if (storage.head(character).wake_at <= scene.core.now)
      storage.touch(character, bit_of(Input::time));
  }
}

void add_participant(const Scene& scene, std::uint32_t character) {
  Head& head = scene.storage.head(character);
  scene.storage.participants[scene.storage.round.characters++] = participant_for(scene, character);
  head.evaluated = false;
  head.vacated = false;
  if (head.loaded) head.dirty |= bit_of(Input::eligibility);
  head.loaded = false;
  if (scene.storage.readers.is_reading(character)) head.dirty |= bit_of(Input::time);
}

/// Adds the character at the end, unless it is among `sorted`.
bool add_latecomer(const Agent& agent, std::span<const Participant> sorted) {
  const Scene& scene = agent.scene;
  if (std::ranges::binary_search(sorted, participant_for(scene, agent.who.index))) return false;
  agent.head.dirty |= scene.storage.world_dirty;
  add_participant(scene, agent.who.index);
  if (agent.goal_count() > 0) count_down(agent);
  return true;
}

}  // namespace

std::uint32_t place_in_round(const Scene& scene, Participant participant) {
  const auto all = participants_of(scene);
  return static_cast<std::uint32_t>(std::ranges::lower_bound(all, participant) - all.begin());
}

void gather_participants(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  storage.round.has_writes = false;
  wake_for_world_changes(scene);
  wake_for_timers(scene);
  for (const std::uint32_t character : std::span(storage.awake.data(), storage.awake_count)) {
    Head& head = storage.head(character);
    head.awake = false;
    head.dirty = std::exchange(head.fresh, 0);
    if (!scene.core.characters[character].lives()) continue;
    if (head.has_runaway) revive_runaways(Agent(scene, character));
    add_participant(scene, character);
  }
  storage.awake_count = 0;
  if (!std::ranges::is_sorted(participants_of(scene))) std::ranges::sort(participants_of(scene));
}

void join_round(const Agent& agent) {
  const Scene& scene = agent.scene;
  // After a call of the game's, gather_written() does it.
  if (scene.storage.round.pass == 0 || scene.storage.round.has_writes) return;
  const std::uint32_t place = place_in_round(scene, participant_for(scene, agent.who.index));
  if (!add_latecomer(agent, participants_of(scene))) return;
  const auto later = participants_of(scene).subspan(place);
  std::rotate(later.begin(), later.end() - 1, later.end());
}

void gather_watchers(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  const Inputs changed = storage.world_dirty & ~storage.round.shared;
  if (changed == 0) return;
  storage.round.shared |= changed;
  const auto sorted = participants_of(scene);
  for (std::uint32_t character = 0; character < scene.core.characters.extent(); ++character) {
    if (scene.core.characters[character].lives() &&
        (storage.head(character).interest & changed) != 0) {
      add_latecomer(Agent(scene, character), sorted);
    }
  }
  if (storage.round.characters > sorted.size()) std::ranges::sort(participants_of(scene));
}

void gather_readers(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  const auto sorted = participants_of(scene);
  for (std::uint32_t& next = storage.round.gathered; next < storage.awake_count; ++next) {
    const std::uint32_t character = storage.awake[next];
    if (storage.readers.is_reading(character)) add_latecomer(Agent(scene, character), sorted);
  }
  // Moving a few into place is quicker than sorting everyone.
  constexpr std::size_t few = 16;
  const auto all = participants_of(scene);
  if (all.size() > sorted.size() + few) return static_cast<void>(std::ranges::sort(all));
  for (auto late = all.begin() + std::ssize(sorted); late != all.end(); ++late) {
    std::rotate(std::lower_bound(all.begin(), late, *late), late, late + 1);
  }
}

void gather_written(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  Round& round = storage.round;
  round.has_writes = false;
  const bool has_place = !is_message_pass(round.pass) && round.place < round.characters;
  const Participant current = has_place ? storage.participants[round.place] : Participant{};
  if (has_place && !is_alive(scene, current)) round.member = 0;
  const auto before = participants_of(scene);
  const auto living_end = std::remove_if(before.begin(), before.end(),
                                         [&](Participant each) { return !is_alive(scene, each); });
  round.characters = static_cast<std::uint32_t>(living_end - before.begin());
  const auto sorted = participants_of(scene);
  for (const std::uint32_t character : std::span(storage.awake.data(), storage.awake_count)) {
    if (scene.core.characters[character].lives()) add_latecomer(Agent(scene, character), sorted);
  }
  if (round.characters > sorted.size()) std::ranges::sort(participants_of(scene));
  gather_watchers(scene);
  if (has_place) round.place = place_in_round(scene, current);
}

}  // namespace mien::detail
