#pragma once

#include "mien/world.hpp"
#include "runtime/world/core.hpp"

namespace mien::detail {

inline constexpr Time one_day = std::chrono::hours(24);

/// Microseconds. Unsigned, because adding the start to the latest time would overflow a Time.
[[nodiscard]] inline std::uint64_t since_first_midnight(const World& world) {
  return static_cast<std::uint64_t>(core(world).options.start.count()) +
         static_cast<std::uint64_t>(core(world).now.count());
}

[[nodiscard]] inline Time time_of_day(const World& world) {
  return Time(static_cast<std::int64_t>(since_first_midnight(world) % one_day.count()));
}

/// When anything next happens by itself, or `never`.
[[nodiscard]] Time next_due(const World& world);

/// `never`, if the sum would pass it. Neither is negative.
[[nodiscard]] inline Time after(Time time, Time length) {
  return length < never - time ? time + length : never;
}

}  // namespace mien::detail
