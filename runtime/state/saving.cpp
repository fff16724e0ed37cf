#include "runtime/state/saving.hpp"

#include <algorithm>
#include <utility>

#include "runtime/save_format/saved_names.hpp"
#include "runtime/state/drift.hpp"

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
  Link reversed = old_first;
  for (Link link = view.head().pairs; link != old_first;) {
    const Link next = std::exchange(view.storage.pairs[link].next, reversed);
    reversed = std::exchange(link, next);
  }
  view.head().pairs = reversed;
}

/// The rate that `rates` had chosen. Behavior chooses again before any time passes.
void restore_chosen_rate(const StateView& view, std::uint32_t axis, double rate) {
  const Link place = view.storage.varying > 0 ? view.storage.varying_places[axis] : Link();
  if (!place || view.chosen_rate(place.index()) == rate) return;
  with_new_rate(view, axis, [&] { view.chosen_rate(place.index()) = rate; });
}

/// Passes over a drift that does not lead to the loaded value, as after an edit of either.
void restore_drift(const StateView& view, ValueKey key, const Json& drift) {
  const blob::Axis& axis = view.axes[key.axis];
  const Time time = now(view.world);
  const Time ago = read_length(drift.item(1), never);
  const std::optional<double> from = drift.item(0).number();
  if (ago == Time::zero() || ago > time || !from || *from < axis.min() || *from > axis.max())
    return;
  restore_chosen_rate(view, key.axis, drift.item(2).number().value_or(0));

  const Tuning tuning = view.tuning(key.axis);
  const auto band = static_cast<Position>(drift.item(3).integer().value_or(view.load(key).band));
  if (band != no_band && band >= axis.bands().count()) return;
  const AxisValue restored{{*from, time - ago}, band};
  const DriftLine line = view.line(key.axis, restored, tuning);
  const auto is_held_at = [&](Time then) {
    return view.bands(key.axis).after_move(band, line.at(then), tuning.baseline) == band;
  };
  if (line.at(time) == view.current(key, tuning) &&
      (is_held_at(time) || is_held_at(time - Time(1)))) {
    store(view, key, restored, tuning);
  }
}

}  // namespace

// What was loaded for a broken axis is among the kept values.
bool holds_axis(const Catalog& catalog, Purpose purpose, std::uint32_t axis) {
  const blob::State& state = *content(catalog).state();
  const blob::Axis& authored = all(state.axes())[axis];
  if (authored.broken()) return false;
  return authored.saved() || purpose == Purpose::reload ||
         (purpose == Purpose::world_save && is_in_world_save(state, axis));
}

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

void AxesLoad::apply_values(World& world, const StateView& view, SaveKey part,
                            bool by_former_name) const {
  JsonStringRoom room;
  for (const JsonMember& member : members(part)) {
    const auto place = place_of(part, member.key, room);
    if (!place || place->by_former_name != by_former_name) continue;
    ValueKey key = key_for(view, place->axis, place->target);
    if (!place->target.empty() && !key.pair) {
      key.pair = *add_pair(world, view, place->axis, place->target);
    }
    const blob::Axis& axis = view.axes[key.axis];
    double value = member.value.number().value_or(0);
    if (has_rescalings(catalog_)) {
      value = rescaled(catalog_, Rescaled::axis, key.axis, saved_revision(save_, place->axis_name),
                       value);
    }
    value = std::clamp(value, axis.min(), axis.max()) + 0.0;
    store(view, key, {{value, now(world)}, view.bands(key.axis).covering(value)},
          view.tuning(axis));
  }
}

void AxesLoad::apply_bands(const StateView& view, SaveKey part) const {
  JsonStringRoom room;
  for (const JsonMember& member : members(part)) {
    const auto place = place_of(part, member.key, room);
    if (!place) continue;
    const ValueKey key = key_for(view, place->axis, place->target);
    if (!place->target.empty() && !key.pair) continue;
    const auto band = catalog_.find_band({key.axis}, member.value.content(room));
    if (!band) continue;
    const Tuning tuning = view.tuning(key.axis);
    const Origin origin = view.load(key).origin;
    const Position held = view.bands(key.axis).after_move(static_cast<Position>(band->position),
                                                          origin.value, tuning.baseline);
    store(view, key, {origin, held}, tuning);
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
  const StateView view(world, character);
  const bool is_whole = purpose_ != Purpose::character_save;
  if (is_whole) {
    drop_pairs(world, view);
  } else {
    drop_saved_pairs(world, view);
  }
  for (std::uint32_t axis = 0; axis < view.axes.size(); ++axis) {
    if (is_whole || view.axes[axis].saved()) return_to_baseline(view, axis);
  }
  const Link unsaved_pairs = view.head().pairs;
  const bool has_renames = content(catalog_).state()->former_names()->size() > 0 ||
                           content(catalog_).history() != nullptr;
  for (const SaveKey part : {SaveKey::values, SaveKey::live_values}) {
    // Where a save has both names, the current one wins.
    if (has_renames) apply_values(world, view, part, true);
    apply_values(world, view, part, false);
    apply_bands(view, part == SaveKey::values ? SaveKey::bands : SaveKey::live_bands);
  }
  restore_pair_order(view, unsaved_pairs);
  reschedule(view);
  apply_rates(world, character);
}

void AxesLoad::apply_drift(const StateView& view) const {
  if (members(SaveKey::drift).is(Json::Type::absent)) return;
  JsonStringRoom room;
  for (const JsonMember& member : members(SaveKey::drift)) {
    const auto place = place_of(SaveKey::drift, member.key, room);
    if (!place) continue;
    const ValueKey key = key_for(view, place->axis, place->target);
    if (place->target.empty() || key.pair) restore_drift(view, key, member.value);
  }
  reschedule(view);
}

}  // namespace mien::detail
