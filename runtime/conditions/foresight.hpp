#pragma once

#include "runtime/conditions/code.hpp"

namespace mien::detail {

/// The first time after now at which code may give another result by time passing alone, or
/// `never`. It is exact where the clock, `since` or a drifting value is compared with something
/// that stands still; for other uses of those it is the next multiple of `sample`. It holds until
/// an input is written or a band is crossed.
[[nodiscard]] Time next_change(ConditionCode code, const World& world,
                               const ConditionBindings& bindings, Time sample);

}  // namespace mien::detail
