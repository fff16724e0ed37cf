#pragma once

#include <cstdint>

#include "runtime/behavior/agent.hpp"

// Goals open and close, and the best one puts its script on the agenda. These need a character that
// has goals.

namespace mien::detail {

void offer_to_goals(const Agent& agent, Message& message);

/// Brings the running goal's `takes` up to now.
void count_down(const Agent& agent);

/// Opens and closes goals, and chooses among them.
void weigh_goals(const Agent& agent);

/// A script, which may have run for a goal, has left the agenda.
void conclude_goal(const Agent& agent, std::uint32_t script, ScriptChange::Kind how);

/// What a script's success or failure means for the goal that it ran for.
void settle_goal(const Agent& agent, std::uint32_t goal, ScriptChange::Kind how);

/// Makes a goal the one that acts, and puts `script` on the agenda for it.
void act_for(const Agent& agent, std::uint32_t goal, std::uint32_t script);

/// Ends the script that runs for a goal, if one does.
void stop_acting(const Agent& agent);

}  // namespace mien::detail
