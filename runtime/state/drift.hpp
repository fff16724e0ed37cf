#pragma once

#include <string_view>

#include "runtime/state/mind.hpp"

// A value is looked at only when it is written or crosses an edge. The schedule holds each
// character's earliest crossing.

namespace mien::detail {

/// Stores a value and returns when it next crosses. The schedule is not told.
Time store(const Mind& mind, ValueKey key, const AxisValue& value, const Tuning& tuning);

/// Schedules the character's earliest crossing, from the hints of all its values.
void reschedule(const Mind& mind);

/// Stores a value and keeps the schedule right.
void store_and_schedule(const Mind& mind, ValueKey key, const AxisValue& value,
                        const Tuning& tuning);

/// Puts an axis at the character's baseline, as of now. The schedule is not told.
void return_to_baseline(const Mind& mind, std::uint32_t axis);

/// The same for every axis of a character that has no pairs, and schedules it.
void start_at_baselines(const Mind& mind);

[[nodiscard]] inline bool can_hear_crossing(const World& world, std::uint32_t character) {
  const Listener* behavior = listener(world);
  return behavior == nullptr || behavior->can_hear_crossing(world, character);
}

/// Needs room in the event queue, and can_hear_crossing().
void raise_crossing(World& world, const Mind& mind, ValueKey key, Position from, Position to,
                    bool rose, std::string_view reason);

/// Carries out the crossing that the schedule has for this character, now.
void cross(World& world, const Mind& mind);

}  // namespace mien::detail
