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

/// Crossings of one instant go by catalog order and then by target, whatever was written first.
bool goes_first(const StateView& view, ValueKey a, ValueKey b) {
  return a.axis != b.axis ? a.axis < b.axis : target_text(view, a) < target_text(view, b);
}

void schedule(const StateView& view, ValueKey key, Time due) {
  view.head().next_to_cross = key;
  const std::uint32_t order = core(view.world).characters[view.character].spawn_order;
  view.storage.schedule.set(view.character, order, due);
}

void each_hint(const StateView& view, const auto& visit) {
  const DueHint* hints = view.hints();
  for (std::uint32_t axis = 0; axis < view.axes.size(); ++axis) visit(ValueKey{axis}, hints[axis]);
  for (Link link = view.head().pairs; link; link = view.storage.pairs[link].next) {
    const PairValue& pair = view.storage.pairs[link];
    visit(ValueKey{pair.axis, link}, pair.hint);
  }
}

}  // namespace

Time store(const StateView& view, ValueKey key, const AxisValue& value, const Tuning& tuning) {
  const Time due = next_crossing(view, key, value, tuning);
  if (key.pair) {
    PairValue& pair = view.storage.pairs[key.pair];
    pair.origin = value.origin;
    pair.band = value.band;
    pair.hint = hint_for(due);
  } else {
    view.origins()[key.axis] = value.origin;
    view.held()[key.axis] = value.band;
    view.hints()[key.axis] = hint_for(due);
  }
  return due;
}

void reschedule(const StateView& view) {
  DueHint least = hint_for(never);
  each_hint(view, [&](ValueKey, DueHint hint) { least = std::min(least, hint); });
  if (least == hint_for(never)) return view.storage.schedule.cancel(view.character);

  ValueKey first{};
  Time earliest = never;
  each_hint(view, [&](ValueKey key, DueHint hint) {
    if (hint != least) return;
    const Time due = next_crossing(view, key, view.load(key), view.tuning(key.axis));
    if (due < earliest || (due == earliest && goes_first(view, key, first))) {
      first = key;
      earliest = due;
    }
  });
  schedule(view, first, earliest);
}

void store_and_schedule(const StateView& view, ValueKey key, const AxisValue& value,
                        const Tuning& tuning) {
  const Time due = store(view, key, value, tuning);
  const Time scheduled = view.storage.schedule.due(view.character);
  if (due < scheduled) {
    schedule(view, key, due);
  } else if (scheduled != never && (due == scheduled || key == view.head().next_to_cross)) {
    reschedule(view);
  }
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
  const ValueKey key = view.head().next_to_cross;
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
