#pragma once

#include "runtime/behavior/frames.hpp"

// The running script's use of an object.

namespace mien::detail {

/// Carries out the current step, a `use`: claims the best object and goes to its walk. False if
/// there is none.
[[nodiscard]] bool begin_visit(const Frames& script);

/// For a visit that has been loaded: the object of its id and kind, if that is placed.
[[nodiscard]] Link object_to_reclaim(const Frames& script);
/// False if there is none, or it has no free slot.
bool reclaim(const Agent& agent, Link object);

/// Goes on after the current step has ended, which is the walk, `enter`, `run` or `exit`.
void leave_part(const Frames& script);

/// Cuts the visit short, by way of `exit` if `enter` has begun. `then` is the stage at which that
/// leaves the `use`.
void cut_visit(const Frames& script, Stage then);

/// Frees the claim, and plays nothing.
void drop_visit(const Agent& agent);

}  // namespace mien::detail
