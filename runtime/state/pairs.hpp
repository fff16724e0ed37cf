#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/state/state_view.hpp"

// Relationship values: one for each character, axis and target that has been written.

namespace mien::detail {

[[nodiscard]] Link find_pair(const StateView& view, std::uint32_t axis, Link target);

/// Empty for a value that is not a pair's.
[[nodiscard]] std::string_view target_text(const StateView& view, ValueKey key);

/// The new pair is at the baseline.
Result<Link> add_pair(World& world, const StateView& view, std::uint32_t axis,
                      std::string_view target);

/// Notes when a pair next crosses. The schedule is not told.
void set_due(const StateView& view, Link pair, Time due);

/// Drops the character's pairs toward `target`, or with no target all of them.
void drop_pairs(World& world, const StateView& view, Link target = {});

void drop_pair(World& world, const StateView& view, Link link);

/// Drops the character's pairs on the axes that its own save holds.
void drop_saved_pairs(World& world, const StateView& view);

/// Calls `visit` with the key of each value that the character has on this axis.
void each_value(const StateView& view, std::uint32_t axis, const auto& visit) {
  if (!view.is_relationship(axis)) return visit(ValueKey{axis});
  for (Link link = view.head().pairs; link; link = view.storage.pairs[link].next) {
    if (view.storage.pairs[link].axis == axis) visit(ValueKey{axis, link});
  }
}

/// Calls `visit` with the key of each value that the character has: its own, and then its pairs.
void each_value(const StateView& view, const auto& visit) {
  for (std::uint32_t axis = 0; axis < view.axes.size(); ++axis) {
    if (view.has_axis(axis) && !view.is_relationship(axis)) visit(ValueKey{axis});
  }
  for (Link link = view.head().pairs; link; link = view.storage.pairs[link].next) {
    visit(ValueKey{view.storage.pairs[link].axis, link});
  }
}

}  // namespace mien::detail
