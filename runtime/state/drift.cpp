#include "runtime/state/drift.hpp"

#include <algorithm>

#include "runtime/state/pairs.hpp"

namespace mien::detail {
namespace {

/// From now on, now included.
Time next_crossing(const Mind& mind, std::uint32_t axis, const AxisValue& value,
                   const Tuning& tuning) {
  const Course course = mind.course(axis, value, tuning);
  if (course.per_hour == 0) return never;
  const Bands bands = mind.bands(axis);
  Time time = core(mind.world).now;
  if (value.band != no_band) return course.leaves(bands.hold(value.band, tuning.baseline), time);
  // A band can be so narrow that no microsecond falls in it.
  while (time != never && bands.covering(course.at(time)) == no_band) {
    time = course.leaves(bands.gap_around(course.at(time)), time);
  }
  return time;
}

/// Crossings of one instant go by catalog order and then by target, whatever was written first.
bool goes_first(const Mind& mind, ValueKey a, ValueKey b) {
  return a.axis != b.axis ? a.axis < b.axis : target_text(mind, a) < target_text(mind, b);
}

void schedule(const Mind& mind, ValueKey key, Time due) {
  mind.head().next_to_cross = key;
  const std::uint32_t order = core(mind.world).characters[mind.character].spawn_order;
  mind.storage.schedule.set(mind.character, order, due);
}

void each_hint(const Mind& mind, const auto& visit) {
  const DueHint* hints = mind.hints();
  for (std::uint32_t axis = 0; axis < mind.axes.size(); ++axis) visit(ValueKey{axis}, hints[axis]);
  for (Link link = mind.head().pairs; link; link = mind.storage.pairs[link].next) {
    const PairValue& pair = mind.storage.pairs[link];
    visit(ValueKey{pair.axis, link}, pair.hint);
  }
}

}  // namespace

Time store(const Mind& mind, ValueKey key, const AxisValue& value, const Tuning& tuning) {
  const Time due = next_crossing(mind, key.axis, value, tuning);
  if (key.pair) {
    PairValue& pair = mind.storage.pairs[key.pair];
    pair.origin = value.origin;
    pair.band = value.band;
    pair.hint = hint_for(due);
  } else {
    mind.origins()[key.axis] = value.origin;
    mind.held()[key.axis] = value.band;
    mind.hints()[key.axis] = hint_for(due);
  }
  return due;
}

void reschedule(const Mind& mind) {
  DueHint least = hint_for(never);
  each_hint(mind, [&](ValueKey, DueHint hint) { least = std::min(least, hint); });
  if (least == hint_for(never)) return mind.storage.schedule.cancel(mind.character);

  ValueKey first{};
  Time earliest = never;
  each_hint(mind, [&](ValueKey key, DueHint hint) {
    if (hint != least) return;
    const Time due = next_crossing(mind, key.axis, mind.load(key), mind.tuning(key.axis));
    if (due < earliest || (due == earliest && goes_first(mind, key, first))) {
      first = key;
      earliest = due;
    }
  });
  schedule(mind, first, earliest);
}

void store_and_schedule(const Mind& mind, ValueKey key, const AxisValue& value,
                        const Tuning& tuning) {
  const Time due = store(mind, key, value, tuning);
  const Time scheduled = mind.storage.schedule.due(mind.character);
  if (due < scheduled) {
    schedule(mind, key, due);
  } else if (scheduled != never && (due == scheduled || key == mind.head().next_to_cross)) {
    reschedule(mind);
  }
}

void return_to_baseline(const Mind& mind, std::uint32_t axis) {
  mind.hints()[axis] = hint_for(never);
  if (!mind.has_axis(axis)) return;
  const Tuning tuning = mind.tuning(axis);
  const Position home =
      mind.axes[axis].broken() ? no_band : mind.bands(axis).covering(tuning.baseline);
  store(mind, {axis}, {{tuning.baseline, core(mind.world).now}, home}, tuning);
}

void start_at_baselines(const Mind& mind) {
  for (std::uint32_t axis = 0; axis < mind.axes.size(); ++axis) return_to_baseline(mind, axis);
  reschedule(mind);
}

void raise_crossing(World& world, const Mind& mind, ValueKey key, Position from, Position to,
                    bool rose, std::string_view reason) {
  Core& state = core(world);
  const bool up = from != no_band && to != no_band ? to > from : rose;
  state.events.push(state.now, state.handle(mind.character),
                    {.axis = {key.axis},
                     .from = band_id(key.axis, from),
                     .to = band_id(key.axis, to),
                     .direction = up ? Direction::up : Direction::down,
                     .target = target_text(mind, key),
                     .reason = reason});
  if (const Listener* behavior = listener(world)) {
    behavior->crossed(world, mind.character, band_id(key.axis, to), target_text(mind, key));
  }
}

void cross(World& world, const Mind& mind) {
  const ValueKey key = mind.head().next_to_cross;
  const Tuning tuning = mind.tuning(key.axis);
  const Bands bands = mind.bands(key.axis);
  const AxisValue before = mind.load(key);
  const Course course = mind.course(key.axis, before, tuning);
  const Origin here{course.at(core(world).now), core(world).now};

  const Position band = bands.covering(here.value);
  const bool same_pace = bands.pace(band) == bands.pace(before.band);
  raise_crossing(world, mind, key, before.band, band, course.per_hour > 0, drift_reason);
  store(mind, key, {same_pace ? before.origin : here, band}, tuning);
  reschedule(mind);
}

}  // namespace mien::detail
