#pragma once

#include <cstdint>

#include "runtime/behavior/agent.hpp"

// Shared goals. The characters that fill one's roles are its party.

namespace mien::detail {

/// Needs a character that has goals.
[[nodiscard]] inline bool is_in_party(const AgentView& agent) {
  return static_cast<bool>(agent.pursuit().partner);
}

/// Sets Pursuit::partner.
void set_partner(const Agent& agent, Link id);

/// Whether all of its party are in their roles, and one has work left. After a load that may not
/// be so.
[[nodiscard]] bool party_goes_on(const Agent& agent);

/// For a load. The others go on if the character is back in its role by their next round.
void step_out_of_party(const Agent& agent);

/// Says which shared goal the character ranks best, if any.
void volunteer(const Agent& agent, Link goal);

/// What the character runs has changed, and so it may be free for a role.
inline void reconsider_roles(const Agent& agent) {
  if (agent.goal_count() > 0 && agent.pursuit().wanted) agent.scene.storage.must_cast = true;
}

/// Gives the parameters of a role's script that are named after roles their characters.
void fill_role_names(const Agent& agent, std::uint32_t script);

/// The script of the character's role has stopped.
void end_role(const Agent& agent, ScriptChange::Kind how);

/// Unless its role is done, this ends the goal for all.
void leave_party(const Agent& agent);

}  // namespace mien::detail
