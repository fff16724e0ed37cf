#pragma once

#include "runtime/conditions/evaluate.hpp"

namespace mien::playtest {

/// The first time after now at which the code's value may change by time passing alone, or `limit`.
/// Unlike the runtime it samples nothing. Only where arithmetic on moving values turns a comparison
/// and turns it back within one second can it be late.
[[nodiscard]] Time next_exact_change(detail::ConditionCode code, const World& world,
                                     const detail::ConditionBindings& bindings, Time limit);

}  // namespace mien::playtest
