#pragma once

#include <cstdint>
#include <span>

#include "runtime/catalog/presence_content.hpp"
#include "runtime/state/state_view.hpp"

namespace mien::detail {

using CurvePoints = std::span<const blob::CurvePoint>;

/// The curve must have at least one point.
[[nodiscard]] inline double curve_at(CurvePoints points, double x) {
  const blob::CurvePoint* point = points.data();
  if (x <= point->x()) return point->y();
  for (const blob::CurvePoint* const last = &points.back(); point != last; ++point) {
    const blob::CurvePoint& next = point[1];
    if (x >= next.x()) continue;
    return point->y() + (next.y() - point->y()) * ((x - point->x()) / (next.x() - point->x()));
  }
  return point->y();
}

/// Reads the axes that curves follow. It remembers the last, since neighbors often share one.
class Mood {
 public:
  Mood(const World& world, std::uint32_t character) : view_(world, character) {}

  /// `nothing` reads as 0, and an axis that the character lacks as its baseline.
  void turn_to(std::uint32_t axis) {
    if (axis != axis_) read(axis);
  }
  [[nodiscard]] const DriftLine& line() const { return line_; }
  [[nodiscard]] double value() const { return value_; }

 private:
  void read(std::uint32_t axis) {
    axis_ = axis;
    if (!view_.has_axis(axis)) [[unlikely]] {
      value_ = axis == nothing ? 0 : view_.axes[axis].baseline();
      line_ = {{value_, {}}, 0, {value_, value_}};
      return;
    }
    if (view_.overlay() != nullptr) [[unlikely]] {
      const Time time = core(view_.world).now;
      line_ = view_.course({axis}, view_.load({axis}), view_.tuning(axis), time).felt;
      value_ = line_.at(time);
      return;
    }
    const DriftLine line = view_.line(axis, view_.load({axis}), view_.tuning(axis));
    value_ = line.at(core(view_.world).now);
    // By members, as copying it whole would stall the processor on the stores just made.
    line_.origin = view_.origins()[axis];
    line_.per_hour = line.per_hour;
    line_.bounds = {line.bounds.low, line.bounds.high};
  }

  const StateView view_;
  std::uint32_t axis_ = nothing;
  DriftLine line_{};
  double value_ = 0;
};

}  // namespace mien::detail
