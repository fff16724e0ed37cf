#include "runtime/behavior/agenda.hpp"

#include <utility>

#include "runtime/behavior/announce.hpp"
#include "runtime/behavior/messages.hpp"
#include "runtime/behavior/participants.hpp"
#include "runtime/behavior/parties.hpp"
#include "runtime/behavior/runaway.hpp"
#include "runtime/behavior/steps.hpp"
#include "runtime/behavior/visits.hpp"

namespace mien::detail {
namespace {

using Change = ScriptChange::Kind;

void step_on(const Frames& script) {
  const StepResult result = take_step(script);
  if (result == StepResult::going_on) return;
  if (result == StepResult::stalled) return stall_script(script);
  if (result == StepResult::ran_away) script.agent.head.failure = Failure::notice;
  stop_script(script.agent, script.slot,
              result == StepResult::finished ? Change::finished : Change::failed);
}

/// Takes the running script one step nearer to being paused or ended. False if it can't be
/// interrupted.
bool give_way(const Frames& script) {
  if (script.is_atomic()) return false;
  if (script.is_visiting()) {
    cut_visit(script, Stage::again);
  } else if (script.state.ending) {
    stop_script(script.agent, script.slot, Change::ended);
  } else {
    pause_script(script.agent);
  }
  return true;
}

/// The guest takes a step or, if that would take time, the running script's place. False while it
/// must wait for that, as it does while an object's `exit` plays.
bool move_guest(const Agent& agent) {
  if (agent.running() != nothing && Frames(agent, agent.running()).is_atomic()) return false;
  const Frames guest(agent, agent.guest());
  if (!is_sure_to_take_time(guest)) {
    step_on(guest);
  } else if (agent.running() == nothing) {
    announce_last_round(agent);
    agent.head.running = std::exchange(agent.head.guest, 0);
  } else {
    const Frames script(agent, agent.running());
    return (script.state.stage == Stage::blocked || is_about_to_commit(script)) && give_way(script);
  }
  return true;
}

/// Lets the guest run, and the running script take the steps that commit it to nothing.
bool take_free_steps(const Agent& agent) {
  while (!agent.scene.must_stop()) {
    if (agent.guest() != nothing && move_guest(agent)) continue;
    if (agent.running() == nothing) return true;
    const Frames script(agent, agent.running());
    if (script.state.stage <= Stage::blocked && script.may_be_overdue() && end_overdue_step(script))
      continue;
    if (script.state.stage == Stage::blocked || is_about_to_commit(script)) return true;
    step_on(script);
  }
  return false;
}

inline bool waits_for_others(const Frames& script) {
  return script.state.stage == Stage::blocked && !script.may_be_overdue();
}

/// Mostly there are none to take.
inline bool run_on(const Agent& agent) {
  const bool is_still =
      agent.guest() == nothing &&
      (agent.running() == nothing || waits_for_others(Frames(agent, agent.running())));
  return is_still ? !agent.scene.must_stop() : take_free_steps(agent);
}

void offer_to_await(const Frames& script, Message& message) {
  const blob::Step& step = script.step();
  if (script.state.stage != Stage::blocked || step.op() != blob::StepOp::await ||
      !is_event(message, step.index())) {
    return;
  }
  note_hearing(script.agent);
  std::size_t place = step.variable();
  for (const Variable& argument : message.arguments()) {
    Variable& into = script.variables()[place++];
    into.release(script.agent.scene.world);
    into.copy(script.agent.scene.world, argument);
  }
  script.state.stage = Stage::done;
}

inline bool is_ready(const AgentView& agent, const ScriptSlot& state) {
  if ((state.phase != Phase::waiting && state.phase != Phase::paused) || state.marks.disabled ||
      state.marks.barred || state.marks.off) {
    return false;
  }
  if (state.stage != Stage::blocked) return true;
  const FramesView script(agent, agent.slot_of(state));
  return !is_stalled(script) || has_object_again(script);
}

/// The best script that could run and does not, or `nothing`.
std::uint32_t best_rival(const Agent& agent) {
  std::uint32_t best = nothing;
  double top = 0;
  for (const ScriptSlot& state : agent.script_slots()) {
    if (!is_ready(agent, state)) continue;
    const std::uint32_t slot = agent.slot_of(state);
    const double priority = agent.script(slot).priority();
    if (best == nothing || priority > top ||
        (priority == top && state.phase == Phase::paused &&
         agent.script_slot(best).phase != Phase::paused)) {
      best = slot;
      top = priority;
    }
  }
  return best;
}

bool must_give_way(const ScriptSlot& running) {
  return running.ending || running.marks.disabled;
}

bool outranks_running(const Agent& agent, std::uint32_t slot) {
  return agent.script(slot).priority() > agent.script(agent.running()).priority();
}

/// Ends one script that is not the running one and is due to end. False if there is none.
bool end_one_not_running(const Agent& agent) {
  for (const ScriptSlot& state : agent.script_slots()) {
    if (state.phase == Phase::idle || (!state.ending && state.phase != Phase::paused)) continue;
    const std::uint32_t slot = agent.slot_of(state);
    if (slot == agent.running()) continue;
    const Frames script(agent, slot);
    if (state.ending) {
      stop_script(agent, slot, Change::ended);
      return true;
    }
    if (is_stalled(script) && end_overdue_stall(script)) return true;
  }
  return false;
}

/// Makes one change to what runs. False if none is called for, or none is possible yet.
bool rearrange(const Agent& agent) {
  if (end_one_not_running(agent)) return true;
  const std::uint32_t rival = best_rival(agent);
  if (agent.running() == nothing) {
    if (rival == nothing) return false;
    // A loop between two rounds is not disturbed either.
    const bool is_between_rounds = agent.head.looped != 0 && agent.head.looped != rival + 1;
    const bool is_guest = is_between_rounds && !is_sure_to_take_time(Frames(agent, rival));
    run_script(agent, rival, is_guest ? RunAs::guest : RunAs::running);
    return true;
  }

  const Frames script(agent, agent.running());
  if (must_give_way(script.state)) return give_way(script);
  if (rival == nothing || !outranks_running(agent, rival)) return false;
  if (script.is_atomic() || is_sure_to_take_time(Frames(agent, rival))) return give_way(script);
  run_script(agent, rival, RunAs::guest);
  return true;
}

/// Drops one outranked script, or has it wait out its `patience`. False if there is none.
bool drop_one_outranked(const Agent& agent) {
  bool any_waits = false;
  for (ScriptSlot& state : agent.script_slots()) {
    if (state.phase != Phase::waiting || state.claim == Claim::condition) continue;
    const std::uint32_t slot = agent.slot_of(state);
    any_waits = true;
    // One that would have won takes over when the running script can be interrupted.
    if (can_run(agent, slot) &&
        (outranks_running(agent, slot) || must_give_way(agent.script_slot(agent.running()))))
      continue;
    if (state.claim == Claim::goal ? is_in_party(agent) : state.timer <= agent.now()) {
      // A role whose `while` is false would be filled again at once, so its goal must rest.
      stop_script(agent, slot, state.marks.barred ? Change::failed : Change::ended);
      return true;
    }
    if (state.claim == Claim::offer) {
      state.claim = Claim::patience;
      announce_script(agent, slot, Change::waiting);
      return true;
    }
  }
  agent.head.has_waiting = any_waits;
  return false;
}

/// Something has changed that rules, machines or goals have yet to answer.
bool is_unsettled(const Agent& agent) {
  return agent.head.fresh != 0 || agent.head.must_weigh ||
         agent.scene.storage.moved_in_round.contains(agent.who.index);
}

/// No rival takes over, so the running script takes the step that it held back. True if it did.
bool commit_to_step(const Agent& agent) {
  if (agent.running() == nothing) return false;
  const Frames script(agent, agent.running());
  if (script.state.stage == Stage::blocked) return false;
  agent.head.checkpoint = false;
  if (is_about_to_commit(script)) step_on(script);
  return true;
}

void evaluate_scripts(const Agent& agent) {
  agent.head.evaluated = true;
  if (!agent.has_stale_conditions()) return;
  const MemberInfo* info = agent.info_of(agent.repertoire.scripts());
  for (const ScriptSlot& state : agent.script_slots()) {
    const bool is_concerned = agent.may_be_triggered(*info) ||
                              (state.phase != Phase::idle &&
                               ((info->reads_of_while & agent.changed()) != 0 ||
                                (state.phase == Phase::paused && state.stage == Stage::blocked)));
    if (is_concerned) evaluate_script(agent, agent.slot_of(state));
    ++info;
  }
}

/// Whether the next step must wait until rules, machines and goals have seen the latest changes. A
/// `use` never waits, so that objects are claimed in spawn order.
bool should_wait(const Agent& agent) {
  if (!is_unsettled(agent)) return false;
  if (agent.running() == nothing) return agent.head.vacated;
  const Frames script(agent, agent.running());
  if (script.state.stage == Stage::blocked) return agent.head.vacated;
  return script.step().op() != blob::StepOp::use;
}

/// Whether a script that has finished would start again at once, with nothing to see in between.
bool loops_at_once(const Frames& script) {
  const Agent& agent = script.agent;
  const blob::Script& authored = agent.script(script.slot);
  const ScriptSlot& state = script.state;
  if (!authored.loop() || authored.cleanup() != nothing || state.claim != Claim::condition ||
      !state.marks.held || state.marks.barred || !script.variables().empty() ||
      activations(agent) + 1 >= activation_allowance / 2) {
    return false;
  }
  const std::uint32_t rival = best_rival(agent);
  if (rival != nothing && agent.script(rival).priority() >= authored.priority()) return false;
  if (!agent.holds(authored.trigger().when()) || !agent.holds(authored.lasts())) return false;
  ++activations(agent);
  return true;
}

/// Does all of a round for a character to whom nothing has happened but the end of an action, if
/// another follows it.
bool carry_on(const Agent& agent) {
  const Head& head = agent.head;
  if ((agent.changed() | head.fresh) != 0 || head.must_rearrange || head.checkpoint ||
      head.must_weigh || head.must_replan || head.has_waiting || head.evaluated ||
      head.looped != 0 || head.running == 0 || agent.is_visiting()) {
    return false;
  }
  const Frames script(agent, agent.running());
  const ScriptSlot& state = script.state;
  const Link next = agent.scene.storage.step_info[state.step].next_action;
  if (state.stage != Stage::done || !next) return false;
  return (next.index() > state.step || (state.base == 0 && loops_at_once(script))) &&
         act_at(script, next.index());
}

bool settle_agenda(const Agent& agent) {
  Head& head = agent.head;
  while (true) {
    if (!run_on(agent)) return false;
    if (!head.evaluated) evaluate_scripts(agent);
    if (should_wait(agent)) {
      agent.wake();
      plan_wake(agent);
      return true;
    }
    if (head.must_rearrange || head.checkpoint) {
      head.must_rearrange = rearrange(agent);
      if (head.must_rearrange) continue;
      reconsider_roles(agent);
    }
    if (commit_to_step(agent)) continue;
    if (!head.has_waiting || !drop_one_outranked(agent)) break;
  }
  if (head.looped != 0) announce_last_round(agent);
  plan_wake(agent);
  return true;
}

}  // namespace

bool can_run(const AgentView& agent, std::uint32_t slot) {
  return is_ready(agent, agent.script_slot(slot));
}

bool offer_to_agenda(const Agent& agent, Message& message) {
  // A script whose last step has just ended is off the agenda before its trigger comes again.
  if (!run_on(agent)) return false;
  if (agent.running() != nothing) offer_to_await(Frames(agent, agent.running()), message);
  if (message.kind == Message::Kind::event &&
      (agent.layout.events_of_scripts & event_bit(message.index)) == 0)
    return true;
  for (std::uint32_t slot = 0; slot < agent.script_count(); ++slot) {
    offer_to_script(agent, slot, message);
  }
  return true;
}

bool run_agenda(const Agent& agent) {
  return carry_on(agent) || settle_agenda(agent);
}

}  // namespace mien::detail
