#pragma once

#include <algorithm>
#include <cmath>

#include "mien/world.hpp"
#include "runtime/state/bands.hpp"

namespace mien::detail {

inline constexpr double microseconds_per_hour = 3.6e9;

/// Where a value's drift began.
struct Origin {
  double value;
  Time time;
};

/// A value as a function of time: a straight line from its origin, until it meets a bound. Nothing
/// is summed frame by frame, so the slicing of time cannot matter.
struct Course {
  Origin origin;
  /// Finite.
  double per_hour;
  /// Contains the origin's value.
  Interval bounds;

  /// Never turns back as time goes on, rounding included. Multiplying first keeps round figures
  /// exact, and a product that overflows ends at the bound.
  [[nodiscard]] double at(Time time) const {
    const auto elapsed = static_cast<double>((time - origin.time).count());
    const double unbounded = origin.value + per_hour * elapsed / microseconds_per_hour;
    return std::min(std::max(unbounded, bounds.low), bounds.high);
  }

  /// The first microsecond, from `earliest` on, at which at() has passed through the far end of
  /// `interval`; or `never`.
  [[nodiscard]] Time leaves(Interval interval, Time earliest) const;
};

}  // namespace mien::detail
