// How a value moves under thoughts, and when that takes it to another band.

#include <cfloat>

#include "runtime/state/drift.hpp"
#include "runtime/thoughts/thoughts.hpp"
#include "runtime/world/utf8.hpp"

namespace mien::detail {
namespace {

double hours_in(Time time) {
  return static_cast<double>(time.count()) / microseconds_per_hour;
}

/// The first microsecond at which a line has reached the bound that it heads for.
Time time_of_rest(const DriftLine& line) {
  const double end = line.at(never);
  const double estimate = (end - line.origin.value) / line.per_hour * microseconds_per_hour;
  const Time wait(estimate > 0 && estimate < 0x1p62 ? static_cast<std::int64_t>(estimate) : 0);
  return first_time(line.origin.time, never,
                    line.origin.time + std::min(wait, never - Time(1) - line.origin.time),
                    [&](Time time) { return line.at(time) == end; });
}

/// A fading thought and the own value may work against each other, so that the next band's `pace`
/// would turn the sum straight back. Unless hysteresis gives that room, the sum stops at the edge.
/// This is when it gets there, or `never`.
Time time_of_stop(const DriftLine& felt, const Bands& bands, Position band, double baseline,
                  const auto& speed_in) {
  const Interval held =
      band != no_band ? bands.hold(band, baseline) : bands.gap_around(felt.at(felt.origin.time));
  const double way = felt.per_hour > 0 ? 1 : -1;
  const double edge = way > 0 ? held.high : held.low;
  const Position next = bands.covering(edge + way * bands.tolerance());
  const double room = felt.bounds.high / 100 - felt.bounds.low / 100;
  if (way * speed_in(next) >= 0 || bands.after_move(next, edge - way * room, baseline) == next)
    return never;
  const Time leaves = felt.leaves(held, felt.origin.time);
  return leaves != never && leaves > felt.origin.time ? leaves - Time(1) : never;
}

/// The thought that does most to move a value this way: by fading or, if the own value is heading
/// away from the baseline, by its pull. Of equals, the newest.
std::string_view cause_of_drift(const Mind& mind, ValueKey key, const Course& course,
                                const Tuning& tuning, bool rose) {
  const Time time = now(mind.view.world);
  const double way = rose ? 1 : -1;
  const double own = course.own.at(time);
  const double own_speed = own != course.own.at(never) ? way * course.own.per_hour : 0;
  const bool is_pulled = way * (own - tuning.baseline) > 0;
  const bool is_faded = way * course.felt.per_hour - own_speed > own_speed;
  std::string_view cause = drift_reason;
  double most = 0;
  mind.each_on(key, [&](const ThoughtCopy& copy, const blob::Amount& amount) {
    const Share share = share_of(mind, copy, amount, tuning.sensitivity, time);
    const double part = way * (course.fades && is_faded ? share.per_hour
                               : is_pulled              ? share.pulls
                                                        : 0);
    if (part <= 0 || part < most) return;
    most = part;
    cause = shortened(mind.name_of(copy), core(mind.view.world).options.reason_length);
  });
  return cause;
}

}  // namespace

Share& Share::operator+=(const Share& more) {
  for (double Share::*part : {&Share::adds, &Share::per_hour, &Share::pulls}) {
    if (const double sum = this->*part + more.*part; is_finite(sum)) this->*part = sum;
  }
  return *this;
}

Share share_of(const Mind& mind, const ThoughtCopy& copy, const blob::Amount& amount,
               double sensitivity, Time at) {
  const blob::Thought& thought = mind.thoughts[copy.thought];
  double weight = sensitivity;
  for (std::uint32_t newer = 0; newer < copy.rank && thought.falloff() != 1; ++newer)
    weight *= thought.falloff();
  const double full = amount.adds() * weight;
  if (!thought.fades()) return {full, 0, amount.pulls() * weight};
  const double left =
      static_cast<double>((copy.ends - at).count()) / static_cast<double>(thought.lasts());
  return {full * left, -full / hours_in(Time(thought.lasts())), amount.pulls() * weight};
}

Course course_with_thoughts(const StateView& view, ValueKey key, const AxisValue& value,
                            const Tuning& tuning, Time at) {
  const Mind mind(view);
  Share sum;
  mind.each_on(key, [&](const ThoughtCopy& copy, const blob::Amount& amount) {
    sum += share_of(mind, copy, amount, tuning.sensitivity, value.origin.time);
  });
  const blob::Axis& axis = view.axes[key.axis];
  const auto in_range = [&](double x) { return std::clamp(x, axis.min(), axis.max()); };
  const auto finite = [](double x) { return std::clamp(x, -DBL_MAX, DBL_MAX); };
  Tuning pulled = tuning;
  pulled.baseline = in_range(tuning.baseline + sum.pulls);
  const DriftLine own = view.line(key.axis, value, pulled);
  const Origin start{finite(own.origin.value + sum.adds), own.origin.time};
  if (sum.per_hour == 0) {
    const Interval bounds{in_range(own.bounds.low + sum.adds),
                          in_range(own.bounds.high + sum.adds)};
    return {own, {start, own.per_hour, bounds}};
  }
  const Interval range{axis.min(), axis.max()};
  const DriftLine felt{start, finite(own.per_hour + sum.per_hour), range};
  const Time rest = time_of_rest(own);
  const Time stop =
      time_of_stop(felt, view.bands(key.axis), value.band, tuning.baseline, [&](Position band) {
        return view.line(key.axis, {value.origin, band}, pulled).per_hour + sum.per_hour;
      });
  if (at < std::min(rest, stop)) return {own, felt, std::min(rest, stop), true};
  if (stop < rest) {
    // The own value moves just as fast as the thought fades.
    const DriftLine matching{{own.at(stop), stop}, -sum.per_hour, own.bounds};
    const Time end = time_of_rest(matching);
    if (at < end) return {matching, {{felt.at(stop), stop}, 0, range}, end, true};
    return {matching, {{felt.at(stop), end}, sum.per_hour, range}, never, true};
  }
  const double adds = finite(sum.adds + sum.per_hour * hours_in(rest - start.time));
  return {own, {{finite(own.at(rest) + adds), rest}, sum.per_hour, range}, never, true};
}

Time next_crossing_with_thoughts(const StateView& view, ValueKey key, const AxisValue& value,
                                 const Tuning& tuning) {
  if (view.axes[key.axis].broken()) return never;
  const Bands bands = view.bands(key.axis);
  for (Time from = now(view.world);;) {
    const Course course = course_with_thoughts(view, key, value, tuning, from);
    // A change of thoughts leaves its crossing to this, if there was no room to tell of it.
    if (bands.after_move(value.band, course.felt.at(from), tuning.baseline) != value.band)
      return from;
    const Time due = crossing_along(course.felt, bands, value.band, tuning.baseline, from);
    if (due < course.until || course.until == never) return due;
    from = course.until;
  }
}

void cross_with_thoughts(World& world, const StateView& view) {
  const ValueKey key = view.next_to_cross();
  const Tuning tuning = view.tuning(key.axis);
  const Bands bands = view.bands(key.axis);
  const AxisValue before = view.load(key);
  const Time time = now(world);
  const Course course = course_with_thoughts(view, key, before, tuning, time);
  const double felt = course.felt.at(time);
  const Position band = bands.covering(felt);
  const bool rose =
      before.band != no_band ? felt > bands[before.band].min() : course.felt.per_hour > 0;
  raise_crossing(world, view, key, before.band, band, rose,
                 cause_of_drift(Mind(view), key, course, tuning, rose));
  const bool same_pace = bands.pace(band) == bands.pace(before.band);
  store(view, key, {same_pace ? before.origin : Origin{course.own.at(time), time}, band}, tuning);
  reschedule(view);
}

}  // namespace mien::detail
