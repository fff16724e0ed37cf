#pragma once

#include <string_view>

#include "playtest/calls/call_kind.hpp"

// A scenario's steps are those of the calls, and `show` and `expect`, which only observe.

namespace mien::playtest {

[[nodiscard]] const compiler::Shape& step_shape();
[[nodiscard]] Step read_step(const compiler::Slot& slot, StepContext& context);

extern const StepKind expect_step;

/// Adds a check that records a failure, with the values of the operands, unless the condition is
/// true. If `toward` is not empty, `target` stands for it.
void read_expected_condition(const compiler::yaml::Node& scalar, std::string_view toward,
                             StepContext& context);

/// For a condition that can't be checked, since the world runs another catalog.
[[nodiscard]] FailedRecord unfit_failure(const Watch& watch);

/// Adds the `never` and `always` that stand beside an `advance` to `context.step`.
void read_invariants(const compiler::Record& step, StepContext& context);
/// Has the step's `each` take in those of the newcomers that are of the characters which it names.
void watch_newcomers(Step& step, std::span<const CastEntry> newcomers);

/// Records the catalog's names in what is expected of one character, for renaming.
void refer_to_expected(const compiler::yaml::Node& parts, StepContext& context);

}  // namespace mien::playtest
