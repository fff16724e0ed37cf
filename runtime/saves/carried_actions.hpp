#pragma once

#include "mien/status.hpp"
#include "mien/world.hpp"

namespace mien::detail {

/// What a reload keeps and a load does not: claims, and the handles of actions that go on. Other
/// actions are cancelled in the next advance or, if the new world has no behavior, at once, which
/// may be `events_full`. It comes after the objects have been carried over.
Status carry_actions(const World& old, World& next);

}  // namespace mien::detail
