#pragma once

#include "runtime/conditions/evaluate.hpp"

namespace mien::playtest {

/// The first time after now at which the code's value may change by time passing alone, or `limit`.
/// Unlike the runtime it samples nothing. The exception is a comparison whose sides both move and
/// stay all but equal, as in `a * b > b * a`: while they do, it is evaluated once a second.
[[nodiscard]] Time next_exact_change(detail::ConditionCode code, const World& world,
                                     const detail::ConditionBindings& bindings, Time limit);

}  // namespace mien::playtest
