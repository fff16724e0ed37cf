#pragma once

#include <string_view>

#include "playtest/steps/step.hpp"

namespace mien::playtest {

/// An action that records a failure, with the values of the operands, unless the condition is true.
/// If `toward` is not empty, `target` stands for it.
[[nodiscard]] Action read_expected_condition(const compiler::yaml::Node& scalar,
                                             std::string_view toward, StepContext& context);

}  // namespace mien::playtest
