#include "runtime/traits/traits.hpp"

#include <algorithm>

#include "mien/state.hpp"
#include "runtime/state/drift.hpp"
#include "runtime/world/recording.hpp"
#include "runtime/world/utf8.hpp"

namespace mien {
namespace detail {
namespace {

std::span<const blob::Slice> trait_names(const World& world) {
  return all(content(world.catalog()).state()->traits());
}

std::uint32_t changed_bit(const StateView& view, std::uint32_t trait) {
  return static_cast<std::uint32_t>(trait_names(view.world).size()) + trait;
}

void flip_bit(const StateView& view, std::uint32_t bit) {
  view.trait_bits()[bit / 32] ^= 1U << bit % 32;
}

/// Calls `visit` with each axis that would drift otherwise if the trait came or went, and with its
/// tuning before and after.
void each_retuned(const StateView& view, std::uint32_t trait, const auto& visit) {
  for (std::uint32_t axis = 0; axis < view.axes.size(); ++axis) {
    if (!view.has_axis(axis) || view.axes[axis].broken()) continue;
    const Tuning before = view.tuning(axis);
    flip_bit(view, trait);
    const Tuning after = view.tuning(axis);
    flip_bit(view, trait);
    if (before.baseline != after.baseline || before.upward_scale != after.upward_scale ||
        before.downward_scale != after.downward_scale ||
        (view.overlay() != nullptr && before.sensitivity != after.sensitivity)) {
      visit(axis, before, after);
    }
  }
}

/// The value where it is now, in the band that it holds with the new baseline.
AxisValue retuned(const StateView& view, ValueKey key, const Tuning& before, const Tuning& after) {
  const double value = view.own_value(key, before);
  return {{value, now(view.world)},
          view.bands(key.axis).after_move(view.load(key).band, view.felt_at(value, key, after),
                                          after.baseline)};
}

/// Calls `crossed` with each value that changes band: its key, the old band and the new.
void flip_trait(const StateView& view, std::uint32_t trait, const auto& crossed) {
  each_retuned(view, trait, [&](std::uint32_t axis, const Tuning& before, const Tuning& after) {
    each_value(view, axis, [&](ValueKey key) {
      const Position from = view.load(key).band;
      const AxisValue value = retuned(view, key, before, after);
      store(view, key, value, after);
      if (value.band != from) crossed(key, from, value);
    });
    if (!view.is_relationship(axis)) return;
    store(view, {axis},
          {{after.baseline, now(view.world)}, view.bands(axis).covering(after.baseline)}, after);
  });
  flip_bit(view, trait);
  flip_bit(view, changed_bit(view, trait));
  reschedule(view);
}

Status change_named_trait(World& world, Character who, std::string_view name, bool has) {
  if (!core(world).has(who)) return Status::stale_character;
  const std::uint32_t trait = find_trait(world.catalog(), name);
  if (trait == nothing) return Status::unknown_trait;
  return change_trait(world, who.index, trait, has);
}

}  // namespace

bool is_changed_trait(const StateView& view, std::uint32_t trait) {
  return view.has_trait(changed_bit(view, trait));
}

Status change_trait(World& world, std::uint32_t character, std::uint32_t trait, bool has) {
  const StateView view(world, character);
  if (view.has_trait(trait) == has) return Status::ok;
  std::uint32_t crossings = 0;
  each_retuned(view, trait, [&](std::uint32_t axis, const Tuning& before, const Tuning& after) {
    each_value(view, axis, [&](ValueKey key) {
      if (retuned(view, key, before, after).band != view.load(key).band) ++crossings;
    });
  });
  const Listener* behavior = listener(world);
  if (!core(world).events.has_room_for(crossings)) return Status::events_full;
  if (behavior != nullptr && crossings > behavior->room_for_crossings(world, character)) {
    return Status::messages_full;
  }

  const std::string_view reason = shortened(Texts(world.catalog())[trait_names(world)[trait]],
                                            core(world).options.reason_length);
  flip_trait(view, trait, [&](ValueKey key, Position from, const AxisValue& value) {
    const bool rose = from != no_band && value.origin.value > view.bands(key.axis)[from].min();
    raise_crossing(world, view, key, from, value.band, rose, reason);
  });
  if (behavior != nullptr) behavior->axis_written(world, character, nothing);
  return Status::ok;
}

void restore_trait(const StateView& view, std::uint32_t trait, bool has) {
  if (view.has_trait(trait) != has) flip_trait(view, trait, [](auto&&...) {});
}

}  // namespace detail

Status gain_trait(World& world, Character who, std::string_view trait) {
  detail::record<detail::Entry::gain>(world, who, trait);
  return detail::change_named_trait(world, who, trait, true);
}

Status lose_trait(World& world, Character who, std::string_view trait) {
  detail::record<detail::Entry::lose>(world, who, trait);
  return detail::change_named_trait(world, who, trait, false);
}

Answer has_trait(const World& world, Character who, std::string_view trait) {
  const std::uint32_t number = detail::find_trait(world.catalog(), trait);
  if (number == detail::nothing || !detail::core(world).has(who)) return Answer::unknown;
  return detail::StateView(world, who.index).has_trait(number) ? Answer::yes : Answer::no;
}

}  // namespace mien
