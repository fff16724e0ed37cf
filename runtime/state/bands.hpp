#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "runtime/catalog/content.hpp"

namespace mien::detail {

/// A value this close to an edge is on it, so that ten writes of 0.3 reach a band that starts at 3.
[[nodiscard]] constexpr double edge_tolerance(double axis_min, double axis_max) {
  return 1e-12 * std::max(-axis_min, axis_max);
}

/// A band's place in its axis's list.
using Position = std::uint16_t;
inline constexpr Position no_band = 0xFFFF;

/// The doubles from `low` to `high`, both included.
struct Interval {
  double low;
  double high;

  [[nodiscard]] bool contains(double value) const { return low <= value && value <= high; }
};

/// One axis's bands, as intervals: tolerance, ownership of edges and hysteresis are all in here.
class Bands {
 public:
  Bands(const blob::Axis& axis, const blob::Band* catalog_bands)
      : list_(part(catalog_bands, axis.bands())),
        hysteresis_(axis.hysteresis()),
        tolerance_(edge_tolerance(axis.min(), axis.max())) {}

  const blob::Band& operator[](Position position) const { return list_[position]; }
  [[nodiscard]] double tolerance() const { return tolerance_; }
  [[nodiscard]] double pace(Position position) const {
    return position == no_band ? 1 : list_[position].pace();
  }

  /// The values that a band covers.
  [[nodiscard]] Interval extent(Position position) const;

  /// The values at which a character with this baseline keeps holding a band: its extent, and the
  /// margin on the home side.
  [[nodiscard]] Interval hold(Position position, double baseline) const;

  /// The first band that covers the value, or no_band.
  [[nodiscard]] Position covering(double value) const;

  /// The stretch with no band in which `value` lies.
  [[nodiscard]] Interval gap_around(double value) const;

  /// The band held at `value` by a character that held `held` before.
  [[nodiscard]] Position after_move(Position held, double value, double baseline) const {
    return held != no_band && hold(held, baseline).contains(value) ? held : covering(value);
  }

 private:
  [[nodiscard]] Position count() const { return static_cast<Position>(list_.size()); }

  std::span<const blob::Band> list_;
  double hysteresis_;
  double tolerance_;
};

}  // namespace mien::detail
