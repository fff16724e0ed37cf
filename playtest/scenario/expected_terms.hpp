#pragma once

#include <span>
#include <string>
#include <vector>

#include "playtest/scenario/expected.hpp"
#include "playtest/stage/why_not.hpp"

namespace mien::playtest {

/// Has each failure that wanted a script, a goal, a state, a verb or a line say what holds it back.
void add_false_terms(std::span<FailedRecord> failures, const Expected& expected,
                     const std::string& who, const std::vector<OwnedUnmet>& unmet);

}  // namespace mien::playtest
