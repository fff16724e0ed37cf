#include "playtest/stage/walk.hpp"

#include <algorithm>
#include <cmath>

namespace mien::playtest {
namespace {

double meters_between(const Point& from, const Point& to) {
  const Point way{to.x - from.x, to.y - from.y, to.z - from.z};
  return std::sqrt(way.x * way.x + way.y * way.y + way.z * way.z);
}

Time time_to_walk(double meters) {
  const double microseconds = std::round(meters * 1e6);
  return microseconds < 0x1p63 ? Time(static_cast<std::int64_t>(microseconds)) : Time::max();
}

}  // namespace

Walk begin_walk(const Point& from, const Point& to, Time now) {
  Walk walk{from, to, now, later_by(now, time_to_walk(meters_between(from, to)))};
  walk.reports = next_report(walk, now);
  return walk;
}

Point point_at(const Walk& walk, Time time) {
  const double whole = meters_between(walk.from, walk.to);
  const Time walked = std::clamp(time, walk.began, walk.stops) - walk.began;
  if (walked >= time_to_walk(whole)) return walk.to;
  // Dividing last keeps whole meters whole.
  const double meters = std::chrono::duration<double>(walked).count();
  const auto along = [&](double from, double to) { return from + (to - from) * meters / whole; };
  return {along(walk.from.x, walk.to.x), along(walk.from.y, walk.to.y),
          along(walk.from.z, walk.to.z)};
}

Time next_report(const Walk& walk, Time now) {
  constexpr std::chrono::seconds second(1);
  return std::min(later_by(now, second - (now - walk.began) % second), walk.stops);
}

}  // namespace mien::playtest
