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

/// A value as a function of time: a straight line from its origin that ends at `stop`. Nothing is
/// summed frame by frame, so the slicing of time cannot matter.
struct Course {
  Origin origin;
  /// Finite. `stop` lies on the side of the origin that it points to.
  double per_hour;
  double stop;

  /// Never turns back as time goes on, rounding included.
  [[nodiscard]] double at(Time time) const {
    if (per_hour == 0) return origin.value;
    const auto elapsed = static_cast<double>((time - origin.time).count());
    // Multiplying first keeps round figures exact; dividing first avoids an overflow.
    const double step = std::abs(per_hour) < 1e280 ? per_hour * elapsed / microseconds_per_hour
                                                   : per_hour * (elapsed / microseconds_per_hour);
    return per_hour > 0 ? std::min(origin.value + step, stop) : std::max(origin.value + step, stop);
  }

  /// The first microsecond, from `earliest` on, at which at() has passed through the far end of
  /// `interval`; or `never`.
  [[nodiscard]] Time leaves(Interval interval, Time earliest) const;
};

}  // namespace mien::detail
