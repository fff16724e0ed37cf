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

CharacterLoad::CharacterLoad(const Catalog& catalog, Link model, const Json& save, bool is_reload)
    : catalog_(catalog),
      model_(model),
      save_(save),
      is_reload_(is_reload),
      facts_(catalog, false, save),
      behavior_(catalog, model, save) {
  parts_[0] = {save[save_keys::values], save[save_keys::bands]};
  if (!is_reload) return;
  parts_[1] = {save[save_keys::live_values], save[save_keys::live_bands], true};
  rates_ = save[save_keys::live_rates];
}

std::uint32_t CharacterLoad::find_axis(std::string_view name, bool& by_former_name) const {
  const auto current = catalog_.find_axis(name);
  by_former_name = !current;
  const std::uint32_t axis = current ? current->index : find_axis_by_former_name(catalog_, name);
  return axis != nothing && model_has_axis(*content(catalog_).state(), model_, axis) ? axis
                                                                                     : nothing;
}

auto CharacterLoad::place_of(const Json& key, JsonStringRoom& room) const -> std::optional<Place> {
  const std::string_view text = key.string(room).value_or("");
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

std::size_t CharacterLoad::keep_the_rest(KeptWriter kept) const {
  JsonStringRoom room;
  for (const Part& part : parts_) {
    const auto keep = [&](const Json& members, Section section) {
      for (const JsonMember& member : members) {
        if (!place_of(member.key, room)) kept.add(section, member);
      }
    };
    keep(part.values, part.live ? Section::live_values : Section::values);
    keep(part.bands, part.live ? Section::live_bands : Section::bands);
  }
  facts_.keep_the_rest(kept);
  behavior_.keep_the_rest(kept);
  for (const JsonMember& member : save_) {
    if (!is_character_key(member.key)) kept.add(Section::top, member);
  }
  return kept.finish();
}

Room CharacterLoad::room() const {
  Room room{.kept_bytes = Attic::footprint(keep_the_rest(KeptWriter()))};
  each_target([&](std::string_view) { ++room.pairs; });
  return room;
}

void CharacterLoad::apply_values(World& world, const Mind& mind, const Part& part,
                                 bool by_former_name) const {
  JsonStringRoom room;
  for (const JsonMember& member : part.values) {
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

void CharacterLoad::apply_bands(const Mind& mind, const Part& part) const {
  JsonStringRoom room;
  for (const JsonMember& member : part.bands) {
    const auto place = place_of(member.key, room);
    if (!place) continue;
    const ValueKey key = key_for(mind, place->axis, place->target);
    if (!place->target.empty() && !key.pair) continue;
    const auto band = catalog_.find_band({key.axis}, member.value.string(room).value_or(""));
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
  for (const JsonMember& member : rates_) {
    bool by_former_name = false;
    const AxisId axis{find_axis(member.key.string(room).value_or(""), by_former_name)};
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
  for (const Part& part : parts_) {
    // Where a save has both names, the current one wins.
    for (const bool by_former_name : {true, false}) apply_values(world, mind, part, by_former_name);
    apply_bands(mind, part);
  }
  restore_pair_order(mind, unsaved_pairs);
  reschedule(mind);
  apply_rates(world, character);
  facts_.apply(world, character);
  behavior_.apply(world, character);

  const auto size = static_cast<std::uint32_t>(keep_the_rest(KeptWriter()));
  keep_the_rest(KeptWriter(core(world).kept.make(character, size), &names));
}

}  // namespace mien::detail
