#include "runtime/saves/axes_load.hpp"

#include <algorithm>
#include <utility>

#include "runtime/saves/export.hpp"
#include "runtime/saves/saved_names.hpp"
#include "runtime/state/rates.hpp"

namespace mien::detail {
namespace {

/// The key has no pair if none has been written.
ValueKey key_for(const Mind& mind, std::uint32_t axis, std::string_view target) {
  if (target.empty()) return {axis};
  return {axis, find_pair(mind, axis, core(mind.world).names.find(mind.world.catalog(), target))};
}

/// Turns the pairs that have been added in front of `old_first` around. They then stand in the
/// save's order, so that saving again gives the same text.
void restore_pair_order(const Mind& mind, Link old_first) {
  Link reversed = old_first;
  for (Link link = mind.head().pairs; link != old_first;) {
    const Link next = std::exchange(mind.storage.pairs[link].next, reversed);
    reversed = std::exchange(link, next);
  }
  mind.head().pairs = reversed;
}

/// The rate that `rates` had chosen. Behavior chooses again before any time passes.
void restore_chosen_rate(const Mind& mind, std::uint32_t axis, double rate) {
  const Link place = mind.storage.varying > 0 ? mind.storage.varying_places[axis] : Link();
  if (!place || mind.chosen_rate(place.index()) == rate) return;
  with_new_rate(mind, axis, [&] { mind.chosen_rate(place.index()) = rate; });
}

/// Passes over a drift that does not lead to the loaded value, as after an edit of either.
void restore_drift(const Mind& mind, ValueKey key, const Json& drift) {
  const blob::Axis& axis = mind.axes[key.axis];
  const Time time = now(mind.world);
  const Time ago = read_length(drift.item(1), never);
  const std::optional<double> from = drift.item(0).number();
  if (ago == Time::zero() || ago > time || !from || *from < axis.min() || *from > axis.max())
    return;
  restore_chosen_rate(mind, key.axis, drift.item(2).number().value_or(0));

  const Tuning tuning = mind.tuning(key.axis);
  const auto band = static_cast<Position>(drift.item(3).integer().value_or(mind.load(key).band));
  if (band != no_band && band >= axis.bands().count()) return;
  const AxisValue restored{{*from, time - ago}, band};
  const Course course = mind.course(key.axis, restored, tuning);
  const auto is_held_at = [&](Time then) {
    return mind.bands(key.axis).after_move(band, course.at(then), tuning.baseline) == band;
  };
  if (course.at(time) == mind.current(key, tuning) &&
      (is_held_at(time) || is_held_at(time - Time(1)))) {
    store(mind, key, restored, tuning);
  }
}

}  // namespace

Json AxesLoad::members(SaveKey key) const {
  return key < SaveKey::live_values || purpose_ != Purpose::character_save ? save_[key] : Json();
}

std::uint32_t AxesLoad::find_axis(std::string_view name) const {
  const auto current = catalog_.find_axis(name);
  const std::uint32_t axis = current ? current->index : find_axis_by_former_name(catalog_, name);
  const blob::State& state = *content(catalog_).state();
  if (axis == nothing || !model_) return axis;
  return has_axis(state, all(state.characters())[model_.index()], axis) ? axis : nothing;
}

bool AxesLoad::takes_axis(const Json& key) const {
  JsonStringRoom room;
  const std::uint32_t axis = find_axis(key.content(room));
  return axis != nothing && holds_axis(catalog_, purpose_, axis);
}

auto AxesLoad::place_of(SaveKey part, const Json& key, JsonStringRoom& room) const
    -> std::optional<Place> {
  const std::string_view text = key.content(room);
  const std::size_t slash = std::min(text.find('/'), text.size());
  Place place{.axis_name = {text.data(), slash}};
  place.axis = find_axis(place.axis_name);
  if (place.axis == nothing || !holds_axis(catalog_, purpose_, place.axis)) return std::nullopt;

  const blob::Axis& axis = all(content(catalog_).state()->axes())[place.axis];
  // It was kept from a time when the axis was saved, and stays so.
  const bool is_stale = part < SaveKey::live_values && !axis.saved() &&
                        !members(SaveKey::live_values)[text].is(Json::Type::absent);
  if (is_stale) return std::nullopt;
  place.by_former_name = Texts(catalog_)[axis.name()] != place.axis_name;
  if (axis.kind() != blob::AxisKind::relationship) {
    return slash == text.size() ? std::optional(place) : std::nullopt;
  }
  if (slash + 1 >= text.size()) return std::nullopt;
  const std::string_view target(text.data() + slash + 1, text.size() - slash - 1);
  place.target = current_name(catalog_, Named::target, target);
  place.by_former_name = place.by_former_name || place.target != target;
  return place;
}

std::uint64_t AxesLoad::keep_the_rest(KeptWriter& kept) const {
  constexpr std::array<std::pair<SaveKey, Section>, 4> parts{
      {{SaveKey::values, Section::values},
       {SaveKey::bands, Section::bands},
       {SaveKey::live_values, Section::live_values},
       {SaveKey::live_bands, Section::live_bands}}};
  std::uint64_t pairs = 0;
  JsonStringRoom room;
  for (const auto& [key, section] : parts) {
    for (const JsonMember& member : members(key)) {
      const auto place = place_of(key, member.key, room);
      if (!place) kept.add(section, member);
      const bool is_value = key == SaveKey::values || key == SaveKey::live_values;
      if (place && is_value && !place->target.empty()) ++pairs;
    }
  }
  return pairs;
}

std::uint64_t AxesLoad::rate_count() const {
  return members(SaveKey::live_rates).size();
}

void AxesLoad::list_names(HeldNames& names) const {
  JsonStringRoom room;
  for (const SaveKey part : {SaveKey::values, SaveKey::live_values}) {
    for (const JsonMember& member : members(part)) {
      if (member.key.content(room).find('/') == std::string_view::npos) continue;
      if (const auto place = place_of(part, member.key, room)) names.list(place->target);
    }
  }
}

void AxesLoad::apply_values(World& world, const Mind& mind, SaveKey part,
                            bool by_former_name) const {
  JsonStringRoom room;
  for (const JsonMember& member : members(part)) {
    const auto place = place_of(part, member.key, room);
    if (!place || place->by_former_name != by_former_name) continue;
    ValueKey key = key_for(mind, place->axis, place->target);
    if (!place->target.empty() && !key.pair) {
      key.pair = *add_pair(world, mind, place->axis, place->target);
    }
    const blob::Axis& axis = mind.axes[key.axis];
    double value = member.value.number().value_or(0);
    if (has_rescalings(catalog_)) {
      value = rescaled(catalog_, Rescaled::axis, key.axis, saved_revision(save_, place->axis_name),
                       value);
    }
    value = std::clamp(value, axis.min(), axis.max()) + 0.0;
    store(mind, key, {{value, now(world)}, mind.bands(key.axis).covering(value)},
          mind.tuning(axis));
  }
}

void AxesLoad::apply_bands(const Mind& mind, SaveKey part) const {
  JsonStringRoom room;
  for (const JsonMember& member : members(part)) {
    const auto place = place_of(part, member.key, room);
    if (!place) continue;
    const ValueKey key = key_for(mind, place->axis, place->target);
    if (!place->target.empty() && !key.pair) continue;
    const auto band = catalog_.find_band({key.axis}, member.value.content(room));
    if (!band) continue;
    const Tuning tuning = mind.tuning(key.axis);
    const Origin origin = mind.load(key).origin;
    const Position held = mind.bands(key.axis).after_move(static_cast<Position>(band->position),
                                                          origin.value, tuning.baseline);
    store(mind, key, {origin, held}, tuning);
  }
}

// A rate lapses if the axis no longer takes it, or has been rescaled.
void AxesLoad::apply_rates(World& world, std::uint32_t character) const {
  JsonStringRoom room;
  for (const JsonMember& member : members(SaveKey::live_rates)) {
    const std::string_view name = member.key.content(room);
    const std::uint32_t axis = find_axis(name);
    if (axis == nothing ||
        saved_revision(save_, name) < revision_of(catalog_, Rescaled::axis, axis))
      continue;
    (void)set_rate(world, core(world).handle(character), AxisId{axis},
                   member.value.number().value_or(0));
  }
}

void AxesLoad::apply(World& world, std::uint32_t character) const {
  const Mind mind(world, character);
  const bool is_whole = purpose_ != Purpose::character_save;
  if (is_whole) {
    drop_pairs(world, mind);
  } else {
    drop_saved_pairs(world, mind);
  }
  for (std::uint32_t axis = 0; axis < mind.axes.size(); ++axis) {
    if (is_whole || mind.axes[axis].saved()) return_to_baseline(mind, axis);
  }
  const Link unsaved_pairs = mind.head().pairs;
  const bool has_renames = content(catalog_).state()->former_names()->size() > 0 ||
                           content(catalog_).history() != nullptr;
  for (const SaveKey part : {SaveKey::values, SaveKey::live_values}) {
    // Where a save has both names, the current one wins.
    if (has_renames) apply_values(world, mind, part, true);
    apply_values(world, mind, part, false);
    apply_bands(mind, part == SaveKey::values ? SaveKey::bands : SaveKey::live_bands);
  }
  restore_pair_order(mind, unsaved_pairs);
  reschedule(mind);
  apply_rates(world, character);
}

void AxesLoad::apply_drift(const Mind& mind) const {
  if (members(SaveKey::drift).is(Json::Type::absent)) return;
  JsonStringRoom room;
  for (const JsonMember& member : members(SaveKey::drift)) {
    const auto place = place_of(SaveKey::drift, member.key, room);
    if (!place) continue;
    const ValueKey key = key_for(mind, place->axis, place->target);
    if (place->target.empty() || key.pair) restore_drift(mind, key, member.value);
  }
  reschedule(mind);
}

}  // namespace mien::detail
