#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/state/pairs.hpp"
#include "runtime/state/state_view.hpp"

// A value is looked at only when it is written or crosses an edge. The schedule holds each
// character's earliest crossing.

namespace mien::detail {

/// When a line next gives another band than the one held, from `time` on.
[[nodiscard]] inline Time crossing_along(const DriftLine& line, const Bands& bands, Position held,
                                         double baseline, Time time) {
  if (held != no_band) return line.leaves(bands.hold(held, baseline), time);
  // A band can be so narrow that no microsecond falls in it.
  while (time != never && bands.covering(line.at(time)) == no_band) {
    time = line.leaves(bands.gap_around(line.at(time)), time);
  }
  return time;
}

/// Stores a value and returns when it next crosses. The schedule is not told.
Time store(const StateView& view, ValueKey key, const AxisValue& value, const Tuning& tuning);

/// Sets an own value, in the band that covers it, as if it had always been there. The schedule is
/// not told.
inline void put_value(const StateView& view, ValueKey key, double own) {
  const Tuning tuning = view.tuning(key.axis);
  const Position band = view.bands(key.axis).covering(view.felt_at(own, key, tuning));
  store(view, key, {{own, now(view.world)}, band}, tuning);
}

/// Schedules the character's earliest crossing, from the hints of its axes and the heap of its
/// pairs.
void reschedule(const StateView& view);

/// Stores a value and keeps the schedule right.
void store_and_schedule(const StateView& view, ValueKey key, const AxisValue& value,
                        const Tuning& tuning);

/// Puts an axis at the character's baseline, as of now. The schedule is not told.
void return_to_baseline(const StateView& view, std::uint32_t axis);

/// Puts every axis of a character that has no pairs at its baseline, and schedules the character.
void start_at_baselines(const StateView& view);

[[nodiscard]] inline bool can_hear_crossing(const World& world, std::uint32_t character) {
  const Listener* behavior = listener(world);
  return behavior == nullptr || behavior->room_for_crossings(world, character) > 0;
}

/// Needs room in the event queue, and can_hear_crossing().
void raise_crossing(World& world, const StateView& view, ValueKey key, Position from, Position to,
                    bool rose, std::string_view reason);

/// Carries out the crossing that the schedule has for this character, now.
void cross(World& world, const StateView& view);

/// Stores each value of an axis with the origin that it has, or with a new one where it is now. The
/// schedule is not told.
void store_again(const StateView& view, std::uint32_t axis, bool from_now);

/// Runs `change`, which gives the axis another rate, so that each of its values goes on from where
/// it is now.
void with_new_rate(const StateView& view, std::uint32_t axis, const auto& change) {
  store_again(view, axis, true);
  change();
  store_again(view, axis, false);
  reschedule(view);
}

}  // namespace mien::detail
