#include "runtime/state/state_view.hpp"

#include "runtime/state/effects.hpp"
#include "runtime/state/pairs.hpp"

namespace mien::detail {

StateView::StateView(const World& in, std::uint32_t index)
    : world(in),
      storage(state_storage(in)),
      character(index),
      axes(core(in).blob_offsets.axes.in(in.catalog())),
      catalog_bands(core(in).blob_offsets.bands.in(in.catalog()).data()),
      effects_(core(in).blob_offsets.effects.in(in.catalog()).data()),
      block_(storage.block(index)) {}

Tuning StateView::tuning(std::uint32_t axis) const {
  const blob::Axis& authored = axes[axis];
  Tuning tuning{authored.baseline()};
  if (authored.effects().count() == 0) return tuning;
  for (const blob::Effect& effect : part(effects_, authored.effects())) {
    if (!has_trait(trait_of(effect))) continue;
    tuning.baseline += effect.baseline_shift();
    if ((effect.trait() & not_upward) == 0) tuning.upward_scale *= effect.rate_scale();
    if ((effect.trait() & not_downward) == 0) tuning.downward_scale *= effect.rate_scale();
    tuning.sensitivity *= effect.sensitivity();
  }
  tuning.baseline = std::clamp(tuning.baseline, authored.min(), authored.max());
  return tuning;
}

double StateView::varied_rate(std::uint32_t axis) const {
  const Link replaced = replaced_rate(axis);
  return replaced ? storage.rates[replaced].per_hour : own_rate(axes[axis], axis);
}

double StateView::read(DriftLine Course::*which, ValueKey key, const AxisValue& value,
                       const Tuning& tuning) const {
  if (axes[key.axis].broken()) return 0;
  const Time time = core(world).now;
  const Overlay* thoughts = overlay();
  if (thoughts == nullptr) [[likely]]
    return line(key.axis, value, tuning).at(time);
  return (thoughts->course(*this, key, value, tuning, time).*which).at(time);
}

Result<std::uint32_t> StateView::find_axis(const IdOrName<AxisId>& axis) const {
  const std::string_view name = Access::name(axis);
  const AxisId id = name.empty() ? Access::id(axis) : world.catalog().find_axis(name).value_or({});
  if (!has_axis(id.index)) return Status::unknown_axis;
  return id.index;
}

Result<ValueKey> StateView::find_value(const IdOrName<AxisId>& axis,
                                       std::string_view toward) const {
  const auto index = find_axis(axis);
  if (!index) return index.status();
  if (is_relationship(*index) == toward.empty()) return Status::bad_target;
  if (toward.empty()) return ValueKey{*index};
  const Link target = core(world).names.find(world.catalog(), toward);
  return ValueKey{*index, find_pair(*this, *index, target)};
}

}  // namespace mien::detail
