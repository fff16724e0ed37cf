#include "runtime/behavior/agenda.hpp"

#include <utility>

#include "runtime/behavior/announce.hpp"
#include "runtime/behavior/goals.hpp"
#include "runtime/behavior/parties.hpp"
#include "runtime/behavior/rules.hpp"
#include "runtime/behavior/runaway.hpp"
#include "runtime/behavior/steps.hpp"
#include "runtime/behavior/visits.hpp"

namespace mien::detail {
namespace {

using Change = ScriptChange::Kind;

void evaluate_while(const Agent& agent, std::uint32_t slot) {
  ScriptSlot& state = agent.script_slot(slot);
  const Answer answer = agent.test(agent.script(slot).lasts(), agent.script_variables(slot));
  if (answer == Answer::unknown || state.marks.barred == (answer == Answer::no)) return;
  state.marks.barred = answer == Answer::no;
  const bool is_between_rounds = state.claim == Claim::patience && state.timer == never;
  if (state.marks.barred && (state.phase != Phase::waiting || is_between_rounds))
    state.ending = true;
  agent.head.must_rearrange = true;
}

void evaluate_when(const Agent& agent, std::uint32_t slot) {
  ScriptSlot& state = agent.script_slot(slot);
  const blob::Trigger& trigger = agent.script(slot).trigger();
  if (!state.marks.eligible()) return;
  // If it is ending, cooling down or may yet be dropped, a `when` that becomes true triggers it
  // only afterwards.
  if (state.ending || (state.phase == Phase::waiting && state.claim != Claim::condition) ||
      (state.phase == Phase::idle && is_cooling(agent, state))) {
    note_fall(agent, trigger, state.marks);
  } else if (has_risen(agent, trigger, state.marks)) {
    if (state.phase == Phase::idle && !state.marks.spent)
      put_on_agenda(agent, slot, Claim::condition);
  } else if (!state.marks.held && state.claim == Claim::condition &&
             (state.phase == Phase::waiting || state.phase == Phase::paused)) {
    state.ending = true;
    agent.head.must_rearrange = true;
  }
}

/// The script, which may be the running one or its guest, runs no more.
void stop_running(const Agent& agent, std::uint32_t slot) {
  Head& head = agent.head;
  if (agent.guest() == slot) head.guest = 0;
  if (agent.running() != slot) return;
  cancel_action(agent);
  drop_visit(agent);
  head.running = 0;
  head.checkpoint = false;
  // Its goal no longer counts down.
  head.must_replan = head.must_replan || agent.script_slot(slot).claim == Claim::goal;
}

void clean_up(const Agent& agent, std::uint32_t slot) {
  ScriptSlot& state = agent.script_slot(slot);
  agent.head.vacated = agent.head.vacated || state.phase == Phase::running;
  stop_running(agent, slot);
  Frames(agent, slot).unwind_to(agent.top_of(slot), Stage::entering);
  const blob::Script& script = agent.script(slot);
  run_at_once(agent, script.cleanup(), agent.script_variables(slot), script.name());
  state.phase = Phase::waiting;
}

}  // namespace

void put_on_agenda(const Agent& agent, std::uint32_t slot, Claim claim) {
  ScriptSlot& state = agent.script_slot(slot);
  const Time patience(agent.script(slot).patience());
  state.phase = Phase::waiting;
  state.claim = claim;
  state.timer = claim == Claim::offer ? after(agent.now(), patience) : never;
  state.marks.barred = false;
  state.move_to(agent.top_of(slot), Stage::entering);
  Head& head = agent.head;
  head.must_rearrange = true;
  head.has_waiting = head.has_waiting || claim != Claim::condition;
  head.must_replan = head.must_replan || patience != Time::zero();
  const std::uint32_t lasts = agent.script(slot).lasts();
  if (lasts == nothing) return;
  evaluate_while(agent, slot);
  const Inputs reads = agent.scene.storage.expression_info[lasts].reads;
  agent.scene.storage.set_interest(agent.who.index, head.interest | reads);
  agent.begin_watching(lasts);
  head.must_replan = head.must_replan || (reads & (bit_of(Input::time) | place_bits)) != 0;
}

void evaluate_script(const Agent& agent, std::uint32_t slot) {
  const blob::Script& script = agent.script(slot);
  ScriptSlot& state = agent.script_slot(slot);
  if (state.phase != Phase::idle && agent.is_stale(script.lasts())) evaluate_while(agent, slot);
  if (is_stalled(Frames(agent, slot))) agent.head.must_rearrange = true;
  if (is_conditional(script.trigger())) {
    if (agent.is_stale(script.trigger().when()) || ((agent.changed() & bit_of(Input::time)) != 0 &&
                                                    cooldown_of(agent, state) != Time::zero())) {
      evaluate_when(agent, slot);
    }
  } else if (period_has_ended(agent, script.trigger(), state) && state.phase == Phase::idle) {
    put_on_agenda(agent, slot, Claim::offer);
  }
}

void offer_to_script(const Agent& agent, std::uint32_t slot, Message& message) {
  const blob::Script& script = agent.script(slot);
  ScriptSlot& state = agent.script_slot(slot);
  const bool is_invoked = is_invocation(message, agent.script_number(slot));
  if (!is_invoked && !is_triggered_by(agent, script.trigger(), state, message)) return;
  if (state.phase != Phase::idle || !can_fire(agent, state)) {
    return announce_script(agent, slot, Change::dropped);
  }
  fill_by_name(agent.scene, agent.scene.params_of(script.routine()), agent.script_variables(slot),
               params_of(agent.scene, message.kind, message.index), message.arguments());
  put_on_agenda(agent, slot, Claim::offer);
}

void announce_last_round(const Agent& agent) {
  const std::uint16_t looped = std::exchange(agent.head.looped, 0);
  if (looped != 0) announce_script(agent, looped - 1U, Change::finished);
}

void run_script(const Agent& agent, std::uint32_t slot, RunAs as) {
  Head& head = agent.head;
  const Frames frames(agent, slot);
  ScriptSlot& state = frames.state;
  const blob::Script& script = agent.script(slot);
  const bool resumes = state.phase == Phase::paused;
  if (!resumes && !may_activate(agent, state.marks, script.name())) {
    if (state.claim != Claim::condition) stop_script(agent, slot, Change::failed);
    return;
  }
  if (head.looped == slot + 1) {
    head.looped = 0;
  } else {
    if (as == RunAs::running) announce_last_round(agent);
    announce_script(agent, slot, resumes ? Change::resumed : Change::started);
    if (!resumes && state.claim != Claim::goal) start_cooldown(agent, state);
  }
  if (is_stalled(frames)) {
    state.stage = Stage::again;
  } else if (resumes) {
    resume_timers(frames);
  } else if (state.claim != Claim::condition && is_conditional(script.trigger()) &&
             state.marks.eligible()) {
    // If its `when` became true while it waited, this run counts for that too.
    state.marks.held = state.marks.held || agent.holds(script.trigger().when());
  }
  (as == RunAs::running ? head.running : head.guest) = static_cast<std::uint16_t>(slot + 1);
  state.phase = Phase::running;
  state.marks.spent = state.marks.spent || (script.trigger().once() && state.claim != Claim::goal);
}

void stall_script(const Frames& script) {
  const Agent& agent = script.agent;
  stop_running(agent, script.slot);
  block_for_object(script);
  script.state.phase = Phase::paused;
  script.state.marks.held = true;
  agent.head.vacated = true;
  agent.head.must_rearrange = true;
  agent.head.must_replan = true;
  agent.scene.storage.watch_vacancies(agent.who.index);
  announce_script(agent, script.slot, Change::paused);
}

void pause_script(const Agent& agent) {
  const std::uint32_t slot = agent.running();
  const Frames script(agent, slot);
  const blob::Resume resume = agent.script(slot).resume();
  const bool has_lapsed = script.state.claim == Claim::condition && !script.state.marks.held;
  if (resume == blob::Resume::never || has_lapsed ||
      (script.state.claim == Claim::goal && is_in_party(agent))) {
    return stop_script(agent, slot, Change::ended);
  }
  stop_running(agent, slot);
  if (resume == blob::Resume::restart) script.unwind_to(agent.top_of(slot), Stage::entering);
  suspend(script);
  script.state.phase = Phase::paused;
  agent.head.must_rearrange = true;
  announce_script(agent, slot, Change::paused);
}

void stop_script(const Agent& agent, std::uint32_t slot, Change how) {
  ScriptSlot& state = agent.script_slot(slot);
  const blob::Script& script = agent.script(slot);
  const bool had_started = state.phase != Phase::waiting;
  if (had_started) clean_up(agent, slot);
  const bool serves_goal = state.claim == Claim::goal;
  const bool loops = script.loop() && had_started && !serves_goal && state.marks.eligible();
  const bool goes_round = loops && how == Change::finished && !state.ending;
  if (goes_round) {
    announce_last_round(agent);
    agent.head.looped = static_cast<std::uint16_t>(slot + 1);
  } else if (had_started) {
    announce_script(agent, slot, how);
  } else if (state.timer != never) {
    announce_script(agent, slot, Change::dropped);
  }

  const bool is_by_condition = is_conditional(script.trigger());
  if (goes_round && (!is_by_condition || agent.holds(script.trigger().when()))) {
    return put_on_agenda(agent, slot, is_by_condition ? Claim::condition : Claim::patience);
  }
  const bool was_ending = state.ending;
  forget_script(agent, slot);
  // A goal may be waiting for this script to be free.
  if (serves_goal || (was_ending && agent.goal_count() > 0)) conclude_goal(agent, slot, how);
  if (!is_by_condition) return;
  if (loops) state.marks.held = false;
  evaluate_when(agent, slot);
}

void stop_ending_scripts(const Agent& agent) {
  for (std::uint32_t slot = 0; slot < agent.script_count(); ++slot) {
    if (!agent.script_slot(slot).ending) continue;
    if (slot == agent.running() && (agent.is_visiting() || Frames(agent, slot).is_atomic()))
      continue;
    stop_script(agent, slot, Change::ended);
  }
}

void withdraw_script(const Agent& agent, std::uint32_t slot) {
  forget_script(agent, slot);
  if (is_conditional(agent.script(slot).trigger())) evaluate_when(agent, slot);
}

void forget_script(const Agent& agent, std::uint32_t slot) {
  ScriptSlot& state = agent.script_slot(slot);
  if (state.phase == Phase::idle) return;
  Frames(agent, slot).unwind_to(agent.top_of(slot), Stage::entering);
  agent.release(agent.script_variables(slot));
  state.phase = Phase::idle;
  state.claim = Claim::condition;
  state.ending = false;
  agent.head.must_rearrange = true;
}

}  // namespace mien::detail
