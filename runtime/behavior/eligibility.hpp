#pragma once

#include <cstdint>

#include "runtime/behavior/agent.hpp"

// Which of a character's rules and scripts may run. A script that ceases to be eligible is only
// marked here; the agenda ends it.

namespace mien::detail {

/// Gives a character what its catalog lists, and its machines' start states.
void take_up_repertoire(const Agent& agent);

/// Makes eligible the rules and scripts that the current states list, and no longer those of
/// others.
void follow_states(const Agent& agent);

/// Makes a script the character's own, in place of those with the same role.
void adopt(const Agent& agent, std::uint32_t slot);

void set_disabled(const Agent& agent, std::uint32_t slot, bool disabled);

/// The position of a machine's current state, plus 1.
[[nodiscard]] std::uint16_t& state_ordinal(const AgentView& agent, std::uint32_t slot);
[[nodiscard]] const blob::MachineState& current_state(const AgentView& agent, std::uint32_t slot);

/// Whether one of the current states has this number in the list that `list` picks.
[[nodiscard]] bool states_list(const AgentView& agent,
                               const blob::Slice& (blob::MachineState::*list)() const,
                               std::uint32_t number);

}  // namespace mien::detail
