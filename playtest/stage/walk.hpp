#pragma once

#include "mien/value.hpp"
#include "mien/world.hpp"

namespace mien::playtest {

/// A straight line at 1 m per game second.
struct Walk {
  Point from;
  Point to;
  Time began{};
  /// Its arrival, unless it was cut short.
  Time stops{};
  /// When the world is next told where the walker is.
  Time reports{};
};

[[nodiscard]] Walk begin_walk(const Point& from, const Point& to, Time now);
[[nodiscard]] Point point_at(const Walk& walk, Time time);
/// The first whole second of the walk that is after `now`, or its stop if that is sooner.
[[nodiscard]] Time next_report(const Walk& walk, Time now);

/// Time::max() where the sum would pass it.
[[nodiscard]] inline Time later_by(Time time, Time length) {
  return length >= Time::max() - time ? Time::max() : time + length;
}

}  // namespace mien::playtest
