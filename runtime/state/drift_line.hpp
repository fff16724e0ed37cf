#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "mien/world.hpp"
#include "runtime/state/bands.hpp"
#include "runtime/world/layer.hpp"

namespace mien::detail {

inline constexpr double microseconds_per_hour = 3.6e9;

/// Where a value's drift began.
struct Origin {
  double value;
  Time time;
};

/// A value as a function of time: a straight line from its origin, until it meets a bound. Nothing
/// is summed frame by frame, so the slicing of time cannot matter.
struct DriftLine {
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

/// How a value in one band moves when only the catalog has a say in it. A world works this out
/// once for each band, since a prompt reads every value of a character.
struct PlainDrift {
  /// Each has a number for a value below the baseline, and one for any other.
  std::array<double, 2> per_hour;
  std::array<double, 2> low;
  std::array<double, 2> high;
  double baseline;
  /// From the baseline to the farther end of the range.
  double reach;
  blob::Mention mention;
  /// Not for a relationship, an axis that has `rates` or that traits touch, or numbers that
  /// overflow.
  bool applies;

  [[nodiscard]] double at(Origin origin, Time time) const {
    const std::size_t side = origin.value < baseline ? 0 : 1;
    return DriftLine{origin, per_hour[side], {low[side], high[side]}}.at(time);
  }
};

/// The first time in low..high at which `passed` holds, given that it then holds for good; or
/// `high`. Strides outward from `guess`, which is in that range and nearly always right, and then
/// halves.
Time first_time(Time low, Time high, Time guess, const auto& passed) {
  Time probe = guess;
  for (std::uint64_t stride = 1; low < high;
       stride = std::min<std::uint64_t>(stride * 2, UINT64_MAX / 4)) {
    const bool found = passed(probe);
    if (found) {
      high = probe;
    } else {
      low = probe + Time(1);
    }
    const Time reach = std::min(Time(stride - 1), (high - low) / 2);
    probe = found ? std::max(low, high - Time(1) - reach) : low + reach;
  }
  return high;
}

}  // namespace mien::detail
