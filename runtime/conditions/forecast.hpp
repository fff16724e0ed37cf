#pragma once

#include "runtime/conditions/evaluate.hpp"

// Code as a function of time. The clock, a `since` and a drifting value move. Where one of them is
// compared with something that stands still, the result is exact. So it is through `min`, `max`,
// `abs` and `%`, and through arithmetic around those that has one side standing still. Any other
// use of it is sampled: it counts as it was on the last multiple of `sample`, or when it was last
// written if that is later. So is a `%` that wraps around more than once a second.

namespace mien::detail {

/// Whether it is sampled if all of its inputs move, however slowly.
[[nodiscard]] bool has_sampled_arithmetic(ConditionCode code);
/// False if sampled_number() is always evaluate_number().
[[nodiscard]] bool may_be_sampled(ConditionCode code);

/// Whether next_change() is the same for every character, whatever its state.
[[nodiscard]] bool follows_clock_alone(ConditionCode code);

[[nodiscard]] double sampled_number(ConditionCode code, const World& world,
                                    const ConditionBindings& bindings, Time sample);

/// The first time after now at which that may change by time passing alone, or `never`. It holds
/// until an input is written or a band is crossed.
[[nodiscard]] Time next_change(ConditionCode code, const World& world,
                               const ConditionBindings& bindings, Time sample);

}  // namespace mien::detail
