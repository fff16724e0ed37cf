#pragma once

#include "playtest/steps/step.hpp"

namespace mien::playtest {

/// Records the catalog's names in one part of an `expect`, if that part is about behavior.
void refer_to_expected_behavior(const compiler::yaml::Entry& section, StepContext& context);

}  // namespace mien::playtest
