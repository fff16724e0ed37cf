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
  Mood(const World& world, std::uint32_t character)
      : view_(world, character), now_(core(world).now), has_thoughts_(view_.overlay() != nullptr) {}

  /// `nothing` reads as 0, and an axis that the character lacks as its baseline.
  void turn_to(std::uint32_t axis) {
    if (axis != axis_) read(axis);
  }
  [[nodiscard]] const DriftLine& line() const { return line_; }
  [[nodiscard]] double value() const { return value_; }

  /// An axis's value, for a reader that needs no line. A mood is mostly at rest.
  [[nodiscard]] double value_of(std::uint32_t axis) {
    if (!has_thoughts_ && view_.has_axis(axis)) {
      const blob::Axis& authored = view_.axes[axis];
      const double own = view_.origins()[axis].value;
      const double baseline =
          authored.effects().count() == 0 ? authored.baseline() : view_.tuning(axis).baseline;
      if (own == baseline && authored.kind() != blob::AxisKind::need) return own;
    }
    turn_to(axis);
    return value_;
  }

 private:
  void read(std::uint32_t axis) {
    axis_ = axis;
    if (!view_.has_axis(axis)) [[unlikely]] {
      value_ = axis == nothing ? 0 : view_.axes[axis].baseline();
      line_ = {{value_, {}}, 0, {value_, value_}};
      return;
    }
    if (has_thoughts_) [[unlikely]] {
      line_ = view_.course({axis}, view_.load({axis}), view_.tuning(axis), now_).felt;
      value_ = line_.at(now_);
      return;
    }
    const blob::Axis& authored = view_.axes[axis];
    const Tuning tuning =
        authored.effects().count() == 0 ? Tuning{authored.baseline()} : view_.tuning(axis);
    const DriftLine line = view_.line(axis, view_.load({axis}), tuning);
    value_ = line.at(now_);
    // By members, as copying it whole would stall the processor on the stores just made.
    line_.origin = view_.origins()[axis];
    line_.per_hour = line.per_hour;
    line_.bounds = {line.bounds.low, line.bounds.high};
  }

  const StateView view_;
  const Time now_;
  const bool has_thoughts_;
  std::uint32_t axis_ = nothing;
  DriftLine line_{};
  double value_ = 0;
};

}  // namespace mien::detail
