#pragma once

#include <span>

#include "runtime/presence/demeanor.hpp"

namespace mien::detail {

inline constexpr Time thaw_length = std::chrono::milliseconds(100);

[[nodiscard]] inline std::span<double> frozen_face(const Present& present) {
  const PresenceStorage& storage = present.storage;
  return {storage.frozen.data() + present.requests.seat * storage.weights, storage.weights};
}

/// Leaves max_shown_emotes, with no jump in the face. Call it before the clock moves.
void thin_emotes(const Present& present, Mood& mood);

/// Needs exactly one number for each weight, and no emote that has ended.
void show_face(const Present& present, Mood& mood, std::span<double> weights);

}  // namespace mien::detail
