#pragma once

#include "runtime/behavior/agent.hpp"

namespace mien::detail {

/// Finishes the loads that have been made since the last advance, now that the game has put its
/// objects back: cancels the actions that they replaced, claims objects, and tells the game of the
/// actions that go on. False if the event queue filled up first.
[[nodiscard]] bool resume_loaded(const Scene& scene);

}  // namespace mien::detail
