#pragma once

#include <optional>

#include "compiler/behavior/arguments.hpp"
#include "compiler/shape/slot.hpp"

namespace mien::compiler::catalog {

/// Reads a step that holds no others and binds no variables. `key` names it, and has a value.
/// Nothing after a fault.
[[nodiscard]] std::optional<RoutineStep> read_simple_step(const Field& key, const Record& record,
                                                          const StepSite& site);

/// The built-in action `go_to`, toward a target or a point.
[[nodiscard]] RoutineStep walk_step(const StepOperand& place);

}  // namespace mien::compiler::catalog
