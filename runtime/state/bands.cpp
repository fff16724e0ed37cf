#include "runtime/state/bands.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace mien::detail {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// The next double up, which turns "above x" into "from here on".
double just_above(double x) {
  if (x == 0) return std::numeric_limits<double>::denorm_min();
  if (x == infinity) return x;
  const auto bits = std::bit_cast<std::uint64_t>(x);
  return std::bit_cast<double>(x > 0 ? bits + 1 : bits - 1);
}

double just_below(double x) {
  return -just_above(-x);
}

}  // namespace

Interval Bands::extent(Position position) const {
  const blob::Band& band = list_[position];
  return {band.owns_min() ? band.min() - tolerance_ : just_above(band.min() + tolerance_),
          band.owns_max() ? band.max() + tolerance_ : just_below(band.max() - tolerance_)};
}

Interval Bands::hold(Position position, double baseline) const {
  const blob::Band& band = list_[position];
  Interval held = extent(position);
  // Halves keep the width of any finite band finite.
  const double margin = hysteresis_ * (band.max() / 2 - band.min() / 2) * 2;
  if (baseline < held.low) {
    const double release = std::max(band.min() - margin, baseline);
    held.low = std::min(held.low, just_above(release + tolerance_));
  } else if (baseline > held.high) {
    const double release = std::min(band.max() + margin, baseline);
    held.high = std::max(held.high, just_below(release - tolerance_));
  }
  return held;
}

Position Bands::covering(double value) const {
  for (Position position = 0; position < count(); ++position) {
    if (extent(position).contains(value)) return position;
  }
  return no_band;
}

Interval Bands::gap_around(double value) const {
  Interval gap{-infinity, infinity};
  for (Position position = 0; position < count(); ++position) {
    const Interval band = extent(position);
    if (band.low > value) gap.high = std::min(gap.high, just_below(band.low));
    if (band.high < value) gap.low = std::max(gap.low, just_above(band.high));
  }
  return gap;
}

}  // namespace mien::detail
