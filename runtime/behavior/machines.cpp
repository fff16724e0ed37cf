#include "runtime/behavior/rules.hpp"

#include <utility>

#include "runtime/behavior/agenda.hpp"
#include "runtime/behavior/announce.hpp"
#include "runtime/behavior/eligibility.hpp"
#include "runtime/behavior/messages.hpp"
#include "runtime/behavior/runaway.hpp"
#include "runtime/behavior/steps.hpp"
#include "runtime/world/stack_list.hpp"

namespace mien::detail {
namespace {

void remember_refusal(MachineSlot& machine, std::uint32_t candidate, bool by_from) {
  const auto known = std::span(machine.refused).first(machine.refused_count);
  if (known.size() == machine.refused.size() ||
      std::ranges::find(known, candidate, &MachineSlot::Refused::state) != known.end()) {
    return;
  }
  machine.refused[machine.refused_count++] = {static_cast<std::uint16_t>(candidate), by_from};
}

void enter(const Agent& agent, std::uint32_t slot, std::uint32_t candidate, Variables arguments) {
  const blob::Machine& machine = agent.machine(slot);
  std::uint16_t& ordinal = state_ordinal(agent, slot);
  agent.scene.core.budget.count(Work::turn);
  run_at_once(agent, current_state(agent, slot).on_exit(), {}, machine.name());
  announce_transition(agent, machine, ordinal - 1U, candidate);
  ordinal = static_cast<std::uint16_t>(candidate + 1);
  agent.touch(bit_of(Input::states) | bit_of(Input::eligibility));
  follow_states(agent);
  stop_ending_scripts(agent);
  run_at_once(agent, current_state(agent, slot).on_enter(), arguments, machine.name());
}

/// True unless the candidate refuses. `cause` is the event or the proposal, if no condition is.
bool try_candidate(const Agent& agent, std::uint32_t slot, std::uint32_t candidate,
                   Message* cause) {
  const Scene& scene = agent.scene;
  const blob::MachineState& state = part(scene.states, agent.machine(slot).states())[candidate];
  const auto params = scene.params_of(state.on_enter());
  StackList<Variable> room;
  const Variables arguments = room.add_empty(params.size());
  if (cause != nullptr && cause->kind == Message::Kind::event) {
    fill_by_name(scene, params, arguments, scene.params_of_event(cause->index), cause->arguments());
  }
  MachineSlot& machine = agent.machine_slot(slot);
  const bool may_follow =
      state.from_any() || scene.lists_number(state.from(), state_ordinal(agent, slot) - 1U);
  const bool accepts =
      may_follow && (cause != nullptr ? agent.holds_exactly(state.accept(), arguments)
                                      : agent.holds(state.accept(), arguments));
  if (accepts && cause != nullptr) note_hearing(agent);
  if (!accepts) {
    remember_refusal(machine, candidate, !may_follow);
  } else if (may_activate(agent, machine.marks, agent.machine(slot).name())) {
    enter(agent, slot, candidate, arguments);
  }
  agent.release(arguments);
  return accepts;
}

void try_proposal(const Agent& agent, std::uint32_t slot, Message& proposal) {
  agent.machine_slot(slot).refused_count = 0;
  for (const std::uint16_t candidate : proposal.candidates()) {
    if (try_candidate(agent, slot, candidate, &proposal)) return;
  }
}

bool needs_evaluating(const Agent& agent, std::uint32_t slot, const Message* message) {
  const auto states = part(agent.scene.states, agent.machine(slot).states());
  bool needed = false;
  each_exit(agent, slot, current_state(agent, slot), [&](const blob::Exit& exit) {
    if (message != nullptr) {
      needed = needed || is_event(*message, exit.event());
    } else if (exit.event() == nothing) {
      needed = needed || (agent.head.dirty & bit_of(Input::eligibility)) != 0 ||
               agent.is_stale(exit.when());
      for (const std::uint32_t candidate : part(agent.scene.lists, exit.to())) {
        needed = needed || agent.is_stale(states[candidate].accept());
      }
    }
  });
  return needed;
}

void try_exits(const Agent& agent, std::uint32_t slot, Message* message) {
  const std::uint32_t current = state_ordinal(agent, slot) - 1U;
  bool settled = false;
  bool is_first = true;
  each_exit(agent, slot, current_state(agent, slot), [&](const blob::Exit& exit) {
    Message* const cause = exit.event() != nothing ? message : nullptr;
    if (settled ||
        (exit.event() != nothing && (cause == nullptr || cause->index != exit.event())) ||
        !(cause != nullptr ? agent.holds_exactly(exit.when(), cause->arguments())
                           : agent.holds(exit.when()))) {
      return;
    }
    if (std::exchange(is_first, false)) agent.machine_slot(slot).refused_count = 0;
    for (const std::uint32_t candidate : part(agent.scene.lists, exit.to())) {
      // A condition that still holds does not enter its state over and over.
      if (candidate == current && cause == nullptr) return;
      settled = try_candidate(agent, slot, candidate, cause);
      if (settled) return;
    }
  });
}

}  // namespace

void run_machine(const Agent& agent, std::uint32_t slot, Message* message) {
  MachineSlot& machine = agent.machine_slot(slot);
  if (std::exchange(machine.starting, false)) {
    run_at_once(agent, current_state(agent, slot).on_enter(), {}, agent.machine(slot).name());
  }
  if (machine.marks.off) return;
  if (message != nullptr && message->kind == Message::Kind::proposal) {
    if (message->index == agent.machine_number(slot)) try_proposal(agent, slot, *message);
  } else if (needs_evaluating(agent, slot, message)) {
    try_exits(agent, slot, message);
  }
}

}  // namespace mien::detail
