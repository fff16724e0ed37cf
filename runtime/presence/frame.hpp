#pragma once

#include <span>

#include "runtime/behavior/observed.hpp"
#include "runtime/presence/storage.hpp"

namespace mien::detail {

inline constexpr Time thaw_length = std::chrono::milliseconds(100);

[[nodiscard]] inline std::span<double> frozen_face(const PresenceView& presence) {
  const PresenceStorage& storage = presence.storage;
  return {storage.frozen.data() + presence.requests.seat * storage.weights, storage.weights};
}

void drop_ended_emotes(const PresenceView& presence);

/// Drops emotes until max_shown_emotes are left, with no jump in the face. Call it before the clock
/// moves.
void thin_emotes(const PresenceView& presence, Mood& mood);

/// Needs exactly one number for each weight, and no emote that has ended.
void show_face(const PresenceView& presence, Mood& mood, std::span<double> weights);

/// When the pause after a walk ends. It counts a walk that has ended since the last frame.
[[nodiscard]] Time end_of_settling(const PresenceView& presence, const LiveAction& action);

/// Starts the pause after a walk, if one has ended. Call it before the clock moves.
void notice_arrival(const PresenceView& presence, const LiveAction& action);

/// Aims the idle gaze by the count of glances.
void glance_anew(const PresenceView& presence);

/// Drops the looks that are over, chooses among the rest, and fills in the gaze and the turn.
void show_gaze(World& world, const PresenceView& presence, const LiveAction& action,
               Appearance& appearance);

/// The best override, or else what the last frame chose.
[[nodiscard]] Sight shown_sight(const PresenceView& presence);

}  // namespace mien::detail
