#pragma once

#include <cstdint>
#include <span>

#include "runtime/behavior/agent.hpp"

// The events that behavior raises. The queue's reserve has room for all that one piece of work can
// raise: see event_room() in layout.cpp.

namespace mien::detail {

/// Starts the character's one live action. The values have been checked against its parameters.
void start_action(const Agent& agent, std::uint32_t action, std::span<const Value> values);
/// The part of that which tells the game, with a new handle.
void announce_action(const Agent& agent, std::uint32_t action, std::span<const Value> values);
/// Cancels the live action, if there is one.
void cancel_action(const Agent& agent);

void announce_cue(const Agent& agent, std::uint32_t cue, std::span<const Value> values);
void announce_script(const Agent& agent, std::uint32_t slot, ScriptChange::Kind kind);
void announce_transition(const Agent& agent, const blob::Machine& machine, std::uint32_t from,
                         std::uint32_t to);
void announce_notice(const Agent& agent, const blob::Slice& source, Notice::Kind kind,
                     Status status = Status::ok);

}  // namespace mien::detail
