#pragma once

#include <cstdint>

#include "runtime/behavior/frames.hpp"

// Scripts compete for a character by priority. offer_to_agenda() and run_agenda() return false if
// the event queue filled up. Calling them again goes on from there.

namespace mien::detail {

/// Whether a script is on the agenda, and only a rival keeps it from running.
[[nodiscard]] bool can_run(const AgentView& agent, std::uint32_t slot);

[[nodiscard]] bool offer_to_agenda(const Agent& agent, Message& message);

/// Runs until the character waits for something, or for the next round, and plans its waking.
[[nodiscard]] bool run_agenda(const Agent& agent);

// Putting one script on the agenda, and taking it off

/// Puts an idle script, whose parameters have been filled, on the agenda.
void put_on_agenda(const Agent& agent, std::uint32_t slot, Claim claim);

/// Evaluates a script's `when`, `every` and `while`, as far as they need it.
void evaluate_script(const Agent& agent, std::uint32_t slot);

/// Offers an event or an invocation to a script.
void offer_to_script(const Agent& agent, std::uint32_t slot, Message& message);

enum class RunAs : std::uint8_t { running, guest };

/// Starts a waiting script or resumes a paused one, as the running script or as its guest. That
/// place must be free.
void run_script(const Agent& agent, std::uint32_t slot, RunAs as);

/// Tells the game that a loop has finished, if one has ended a round and not begun the next.
void announce_last_round(const Agent& agent);

/// The running script or its guest has found no object, and gives way until there is one.
void stall_script(const Frames& script);

/// The running script gives way. It uses no object.
void pause_script(const Agent& agent);

/// The one way to unwind: cancels the action, frees the claim and runs `finally`. It plays no
/// `exit`. `how` is `finished`, `failed` or `ended`.
void stop_script(const Agent& agent, std::uint32_t slot, ScriptChange::Kind how);

/// Stops those that are marked as ending and can be, at once.
void stop_ending_scripts(const Agent& agent);

/// Takes a script that has not started off the agenda, with no event. Its `when` may put it back.
void withdraw_script(const Agent& agent, std::uint32_t slot);

/// Takes a script off the agenda with no trace.
void forget_script(const Agent& agent, std::uint32_t slot);

}  // namespace mien::detail
