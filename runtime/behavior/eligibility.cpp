#include "runtime/behavior/eligibility.hpp"

#include "runtime/behavior/pacing.hpp"
#include "runtime/situation/situation.hpp"

namespace mien::detail {
namespace {

/// A trigger starts afresh when its owner becomes eligible. True if it has ceased to be.
bool grant(const Agent& agent, auto& slot, const blob::Trigger& trigger, bool own, bool by_state) {
  const bool was_eligible = slot.marks.eligible();
  slot.marks.own = own;
  slot.marks.by_state = by_state;
  if (was_eligible == slot.marks.eligible()) return false;
  slot.marks.held = false;
  start_period(agent, trigger, slot);
  agent.touch(bit_of(Input::eligibility));
  return was_eligible;
}

void grant_script(const Agent& agent, std::uint32_t slot, bool own, bool by_state) {
  ScriptSlot& state = agent.script_slot(slot);
  const bool has_ceased = grant(agent, state, agent.script(slot).trigger(), own, by_state);
  if (!has_ceased || state.phase == Phase::idle || state.claim == Claim::goal) return;
  state.ending = true;
  agent.head.must_rearrange = true;
}

}  // namespace

std::uint16_t& state_ordinal(const AgentView& agent, std::uint32_t slot) {
  return situation(agent.scene.world).state(agent.who.index, agent.machine_number(slot));
}

const blob::MachineState& current_state(const AgentView& agent, std::uint32_t slot) {
  return part(agent.scene.states, agent.machine(slot).states())[state_ordinal(agent, slot) - 1U];
}

bool states_list(const AgentView& agent, const blob::Slice& (blob::MachineState::*list)() const,
                 std::uint32_t number) {
  for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot) {
    if (agent.scene.lists_number((current_state(agent, slot).*list)(), number)) return true;
  }
  return false;
}

void take_up_repertoire(const Agent& agent) {
  const auto is_own = [&](const blob::Slice& members, std::uint32_t slot) {
    return agent.scene.members[members.first() + slot].own();
  };
  for (std::uint32_t slot = 0; slot < agent.rule_count(); ++slot) {
    grant(agent, agent.rule_slot(slot), agent.rule(slot).trigger(),
          is_own(agent.repertoire.rules(), slot), false);
  }
  for (std::uint32_t slot = 0; slot < agent.script_count(); ++slot) {
    grant_script(agent, slot, is_own(agent.repertoire.scripts(), slot), false);
  }
  for (std::uint32_t slot = 0; slot < agent.goal_count(); ++slot) {
    agent.goal_slot(slot).marks.own = is_own(agent.repertoire.goals(), slot);
    agent.goal_slot(slot).left = Time(agent.goal(slot).takes());
  }
  for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot) {
    state_ordinal(agent, slot) = static_cast<std::uint16_t>(agent.machine(slot).start() + 1);
    agent.machine_slot(slot).starting = true;
  }
  if (agent.machine_count() > 0) follow_states(agent);
}

void follow_states(const Agent& agent) {
  for (std::uint32_t slot = 0; slot < agent.rule_count(); ++slot) {
    RuleSlot& state = agent.rule_slot(slot);
    grant(agent, state, agent.rule(slot).trigger(), state.marks.own,
          states_list(agent, &blob::MachineState::rules, agent.rule_number(slot)));
  }
  for (std::uint32_t slot = 0; slot < agent.script_count(); ++slot) {
    grant_script(agent, slot, agent.script_slot(slot).marks.own,
                 states_list(agent, &blob::MachineState::scripts, agent.script_number(slot)));
  }
}

void adopt(const Agent& agent, std::uint32_t slot) {
  const std::uint32_t role = agent.script(slot).role();
  for (std::uint32_t other = 0; other < agent.script_count(); ++other) {
    if (other != slot && (role == nothing || agent.script(other).role() != role)) continue;
    grant_script(agent, other, other == slot, agent.script_slot(other).marks.by_state);
  }
}

void set_disabled(const Agent& agent, std::uint32_t slot, bool disabled) {
  Marks& marks = agent.script_slot(slot).marks;
  if (marks.disabled == disabled) return;
  marks.disabled = disabled;
  agent.head.must_rearrange = true;
  agent.wake();
}

}  // namespace mien::detail
