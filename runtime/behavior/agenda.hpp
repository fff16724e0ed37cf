#pragma once

#include "runtime/behavior/agent.hpp"

// Scripts compete for a character by priority. Both calls are false if the event queue filled up,
// and can then be made again with no other effect than going on.

namespace mien::detail {

[[nodiscard]] bool offer_to_agenda(const Agent& agent, Message& message);

/// Runs until the character waits for something, or for the next round.
[[nodiscard]] bool run_agenda(const Agent& agent);

}  // namespace mien::detail
