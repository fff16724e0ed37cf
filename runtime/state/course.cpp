#include "runtime/state/course.hpp"

#include "runtime/world/layer.hpp"

namespace mien::detail {
namespace {

/// The first time in low..never at which `passed` holds, given that it then holds for good.
/// Strides outward from `guess`, which is nearly always right, and then halves.
Time first_time(Time low, Time guess, const auto& passed) {
  Time high = never;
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

}  // namespace

Time Course::leaves(Interval interval, Time earliest) const {
  const bool rising = per_hour > 0;
  const double edge = rising ? interval.high : interval.low;
  const auto beyond = [&](double value) { return rising ? value > edge : value < edge; };
  if (per_hour == 0 || !beyond(rising ? bounds.high : bounds.low)) return never;

  const double estimate = (edge - origin.value) / per_hour * microseconds_per_hour;
  const Time room = never - Time(1) - origin.time;
  const Time wait =
      estimate < 0x1p62 ? Time(static_cast<std::int64_t>(std::max(estimate, 0.0)) + 1) : room;
  const Time guess = std::max(earliest, origin.time + std::min(wait, room));
  return first_time(earliest, guess, [&](Time time) { return beyond(at(time)); });
}

}  // namespace mien::detail
