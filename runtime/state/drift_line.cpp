#include "runtime/state/drift_line.hpp"

namespace mien::detail {

Time DriftLine::leaves(Interval interval, Time earliest) const {
  const bool rising = per_hour > 0;
  const double edge = rising ? interval.high : interval.low;
  const auto beyond = [&](double value) { return rising ? value > edge : value < edge; };
  if (per_hour == 0 || !beyond(rising ? bounds.high : bounds.low)) return never;

  const double estimate = (edge - origin.value) / per_hour * microseconds_per_hour;
  const Time room = never - Time(1) - origin.time;
  const Time wait =
      estimate < 0x1p62 ? Time(static_cast<std::int64_t>(std::max(estimate, 0.0)) + 1) : room;
  const Time guess = std::max(earliest, origin.time + std::min(wait, room));
  return first_time(earliest, never, guess, [&](Time time) { return beyond(at(time)); });
}

}  // namespace mien::detail
