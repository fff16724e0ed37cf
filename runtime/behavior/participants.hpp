#pragma once

#include <span>

#include "runtime/behavior/agent.hpp"

// Who takes part in a round. Only those to whom something has happened do, and whoever is affected
// during it joins it, so the outcome is as if everyone took part in every round.

namespace mien::detail {

[[nodiscard]] inline std::span<Participant> participants_of(const SceneView& scene) {
  return {scene.storage.participants.data(), scene.storage.round.characters};
}

[[nodiscard]] inline Participant participant_for(const SceneView& scene, std::uint32_t character) {
  return {scene.core.characters[character].spawn_order, character};
}

/// The game may have removed it, or given its slot to another, while a full queue had it wait.
[[nodiscard]] inline bool is_alive(const SceneView& scene, Participant participant) {
  return scene.core.characters[participant.character].lives() &&
         participant_for(scene, participant.character) == participant;
}

void put_in_spawn_order(std::span<Participant> some);

/// The place of the first who does not come before this one.
[[nodiscard]] std::uint32_t place_in_round(const Scene& scene, Participant participant);

/// Begins a round with those who are awake or due. False if the budget was spent first.
[[nodiscard]] bool gather_participants(const Scene& scene);

/// Makes participants of all who are in BehaviorStorage::in_round, when there are none yet.
void line_up_participants(const Scene& scene);

/// Leaves no round under way.
void end_round(BehaviorStorage& storage);

/// The character is being removed.
void leave_round(const Scene& scene, std::uint32_t character);

/// Brings a character into the round that is under way, if one is. seat_latecomers() must follow.
void join_round(const Agent& agent);

/// The same for all who watch something that has changed for everyone during it.
void gather_watchers(const Scene& scene);

/// The same for all who read a character that has changed during it.
void gather_readers(const Scene& scene);

/// The same for all whom the game has affected while the round was stopped, and it seats them.
void gather_written(const Scene& scene);

/// Puts those who have joined among the others, in order.
void seat_latecomers(const Scene& scene);

/// At the end of a character's round: works out which inputs matter to it now and when it is next
/// due, so that nothing has to be polled.
void plan_wake(const Agent& agent);

/// Of that, only which others it waits on.
void watch_others(const Agent& agent);

/// Finishes the loads that have been made since the last advance, now that the game has put its
/// objects back: cancels the actions that they replaced, claims objects, and tells the game of the
/// actions that go on. False if the event queue filled up first.
[[nodiscard]] bool resume_loaded(const Scene& scene);

}  // namespace mien::detail
