#pragma once

#include <bit>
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

/// What a curve gives while its axis lies at the catalog's baseline, as a mood mostly does.
struct RestingValue {
  double y;
  /// The bits of that baseline. They are those of no number for an axis that may move from there.
  std::uint64_t x;
  /// A bit for each trait that shifts the baseline.
  std::uint64_t traits;

  /// The two arrays are a character's.
  [[nodiscard]] bool applies(std::uint32_t axis, const Origin* origins,
                             const std::uint32_t* trait_bits) const {
    if (axis == nothing) return true;
    return std::bit_cast<std::uint64_t>(origins[axis].value) == x &&
           (traits == 0 || (*trait_bits & traits) == 0);
  }
};

/// Reads the axes that curves follow. It remembers the last, since neighbors often share one.
class Mood {
 public:
  Mood(const World& world, std::uint32_t character)
      : view_(world, character), now_(core(world).now), has_thoughts_(view_.overlay() != nullptr) {}

  /// `nothing` reads as 0, and an axis that the character lacks as its baseline.
  void turn_to(std::uint32_t axis) {
    if (axis != axis_) read(axis);
  }
  [[nodiscard]] const StateView& view() const { return view_; }
  [[nodiscard]] const DriftLine& line() const { return line_; }
  [[nodiscard]] double value() const { return value_; }

  /// An axis's value, for a reader that needs no line.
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
    line_ = drift_line_of(authored, view_.origins()[axis], tuning, view_.rate(authored, axis),
                          view_.bands(axis).pace(view_.held()[axis]));
    value_ = line_.at(now_);
  }

  const StateView view_;
  const Time now_;
  const bool has_thoughts_;
  std::uint32_t axis_ = nothing;
  DriftLine line_{};
  double value_ = 0;
};

}  // namespace mien::detail
