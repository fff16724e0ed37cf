#pragma once

#include <cstdint>

#include "runtime/behavior/messages.hpp"
#include "runtime/behavior/pacing.hpp"
#include "runtime/state/state_view.hpp"

// How a character reacts: triggers, rules and machines. A `slot` that is `auto` is a RuleSlot or a
// ScriptSlot.

namespace mien::detail {

[[nodiscard]] inline bool is_armed(const Marks& marks) {
  return marks.eligible() && !marks.spent;
}

/// It is triggered by `when` alone.
[[nodiscard]] inline bool is_conditional(const blob::Trigger& trigger) {
  return trigger.when() != nothing && trigger.event() == nothing && trigger.every() == 0;
}

[[nodiscard]] bool can_fire(const AgentView& agent, const auto& slot) {
  return is_armed(slot.marks) && !slot.marks.off && !is_cooling(agent, slot);
}

[[nodiscard]] bool is_triggered_by(const AgentView& agent, const blob::Trigger& trigger,
                                   const auto& slot, Message& message) {
  return is_event(message, trigger.event()) && can_fire(agent, slot) &&
         agent.holds_exactly(trigger.when(), message.arguments());
}

/// Evaluates a conditional trigger, and says whether it has become true. Unknown changes nothing.
[[nodiscard]] inline bool has_risen(const Agent& agent, const blob::Trigger& trigger,
                                    Marks& marks) {
  const Answer answer = agent.test(trigger.when());
  if (answer == Answer::unknown) return false;
  const bool was_held = marks.held;
  marks.held = answer == Answer::yes;
  return marks.held && !was_held;
}

/// Notes only that a conditional trigger has become false, while its owner can't be triggered.
inline void note_fall(const Agent& agent, const blob::Trigger& trigger, Marks& marks) {
  marks.held = marks.held && agent.test(trigger.when()) != Answer::no;
}

/// Starts the next period if one has just ended, and says whether that triggers it.
[[nodiscard]] bool period_has_ended(const Agent& agent, const blob::Trigger& trigger, auto& slot) {
  if (trigger.every() == 0 || !is_armed(slot.marks)) return false;
  if (agent.now() < slot.period_ends) {
    if (is_dormant(agent, trigger, slot) && agent.is_stale(trigger.when()) &&
        agent.holds(trigger.when())) {
      start_period(agent, trigger, slot);
      agent.head.must_replan = true;
    }
    return false;
  }
  start_period(agent, trigger, slot);
  agent.head.must_replan = true;
  if (!can_fire(agent, slot)) return false;
  if (agent.holds_exactly(trigger.when())) return true;
  if (can_lie_dormant(agent, trigger, slot)) slot.period_ends = never;
  return false;
}

// Rules, and the `rates` of axes

/// Each runs one rule, if the message or what has changed triggers it.
void offer_to_rule(const Agent& agent, std::uint32_t slot, Message& message);
void evaluate_rule(const Agent& agent, std::uint32_t slot);

/// Records every condition as it is now, so that none counts as having become true.
void arm_rules(const Agent& agent);

/// `place` is that of the axis among those that have `rates`.
void put_chosen_rate(const StateView& view, std::uint32_t place, std::uint32_t axis, double rate);

/// Gives each axis that has `rates` the first that holds; `all` even if nothing has changed. True
/// if a rate has changed.
bool choose_rates(const Agent& agent, bool all);

// Machines

/// Makes at most one transition of one machine, for a message or, with none, for what has changed.
void run_machine(const Agent& agent, std::uint32_t slot, Message* message);

/// Calls `visit` with the exits from any state, and then with those of the current one.
void each_exit(const Agent& agent, std::uint32_t slot, const blob::MachineState& current,
               const auto& visit) {
  for (const blob::Slice& exits : {agent.machine(slot).exits(), current.exits()}) {
    for (const blob::Exit& exit : part(agent.scene.exits, exits)) visit(exit);
  }
}

}  // namespace mien::detail
