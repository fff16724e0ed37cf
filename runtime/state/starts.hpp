#pragma once

#include <algorithm>
#include <span>

#include "runtime/state/state_view.hpp"

// A character's `starts`. They lie among the facts of a blob, and that layer applies them at a
// spawn, so a game that links only state does not pay for them.

namespace mien::detail {

[[nodiscard]] std::span<const blob::AxisStart> starts_of(const Catalog& catalog, Link model);

[[nodiscard]] inline std::span<const blob::AxisStart> starts_of(const StateView& view) {
  return starts_of(view.world.catalog(), core(view.world).characters[view.character].model);
}

[[nodiscard]] inline std::uint32_t count_starting_pairs(const Catalog& catalog, Link model) {
  return static_cast<std::uint32_t>(std::ranges::count_if(
      starts_of(catalog, model), [](const blob::AxisStart& each) { return each.target() != 0; }));
}

/// The schedule is not told. A pair with no room is passed over, which happens only while a load is
/// replacing the character.
void apply_start(World& world, const StateView& view, const blob::AxisStart& start);

/// What `starts` gives for a value, or else the baseline.
[[nodiscard]] double starting_value(const StateView& view, ValueKey key);

}  // namespace mien::detail
