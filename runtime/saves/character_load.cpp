#include "runtime/saves/character_load.hpp"

#include <algorithm>
#include <utility>

#include "runtime/saves/format.hpp"
#include "runtime/state/drift.hpp"
#include "runtime/state/pairs.hpp"

namespace mien::detail {
namespace {

bool model_has_axis(const blob::State& state, Link model, std::uint32_t axis) {
  return !model || has_axis(state, all(state.characters())[model.index()], axis);
}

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

}  // namespace

Room room_held_by(const World& world, std::uint32_t character) {
  const Mind mind(world, character);
  Room room{.kept_bytes = Attic::footprint(core(world).kept.text(character).size())};
  each_value(mind, [&](ValueKey key) {
    if (key.pair && mind.axes[key.axis].saved()) ++room.pairs;
  });
  return room;
}

Status check_room(const World& world, const Room& needed, const Room& freed) {
  if (needed.pairs > state_storage(world).pairs.room() + freed.pairs) return Status::pairs_full;
  const bool fits = needed.kept_bytes <= core(world).kept.room() + freed.kept_bytes;
  return fits ? Status::ok : Status::kept_full;
}

Json CharacterLoad::members(SaveKey key) const {
  return key < SaveKey::live_values || is_reload_ ? save_[key] : Json();
}

std::uint32_t CharacterLoad::find_axis(std::string_view name, bool& by_former_name) const {
  const auto current = catalog_.find_axis(name);
  by_former_name = !current;
  const std::uint32_t axis = current ? current->index : find_axis_by_former_name(catalog_, name);
  return axis != nothing && model_has_axis(*content(catalog_).state(), model_, axis) ? axis
                                                                                     : nothing;
}

auto CharacterLoad::place_of(const Json& key, JsonStringRoom& room) const -> std::optional<Place> {
  const std::string_view text = key.content(room);
  const std::size_t slash = std::min(text.find('/'), text.size());
  Place place{};
  place.axis = find_axis({text.data(), slash}, place.by_former_name);
  if (place.axis == nothing) return std::nullopt;

  const blob::Axis& axis = all(content(catalog_).state()->axes())[place.axis];
  if (axis.broken() || !(axis.saved() || is_reload_)) return std::nullopt;
  if (axis.kind() != blob::AxisKind::relationship) {
    return slash == text.size() ? std::optional(place) : std::nullopt;
  }
  if (slash + 1 >= text.size()) return std::nullopt;
  place.target = {text.data() + slash + 1, text.size() - slash - 1};
  return place;
}

Room CharacterLoad::keep_the_rest(KeptWriter kept) const {
  constexpr std::array<std::pair<SaveKey, Section>, 4> parts{
      {{SaveKey::values, Section::values},
       {SaveKey::bands, Section::bands},
       {SaveKey::live_values, Section::live_values},
       {SaveKey::live_bands, Section::live_bands}}};
  Room needed;
  JsonStringRoom room;
  for (const auto& [key, section] : parts) {
    for (const JsonMember& member : members(key)) {
      const auto place = place_of(member.key, room);
      if (!place) kept.add(section, member);
      const bool is_value = key == SaveKey::values || key == SaveKey::live_values;
      if (place && is_value && !place->target.empty()) ++needed.pairs;
    }
  }
  facts().keep_the_rest(kept);
  behavior().keep_the_rest(kept);
  kept.add_other_keys(save_);
  needed.kept_bytes = kept.finish();
  return needed;
}

Room CharacterLoad::room() const {
  const Room needed = keep_the_rest(KeptWriter());
  return {needed.pairs, Attic::footprint(static_cast<std::size_t>(needed.kept_bytes))};
}

void CharacterLoad::list_names(HeldNames& names) const {
  JsonStringRoom room;
  for (const SaveKey part : {SaveKey::values, SaveKey::live_values}) {
    for (const JsonMember& member : members(part)) {
      if (member.key.content(room).find('/') == std::string_view::npos) continue;
      if (const auto place = place_of(member.key, room)) names.list(place->target);
    }
  }
  facts().list_names(names);
  behavior().list_names(names);
}

void CharacterLoad::apply_values(World& world, const Mind& mind, SaveKey part,
                                 bool by_former_name) const {
  JsonStringRoom room;
  for (const JsonMember& member : members(part)) {
    const auto place = place_of(member.key, room);
    if (!place || place->by_former_name != by_former_name) continue;
    ValueKey key = key_for(mind, place->axis, place->target);
    if (!place->target.empty() && !key.pair) {
      key.pair = *add_pair(world, mind, place->axis, place->target);
    }
    const blob::Axis& axis = mind.axes[key.axis];
    const double value =
        std::clamp(member.value.number().value_or(0), axis.min(), axis.max()) + 0.0;
    store(mind, key, {{value, now(world)}, mind.bands(key.axis).covering(value)},
          mind.tuning(axis));
  }
}

void CharacterLoad::apply_bands(const Mind& mind, SaveKey part) const {
  JsonStringRoom room;
  for (const JsonMember& member : members(part)) {
    const auto place = place_of(member.key, room);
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

void CharacterLoad::apply_rates(World& world, std::uint32_t character) const {
  JsonStringRoom room;
  for (const JsonMember& member : members(SaveKey::live_rates)) {
    bool by_former_name = false;
    const AxisId axis{find_axis(member.key.content(room), by_former_name)};
    // A rate that the axis no longer takes lapses.
    (void)set_rate(world, core(world).handle(character), axis, member.value.number().value_or(0));
  }
}

void CharacterLoad::apply(World& world, std::uint32_t character, KeptNames& names) const {
  const Mind mind(world, character);
  drop_saved_pairs(world, mind);
  for (std::uint32_t axis = 0; axis < mind.axes.size(); ++axis) {
    if (mind.axes[axis].saved()) return_to_baseline(mind, axis);
  }
  const Link unsaved_pairs = mind.head().pairs;
  const bool has_renames = content(catalog_).state()->former_names()->size() > 0;
  for (const SaveKey part : {SaveKey::values, SaveKey::live_values}) {
    // Where a save has both names, the current one wins.
    if (has_renames) apply_values(world, mind, part, true);
    apply_values(world, mind, part, false);
    apply_bands(mind, part == SaveKey::values ? SaveKey::bands : SaveKey::live_bands);
  }
  restore_pair_order(mind, unsaved_pairs);
  reschedule(mind);
  apply_rates(world, character);
  facts().apply(world, character);
  behavior().apply(world, character);

  const auto size = static_cast<std::uint32_t>(keep_the_rest(KeptWriter()).kept_bytes);
  const std::span<char> text = core(world).kept.make(character, size);
  if (size > 0) keep_the_rest(KeptWriter(text, &names));
}

Status CharacterLoad::try_to_apply(World& world, std::uint32_t character, const Room& freed,
                                   KeptNames& names) const {
  if (const Status status = check_room(world, room(), freed); status != Status::ok) return status;
  return with_names_held(
      world, [&](HeldNames& held) { list_names(held); }, [&] { apply(world, character, names); });
}

}  // namespace mien::detail
