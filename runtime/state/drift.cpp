#include "runtime/state/drift.hpp"

#include <algorithm>

#include "runtime/state/pairs.hpp"

namespace mien::detail {
namespace {

/// The time of the next crossing, which may be now.
Time next_crossing(const StateView& view, ValueKey key, const AxisValue& value,
                   const Tuning& tuning) {
  if (const Overlay* thoughts = view.overlay()) [[unlikely]]
    return thoughts->next_crossing(view, key, value, tuning);
  const DriftLine line = view.line(key.axis, value, tuning);
  if (line.per_hour == 0) return never;
  return crossing_along(line, view.bands(key.axis), value.band, tuning.baseline,
                        core(view.world).now);
}

void schedule(const StateView& view, std::uint32_t axis, Time due) {
  view.head().next_axis = axis;
  const std::uint32_t order = core(view.world).characters[view.character].spawn_order;
  view.storage.schedule.set(view.character, order, due);
}

}  // namespace

Time store(const StateView& view, ValueKey key, const AxisValue& value, const Tuning& tuning) {
  const Time due = next_crossing(view, key, value, tuning);
  if (key.pair) {
    PairValue& pair = view.storage.pairs[key.pair];
    pair.origin = value.origin;
    pair.band = value.band;
    set_due(view, key.pair, due);
  } else {
    view.origins()[key.axis] = value.origin;
    view.held()[key.axis] = value.band;
    view.hints()[key.axis] = hint_for(view.is_relationship(key.axis) ? never : due);
  }
  return due;
}

void reschedule(const StateView& view) {
  const std::span<const DueHint> hints(view.hints(), view.axes.size());
  DueHint least = hint_for(never);
  for (const DueHint hint : hints) least = std::min(least, hint);
  std::uint32_t first = 0;
  Time earliest = never;
  if (const Link pair = view.head().next_pair) {
    first = view.storage.pairs[pair].axis;
    earliest = view.storage.pairs[pair].due;
    // Its event will copy the name.
    const Names& names = core(view.world).names;
    const Link target = view.storage.pairs[pair].target;
    prefetch(&names.entries()[target], sizeof names.entries()[target]);
    prefetch(names.text(view.world.catalog(), target).data(), 1);
  }
  const bool may_be_own = least != hint_for(never) && least <= hint_for(earliest);
  for (std::uint32_t axis = 0; may_be_own && axis < hints.size(); ++axis) {
    if (hints[axis] != least) continue;
    const Time due = next_crossing(view, {axis}, view.load({axis}), view.tuning(axis));
    // Crossings of one instant go by catalog order.
    if (due < earliest || (due == earliest && axis < first)) {
      first = axis;
      earliest = due;
    }
  }
  schedule(view, first, earliest);
}

void store_and_schedule(const StateView& view, ValueKey key, const AxisValue& value,
                        const Tuning& tuning) {
  const Time due = store(view, key, value, tuning);
  const Time scheduled = view.storage.schedule.due(view.character);
  if (due < scheduled) {
    schedule(view, key.axis, due);
  } else if (scheduled != never && (due == scheduled || key.axis == view.head().next_axis)) {
    reschedule(view);
  }
}

void store_again(const StateView& view, std::uint32_t axis, bool from_now) {
  const Tuning tuning = view.tuning(axis);
  each_value(view, axis, [&](ValueKey key) {
    AxisValue value = view.load(key);
    if (from_now) value.origin = {view.own_value(key, tuning), core(view.world).now};
    store(view, key, value, tuning);
  });
}

void return_to_baseline(const StateView& view, std::uint32_t axis) {
  view.hints()[axis] = hint_for(never);
  if (!view.has_axis(axis)) return;
  const Tuning tuning = view.tuning(axis);
  const Position home =
      view.axes[axis].broken() ? no_band : view.bands(axis).covering(tuning.baseline);
  store(view, {axis}, {{tuning.baseline, core(view.world).now}, home}, tuning);
}

void start_at_baselines(const StateView& view) {
  for (std::uint32_t axis = 0; axis < view.axes.size(); ++axis) return_to_baseline(view, axis);
  reschedule(view);
}

void raise_crossing(World& world, const StateView& view, ValueKey key, Position from, Position to,
                    bool rose, std::string_view reason) {
  Core& state = core(world);
  const bool up = from != no_band && to != no_band ? to > from : rose;
  state.events.push(state.now, state.handle(view.character),
                    {.axis = {key.axis},
                     .from = band_id(key.axis, from),
                     .to = band_id(key.axis, to),
                     .direction = up ? Direction::up : Direction::down,
                     .target = target_text(view, key),
                     .reason = reason});
  if (const Listener* behavior = listener(world)) {
    behavior->crossed(world, view.character, band_id(key.axis, to), target_text(view, key));
  }
}

void cross(World& world, const StateView& view) {
  if (const Overlay* thoughts = view.overlay()) [[unlikely]]
    return thoughts->cross(world, view);
  const ValueKey key = view.next_to_cross();
  const Tuning tuning = view.tuning(key.axis);
  const Bands bands = view.bands(key.axis);
  const AxisValue before = view.load(key);
  const DriftLine line = view.line(key.axis, before, tuning);
  const Origin here{line.at(core(world).now), core(world).now};

  const Position band = bands.covering(here.value);
  const bool same_pace = bands.pace(band) == bands.pace(before.band);
  raise_crossing(world, view, key, before.band, band, line.per_hour > 0, drift_reason);
  store(view, key, {same_pace ? before.origin : here, band}, tuning);
  reschedule(view);
}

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
