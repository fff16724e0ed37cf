#pragma once

#include <cstdint>

#include "runtime/state/drift.hpp"
#include "runtime/state/pairs.hpp"

namespace mien::detail {

/// Runs `change`, which gives the axis another rate, so that each of its values goes on from where
/// it is now.
void with_new_rate(const Mind& mind, std::uint32_t axis, const auto& change) {
  const Tuning tuning = mind.tuning(axis);
  each_value(mind, axis, [&](ValueKey key) {
    store(mind, key, {{mind.current(key, tuning), now(mind.world)}, mind.load(key).band}, tuning);
  });
  change();
  each_value(mind, axis, [&](ValueKey key) { store(mind, key, mind.load(key), tuning); });
  reschedule(mind);
}

}  // namespace mien::detail
