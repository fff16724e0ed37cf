#pragma once

#include "compiler/core/expression.hpp"
#include "compiler/core/variables.hpp"

namespace mien::compiler::catalog {

/// Needs a condition that is written and has compiled. It may miss one that is never true, but
/// never warns of one that can be.
void warn_if_never_true(const StoredCondition& condition, const Locals& locals, const Model& model,
                        Report& report);

}  // namespace mien::compiler::catalog
