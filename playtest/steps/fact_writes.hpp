#pragma once

#include "playtest/steps/step.hpp"

// The entries of a `set` step that are for facts: `raining: true` and `mara.fuel: 0`.

namespace mien::playtest {

/// The entry is for a fact, or is more likely meant for one than for an axis.
[[nodiscard]] bool writes_fact(const compiler::SlotEntry& entry, const StepContext& context);

/// A value of the wrong type goes to the runtime as it is written, to be refused there.
[[nodiscard]] Action read_fact_write(const compiler::SlotEntry& entry, StepContext& context);

}  // namespace mien::playtest
