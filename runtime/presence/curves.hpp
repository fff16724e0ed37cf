#pragma once

#include <cstdint>
#include <span>

#include "runtime/catalog/presence_content.hpp"
#include "runtime/state/mind.hpp"

namespace mien::detail {

using CurvePoints = std::span<const blob::CurvePoint>;

/// Needs a point.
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
  Mood(const World& world, std::uint32_t character) : mind_(world, character) {}

  /// No axis reads 0, and one that the character lacks reads its baseline.
  void turn_to(std::uint32_t axis) {
    if (axis != axis_) read(axis);
  }
  [[nodiscard]] const Course& course() const { return course_; }
  [[nodiscard]] double value() const { return value_; }

 private:
  void read(std::uint32_t axis) {
    axis_ = axis;
    if (!mind_.has_axis(axis)) [[unlikely]] {
      value_ = axis == nothing ? 0 : mind_.axes[axis].baseline();
      course_ = {{value_, {}}, 0, {value_, value_}};
      return;
    }
    const Course course = mind_.course(axis, mind_.load({axis}), mind_.tuning(axis));
    value_ = course.at(core(mind_.world).now);
    // By members, as copying it whole would stall the processor on the stores just made.
    course_.origin = mind_.origins()[axis];
    course_.per_hour = course.per_hour;
    course_.bounds = {course.bounds.low, course.bounds.high};
  }

  const Mind mind_;
  std::uint32_t axis_ = nothing;
  Course course_{};
  double value_ = 0;
};

}  // namespace mien::detail
