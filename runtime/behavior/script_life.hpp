#pragma once

#include <cstdint>

#include "runtime/behavior/frames.hpp"

// One script's way onto the agenda, and off it.

namespace mien::detail {

/// Puts an idle script, whose parameters have been filled, on the agenda.
void enlist(const Agent& agent, std::uint32_t slot, Claim claim);

/// Looks at a script's `when`, `every` and `while`, as far as they need it.
void look_at_script(const Agent& agent, std::uint32_t slot);

/// Offers an event or an invocation to a script.
void offer_to_script(const Agent& agent, std::uint32_t slot, Message& message);

enum class Seat : std::uint8_t { running, guest };

/// Starts a waiting script or resumes a paused one, in a seat that is free.
void run_script(const Agent& agent, std::uint32_t slot, Seat seat);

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
void end_doomed_scripts(const Agent& agent);

/// Takes a script that has not started off the agenda, with no event. Its `when` may put it back.
void withdraw_script(const Agent& agent, std::uint32_t slot);

/// Takes a script off the agenda with no trace.
void forget_script(const Agent& agent, std::uint32_t slot);

}  // namespace mien::detail
