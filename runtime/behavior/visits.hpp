#pragma once

#include "runtime/behavior/frames.hpp"

// The running script's use of an object.

namespace mien::detail {

/// Carries out the current step, a `use`: claims the best object and goes to its walk. False if
/// there is none.
[[nodiscard]] bool begin_visit(const Frames& script);

/// One of the object's four parts has ended, and the script is at it.
void leave_part(const Frames& script);

/// Cuts the visit short, by way of `exit` if `enter` has begun. The `use` is then at `then`.
void cut_visit(const Frames& script, Stage then);

/// Frees the claim, and plays nothing.
void drop_visit(const Agent& agent);

}  // namespace mien::detail
