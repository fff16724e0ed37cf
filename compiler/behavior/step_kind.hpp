#pragma once

#include "compiler/behavior/step_keys.hpp"
#include "compiler/diagnostics/report.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::catalog {

/// Which step a map is; null if none of its keys names one.
[[nodiscard]] const StepKind* kind_of_step(const yaml::Node& map);

/// Reports the keys that belong to other steps.
void check_step_keys(const yaml::Node& map, const StepKind& kind, Report& report);

}  // namespace mien::compiler::catalog
