#include "runtime/state/starts.hpp"

#include "runtime/state/drift.hpp"
#include "runtime/state/pairs.hpp"

namespace mien::detail {
namespace {

/// The catalog's targets are the world's first names.
Link target_of(const blob::AxisStart& start) {
  return start.target() != 0 ? Link(start.target() - 1) : Link();
}

}  // namespace

std::span<const blob::AxisStart> starts_of(const Catalog& catalog, Link model) {
  const blob::Facts* table = content(catalog).facts();
  if (table == nullptr || !model) return {};
  const auto starts = all_if_any(table->axis_starts());
  return {std::ranges::lower_bound(starts, model.index(), {}, &blob::AxisStart::character),
          std::ranges::upper_bound(starts, model.index(), {}, &blob::AxisStart::character)};
}

void apply_start(World& world, const StateView& view, const blob::AxisStart& start) {
  const Link target = target_of(start);
  ValueKey key{start.axis(), find_pair(view, start.axis(), target)};
  if (target && !key.pair) {
    const auto pair =
        add_pair(world, view, key.axis, core(world).names.text(world.catalog(), target));
    if (!pair) return;
    key.pair = *pair;
  }
  put_value(view, key, start.value());
}

double starting_value(const StateView& view, ValueKey key) {
  const Link target = key.pair ? view.storage.pairs[key.pair].target : Link();
  for (const blob::AxisStart& start : starts_of(view)) {
    if (start.axis() == key.axis && target_of(start) == target) return start.value();
  }
  return view.tuning(key.axis).baseline;
}

}  // namespace mien::detail
