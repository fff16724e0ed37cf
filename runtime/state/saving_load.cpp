#include "runtime/state/saving.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "runtime/state/drift.hpp"
#include "runtime/state/saved_places.hpp"
#include "runtime/state/starts.hpp"
#include "runtime/world/recording.hpp"

// The loading half of the state layer's saving.

namespace mien::detail {
namespace {

/// The key has no pair if none has been written.
ValueKey key_for(const StateView& view, std::uint32_t axis, std::string_view target) {
  if (target.empty()) return {axis};
  return {axis, find_pair(view, axis, core(view.world).names.find(view.world.catalog(), target))};
}

/// Turns the pairs that have been added in front of `old_first` around. They then stand in the
/// save's order, so that saving again gives the same text.
void restore_pair_order(const StateView& view, Link old_first) {
  Link link = std::exchange(view.head().pairs, old_first);
  while (link != old_first)
    push_front(view.storage.pairs, view.head().pairs,
               std::exchange(link, view.storage.pairs[link].next));
}

/// store(), but it leaves the crossing to find_crossings() if that is to come.
inline void store_loaded(const StateView& view, ValueKey key, Origin origin, Position band) {
  if (key.pair || !core(view.world).is_respawning) {
    store(view, key, {origin, band}, view.tuning(key.axis));
    return;
  }
  view.origins()[key.axis] = origin;
  view.held()[key.axis] = band;
}

/// put_value(), in the same way.
inline void put_loaded(const StateView& view, ValueKey key, double own) {
  const double felt =
      view.overlay() != nullptr ? view.felt_at(own, key, view.tuning(key.axis)) : own;
  store_loaded(view, key, {own, now(view.world)}, view.bands(key.axis).covering(felt));
}

/// The rate that `rates` had chosen. Behavior chooses again before any time passes.
void restore_chosen_rate(const StateView& view, std::uint32_t axis, Json saved) {
  const Link place = view.storage.varying > 0 ? view.storage.varying_places[axis] : Link();
  if (!place) return;
  const double rate = saved.number_or(0);
  if (view.chosen_rate(place.index()) == rate) return;
  with_new_rate(view, axis, [&] { view.chosen_rate(place.index()) = rate; });
}

/// Passes over a drift that does not lead to the loaded value, as after an edit of either.
void restore_drift(const StateView& view, ValueKey key, const Json& saved) {
  const auto drift = saved.items<4>();
  const blob::Axis& axis = view.axes[key.axis];
  const Time time = now(view.world);
  const Time ago = read_length(drift[1], never);
  const double from = drift[0].number_or(std::numeric_limits<double>::infinity());
  if (ago == Time::zero() || ago > time || from < axis.min() || from > axis.max()) return;
  restore_chosen_rate(view, key.axis, drift[2]);

  const Tuning tuning = view.tuning(key.axis);
  const AxisValue loaded = view.load(key);
  const auto band = static_cast<Position>(drift[3].integer_or(loaded.band));
  if (band != no_band && band >= axis.bands().count()) return;
  const AxisValue restored{{from + 0.0, time - ago}, band};
  // The band may be one whose crossing is due.
  for (const Time then : {time, time - Time(1)}) {
    const Course course = view.course(key, restored, tuning, then);
    if (then == time && course.own.at(time) != loaded.origin.value) return;
    if (view.bands(key.axis).after_move(band, course.felt.at(then), tuning.baseline) == band) {
      return store_loaded(view, key, restored.origin, band);
    }
  }
}

void put_at_baseline(const StateView& view, std::uint32_t axis) {
  const double baseline = view.tuning(axis).baseline;
  if (view.axes[axis].broken())
    return store_loaded(view, {axis}, {baseline, now(view.world)}, no_band);
  put_loaded(view, {axis}, baseline);
}

// A save has a value for nearly every axis. So an axis is only marked as having none, by an origin
// at `never`, and is put at its baseline if it still has none when one is needed.

void clear_value(const StateView& view, std::uint32_t axis) {
  view.hints()[axis] = hint_for(never);
  if (!view.has_axis(axis)) return;
  view.origins()[axis].time = never;
  // Its pairs start from it.
  if (view.is_relationship(axis)) put_at_baseline(view, axis);
}

void fill_if_clear(const StateView& view, std::uint32_t axis) {
  if (view.origins()[axis].time == never) put_at_baseline(view, axis);
}

void apply_values(const Load& load, SavedPlaces& places, World& world, const StateView& view,
                  const SaveKey& part, bool by_former_name) {
  const bool may_be_rescaled = has_rescalings(load.catalog);
  for (const JsonMember& member : members_of(load, part)) {
    const SavedPlace* place = places.of(part, member.key);
    if (place == nullptr || place->by_former_name != by_former_name) continue;
    ValueKey key = key_for(view, place->axis, place->target);
    if (!place->target.empty() && !key.pair) {
      key.pair = *add_pair(world, view, place->axis, place->target);
    }
    const blob::Axis& axis = view.axes[key.axis];
    double value = member.value.number_or(0);
    if (may_be_rescaled) {
      value = rescaled(load.catalog, Rescaled::axis, key.axis,
                       saved_revision(load.save, place->axis_name), value);
    }
    put_loaded(view, key, std::clamp(value, axis.min(), axis.max()) + 0.0);
  }
}

void apply_bands(const Load& load, SavedPlaces& places, const StateView& view,
                 const SaveKey& part) {
  JsonStringRoom room;
  for (const JsonMember& member : members_of(load, part)) {
    const SavedPlace* place = places.of(part, member.key);
    if (place == nullptr) continue;
    const ValueKey key = key_for(view, place->axis, place->target);
    if (!place->target.empty() && !key.pair) continue;
    const auto band = load.catalog.find_band({key.axis}, member.value.content(room));
    if (!band) continue;
    fill_if_clear(view, key.axis);
    const Tuning tuning = view.tuning(key.axis);
    const Origin origin = view.load(key).origin;
    const Position held = view.bands(key.axis).after_move(
        static_cast<Position>(band->position), view.felt_value(key, tuning), tuning.baseline);
    store_loaded(view, key, origin, held);
  }
}

void apply_unwritten(const Load& load, SavedPlaces& places, const StateView& view) {
  for (const JsonMember& member : load.save[unwritten_key]) {
    const SavedPlace* place = places.of(unwritten_key, member.key);
    const Link pair = place != nullptr ? key_for(view, place->axis, place->target).pair : Link();
    if (pair) view.storage.pairs[pair].is_unwritten = read_flag(member.value);
  }
}

/// A pair that a save could hold and does not has been forgotten, so it does not start anew.
bool starts_anew(const Load& load, const blob::AxisStart& start) {
  if (load.save.object().is(Json::Type::absent)) return true;
  const bool is_held = holds_axis(*content(load.catalog).state(), load.purpose, start.axis());
  return is_held ? start.target() == 0 : load.purpose != Purpose::character_save;
}

// A rate lapses if the axis no longer takes it, or has been rescaled.
void apply_rates(const Load& load, World& world, std::uint32_t character) {
  JsonStringRoom room;
  for (const JsonMember& member : members_of(load, live_rates_key)) {
    const std::string_view name = member.key.content(room);
    const std::uint32_t axis = SavedPlaces(load).axis_named(name);
    if (axis == nothing ||
        saved_revision(load.save, name) < revision_of(load.catalog, Rescaled::axis, axis))
      continue;
    World loading = unrecorded(world);
    (void)set_rate(loading, core(world).handle(character), AxisId{axis}, member.value.number_or(0));
  }
}

}  // namespace

bool takes_axis(const Load& load, const Json& key) {
  JsonStringRoom room;
  const std::uint32_t axis = SavedPlaces(load).axis_named(key.content(room));
  return axis != nothing && holds_axis(*content(load.catalog).state(), load.purpose, axis);
}

void count_needed_by_state(const Load& load, KeptWriter& kept, Room& needed) {
  SavedPlaces places(load);
  for (const SaveKey* key : {&values_key, &bands_key, &live_values_key, &live_bands_key}) {
    for (const JsonMember& member : members_of(load, *key)) {
      const SavedPlace* place = places.of(*key, member.key);
      if (place == nullptr) kept.add(*key, member);
      const bool is_value = key == &values_key || key == &live_values_key;
      if (place != nullptr && is_value && !place->target.empty()) ++needed.pairs;
    }
  }
  for (const blob::AxisStart& start : starts_of(load.catalog, load.model)) {
    if (start.target() != 0 && starts_anew(load, start)) ++needed.pairs;
  }
  needed.rates += members_of(load, live_rates_key).size();
}

void count_freed_by_state(const World& world, std::uint32_t character, Purpose purpose,
                          bool is_removed, Room& freed) {
  const StateView view(world, character);
  each_value(view, [&](ValueKey key) {
    if (key.pair && (purpose != Purpose::character_save || view.axes[key.axis].saved()))
      ++freed.pairs;
  });
  if (!is_removed) return;
  for (Link rate = view.head().rates; rate; rate = view.storage.rates[rate].next) ++freed.rates;
}

void count_unused_by_state(const World& world, Room& unused) {
  unused.pairs += state_storage(world).pairs.room();
  unused.rates += state_storage(world).rates.room();
}

void list_names_of_state(const Load& load, HeldNames& names) {
  SavedPlaces places(load);
  for (const SaveKey* part : {&values_key, &live_values_key}) {
    if (!members_of(load, *part).may_have_key("/")) continue;
    for (const JsonMember& member : members_of(load, *part)) {
      if (const SavedPlace* place = places.of(*part, member.key)) names.list(place->target);
    }
  }
}

void apply_state(const Load& load, World& world, std::uint32_t character) {
  const StateView view(world, character);
  const bool is_whole = load.purpose != Purpose::character_save;
  if (is_whole) {
    drop_pairs(world, view);
  } else {
    drop_saved_pairs(world, view);
  }
  for (std::uint32_t axis = 0; axis < view.axes.size(); ++axis) {
    if (is_whole || view.axes[axis].saved()) clear_value(view, axis);
  }
  for (const blob::AxisStart& start : starts_of(view)) {
    if (starts_anew(load, start)) apply_start(world, view, start);
  }
  SavedPlaces places(load);
  const Link unsaved_pairs = view.head().pairs;
  const bool has_renames = content(load.catalog).state()->former_names()->size() > 0 ||
                           content(load.catalog).history() != nullptr;
  for (const SaveKey* part : {&values_key, &live_values_key}) {
    // Where a save has both names, the current one wins.
    if (has_renames) apply_values(load, places, world, view, *part, true);
    apply_values(load, places, world, view, *part, false);
    apply_bands(load, places, view, is_live(*part) ? live_bands_key : bands_key);
  }
  for (std::uint32_t axis = 0; axis < view.axes.size(); ++axis) fill_if_clear(view, axis);
  apply_unwritten(load, places, view);
  restore_pair_order(view, unsaved_pairs);
  if (!core(world).is_respawning) reschedule(view);
  apply_rates(load, world, character);
}

void apply_drift(const Load& load, World& world, std::uint32_t character) {
  if (members_of(load, drift_key).is(Json::Type::absent)) return;
  const StateView view(world, character);
  SavedPlaces places(load);
  for (const JsonMember& member : members_of(load, drift_key)) {
    const SavedPlace* place = places.of(drift_key, member.key);
    if (place == nullptr) continue;
    const ValueKey key = key_for(view, place->axis, place->target);
    if (place->target.empty() || key.pair) restore_drift(view, key, member.value);
  }
  if (!core(world).is_respawning) reschedule(view);
}

void find_crossings(World& world, std::uint32_t character) {
  const StateView view(world, character);
  std::fill_n(view.hints(), view.axes.size(), hint_for(never));
  reschedule(view);
  for (std::uint32_t axis = 0; axis < view.axes.size(); ++axis) {
    if (!view.has_axis(axis) || view.is_relationship(axis)) continue;
    const Tuning tuning = view.tuning(axis);
    // All but a need head for the baseline, where most are, and stay.
    if (view.origins()[axis].value != tuning.baseline ||
        view.axes[axis].kind() == blob::AxisKind::need || view.overlay() != nullptr) {
      store_and_schedule(view, {axis}, view.load({axis}), tuning);
    }
  }
}

void reorder_state(World& world, std::uint32_t character) {
  reschedule(StateView(world, character));
}

}  // namespace mien::detail
