#pragma once

#include "runtime/behavior/frames.hpp"

namespace mien::detail {

/// Whether a script's current step is sure to take time. For a step that has no children, the
/// answer is exact.
[[nodiscard]] bool is_sure_to_take_time(const Frames& script);

}  // namespace mien::detail
