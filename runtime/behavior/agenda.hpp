#pragma once

#include "runtime/behavior/agent.hpp"

// Scripts compete for a character by priority. Offering and running are false if the event queue
// filled up, and can then be made again with no other effect than going on.

namespace mien::detail {

/// Whether a script is on the agenda, and only a rival keeps it from running.
[[nodiscard]] bool can_run(const Agent& agent, std::uint32_t slot);

[[nodiscard]] bool offer_to_agenda(const Agent& agent, Message& message);

/// Does all of a round for a character to whom nothing has happened but the end of an action, if
/// another follows it. Otherwise it is false, and run_agenda() must follow.
[[nodiscard]] bool carry_on(const Agent& agent);

/// Runs until the character waits for something, or for the next round.
[[nodiscard]] bool run_agenda(const Agent& agent);

}  // namespace mien::detail
