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

// What a character's goals are worth to it, and what each would cost it of the others

[[nodiscard]] double worth_of(const AgentView& agent, std::uint32_t goal);

/// The worth of the other open goals whose `by` can be met now, but not after this one.
[[nodiscard]] double cost_of(const AgentView& agent, std::uint32_t goal);

[[nodiscard]] inline double score_of(const AgentView& agent, std::uint32_t goal) {
  return worth_of(agent, goal) - cost_of(agent, goal);
}

/// When a cost may next change by time passing alone.
[[nodiscard]] Time next_change_of_costs(const AgentView& agent);

/// What remains of a goal's `takes`.
[[nodiscard]] Time time_left(const AgentView& agent, std::uint32_t goal);

/// Its `until` holds or, if it has none, its script has succeeded.
[[nodiscard]] bool is_met(const AgentView& agent, std::uint32_t goal);

}  // namespace mien::detail
