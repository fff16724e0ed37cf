#include "runtime/presence/rhythm.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/world/chance.hpp"

namespace mien::detail {
namespace {

/// Gaps lie between 0.4 and 1.6 times the mean.
constexpr double unevenness = 0.6;

double microseconds_in(Time time) {
  return static_cast<double>(time.count());
}

/// The mean of 1/y as y goes evenly from a to b, which is ln(b/a) / (b - a). Square roots bring
/// the two close enough for a short series, in at most a dozen rounds.
double mean_reciprocal(double a, double b) {
  double scale = 1;
  while (std::abs(b - a) > 0.02 * (a + b)) {
    a = std::sqrt(a);
    b = std::sqrt(b);
    scale *= 2 / (a + b);
  }
  const double z = (b - a) / (a + b) * ((b - a) / (a + b));
  return scale * 2 / (a + b) * (1 + z * (1.0 / 3 + z * (1.0 / 5 + z * (1.0 / 7))));
}

/// Beats a second, on average, while the axis goes evenly from one value to a greater one.
double rate_across(CurvePoints intervals, double low, double high) {
  double x = low;
  double y = interval_at(intervals, low);
  double rate = 0;
  for (const blob::CurvePoint& point : intervals) {
    if (point.x() <= low || point.x() >= high) continue;
    rate += (point.x() - x) / (high - low) * mean_reciprocal(y, point.y());
    x = point.x();
    y = point.y();
  }
  return rate + (high - x) / (high - low) * mean_reciprocal(y, interval_at(intervals, high));
}

/// Beats a second, on average, along a drift that may come to rest on the way.
double rate_along(CurvePoints intervals, const DriftLine& line, Time from, Time to) {
  const double first = std::clamp(line.at(from), -max_curve_number, max_curve_number);
  const double last = std::clamp(line.at(to), -max_curve_number, max_curve_number);
  if (first == last) return 1 / interval_at(intervals, last);
  const double reach = line.per_hour * microseconds_in(to - from) / microseconds_per_hour;
  const double moving = std::min((last - first) / reach, 1.0);
  return moving * rate_across(intervals, std::min(first, last), std::max(first, last)) +
         (1 - moving) / interval_at(intervals, last);
}

double phase_of(std::uint64_t stream, std::uint64_t beat) {
  return static_cast<double>(beat) + unevenness * draw_fraction(stream, beat);
}

}  // namespace

void Rhythm::start(std::uint64_t stream) {
  state_.phase = draw_fraction(stream, UINT64_MAX);
  find_next(stream);
}

void Rhythm::go_on_from(std::uint64_t stream, const State& state) {
  state_ = state;
  find_next(stream);
}

std::uint64_t Rhythm::find_next(std::uint64_t stream) {
  auto next = static_cast<std::uint64_t>(state_.phase);
  next_phase_ = phase_of(stream, next);
  if (next_phase_ <= state_.phase) next_phase_ = phase_of(stream, ++next);
  return next;
}

// The last frame's drift applies until the new one begins.
double Rhythm::rate_in(CurvePoints intervals, const Mood& mood, const FrameSpan& frame) const {
  const DriftLine& after = mood.line();
  if (frame.to <= frame.from) return 1 / interval_at(intervals, mood.value());
  if (after.origin.time <= frame.from) return rate_along(intervals, after, frame.from, frame.to);
  const Time change = std::min(after.origin.time, frame.to);
  const double early =
      microseconds_in(change - frame.from) / microseconds_in(frame.to - frame.from);
  return early * rate_along(intervals, state_.line, frame.from, change) +
         (1 - early) * rate_along(intervals, after, change, frame.to);
}

void Rhythm::count_beats(std::uint64_t stream, const FrameSpan& frame) {
  const auto first = static_cast<std::uint64_t>(next_phase_);
  const std::uint64_t next = find_next(stream);
  state_.count += next - first;
  const double ago =
      (state_.phase - phase_of(stream, next - 1)) * state_.interval * microseconds_per_second;
  const double within_frame = std::min(ago, microseconds_in(frame.length));
  state_.last_beat = frame.clock - Time(static_cast<std::int64_t>(within_frame));
}

}  // namespace mien::detail
