#include "runtime/behavior/steps.hpp"

#include <cmath>

#include "mien/places.hpp"
#include "runtime/behavior/announce.hpp"
#include "runtime/behavior/operands.hpp"
#include "runtime/behavior/runaway.hpp"
#include "runtime/behavior/search.hpp"
#include "runtime/behavior/visits.hpp"

namespace mien::detail {
namespace {

using blob::StepOp;

constexpr std::uint64_t endless_rounds = UINT64_MAX;

const blob::Slice& name_of(const Frames& script) {
  return script.agent.script(script.slot).name();
}

void fail(const Frames& script, Failure why) {
  script.agent.head.failure = why;
  script.agent.head.set_failed_step(script.state.step);
  script.state.stage = Stage::failed;
}

void refuse(const Frames& script, const Refusal& refusal) {
  announce_notice(script.agent, name_of(script), refusal.kind, refusal.status);
  fail(script, Failure::notice);
}

/// Goes to one of the current step's children. With none, the step is done.
void enter_child(const Frames& script, std::uint32_t child) {
  ScriptSlot& state = script.state;
  const bool exists = child < script.step().end();
  state.move_to({exists ? child : state.step, state.base}, exists ? Stage::entering : Stage::done);
}

void act_with_operands(const Frames& script) {
  const Agent& agent = script.agent;
  const blob::Step& step = script.step();

  Operands operands(agent, step, script.variables());
  const auto params = part(agent.scene.params, agent.scene.actions[step.index()].params());
  if (const Attempt refusal = operands.check(agent.scene.world.catalog(), params)) {
    return refuse(script, *refusal);
  }
  const std::span<Value> values = operands.values();
  if (step.index() == go_to_action && values[1].kind == Value::Kind::none) {
    if (values[0].text.empty()) return refuse(script, Refusal());
    if (agent.is_visiting() && agent.visit().part == Visit::Part::walk && agent.visit().object) {
      values[1] = agent.scene.storage.objects[agent.visit().object].point;
    } else if (const auto point = position_of(agent.scene.world, values[0].text))
      values[1] = *point;
  }
  start_action(agent, step.index(), values);
}

inline void act(const Frames& script) {
  script.state.stage = Stage::blocked;
  if (script.step().operands().count() > 0) return act_with_operands(script);
  start_action(script.agent, script.step().index(), {});
}

void wait(const Frames& script) {
  const auto length =
      length_of(script.agent.exact_number(script.step().expression(), script.variables()));
  if (!length) return refuse(script, Refusal());
  script.state.timer = after(script.agent.now(), *length);
  script.state.stage = *length > Time::zero() ? Stage::blocked : Stage::done;
}

void call(const Frames& script) {
  const Scene& scene = script.agent.scene;
  const std::uint32_t routine = scene.scripts[script.step().index()].routine();
  const auto params = scene.params_of(routine);
  Operands operands(script.agent, script.step(), script.variables());
  Attempt refusal = operands.check(scene.world.catalog(), params);
  if (!refusal) refusal = refusal_for(check_room_for(scene.world, params, operands.values()));
  if (refusal) return refuse(script, *refusal);
  if (const auto tell = listener(scene.world)->unannounced)
    tell(scene.world, false, texts_of(scene.world)[scene.scripts[script.step().index()].name()]);
  script.descend(routine);
  take_all(scene.world, params, operands.values(), script.variables());
}

StepResult next_round(const Frames& script) {
  const blob::Step& step = script.step();
  std::uint64_t& rounds = script.rounds_left(script.state.cursor());
  if (rounds == 0 || (step.expression() != nothing &&
                      script.agent.holds_exactly(step.expression(), script.variables()))) {
    script.state.stage = Stage::done;
    return StepResult::going_on;
  }
  if (!may_activate(script.agent, script.state.marks, name_of(script))) return StepResult::ran_away;
  if (rounds != endless_rounds) --rounds;
  script.state.stage = Stage::entering;
  if (script.state.step + 1 < step.end()) {
    ++script.state.step;
  } else {
    script.state.stage = Stage::again;
  }
  return StepResult::going_on;
}

StepResult repeat(const Frames& script) {
  if (script.state.stage == Stage::again) return next_round(script);
  std::uint64_t rounds = endless_rounds;
  if (script.step().operands().count() > 0) {
    Operands operands(script.agent, script.step(), script.variables());
    if (!operands.are_known()) {
      refuse(script, Refusal());
      return StepResult::going_on;
    }
    rounds = static_cast<std::uint64_t>(std::clamp(operands.values()[0].number, 0.0, 0x1p53));
  }
  script.rounds_left(script.state.cursor()) = rounds;
  return next_round(script);
}

void pick(const Frames& script) {
  const auto child = branch_picked(script.agent, script.state.step, script.variables());
  if (!child) return refuse(script, Refusal());
  enter_child(script, *child);
}

StepResult enter(const Frames& script) {
  const Agent& agent = script.agent;
  ScriptSlot& state = script.state;
  const blob::Step& step = script.step();
  if (step.timeout() != 0 && state.stage == Stage::entering) {
    script.set_deadline(state.cursor(), after(agent.now(), Time(step.timeout())));
  }
  switch (row_of(step.op()).flow) {
    case Flow::sequence:
    case Flow::errand:
    case Flow::first:
      enter_child(script, state.step + 1);
      break;
    case Flow::branch:
      enter_child(script, branch_taken(agent, state.step, script.variables()));
      break;
    case Flow::pick:
      pick(script);
      break;
    case Flow::repeat:
      return repeat(script);
    case Flow::act:
      act(script);
      break;
    case Flow::wait:
      wait(script);
      break;
    case Flow::until:
      state.stage =
          agent.holds(step.expression(), script.variables()) ? Stage::done : Stage::blocked;
      agent.head.must_replan = true;
      agent.begin_watching(step.expression());
      break;
    case Flow::await:
      state.stage = Stage::blocked;
      break;
    case Flow::call:
      if (!may_activate(agent, state.marks, name_of(script))) return StepResult::ran_away;
      call(script);
      break;
    case Flow::use:
      if (begin_visit(script)) break;
      if (may_stall(script)) return StepResult::stalled;
      fail(script, Failure::no_object);
      break;
    case Flow::fail:
      fail(script, Failure::authored);
      break;
    case Flow::choose:
      state.stage = Stage::done;
      if (!choose_someone(agent, step, script.variables())) fail(script, Failure::authored);
      break;
    case Flow::effect:
      state.stage = Stage::done;
      if (!take_instant_step(agent, step, script.variables(), name_of(script))) {
        fail(script, Failure::notice);
      }
  }
  return StepResult::going_on;
}

StepResult leave(const Frames& script) {
  const Agent& agent = script.agent;
  ScriptSlot& state = script.state;
  const blob::Step& step = script.step();
  const bool failed = state.stage == Stage::failed;
  if (step.op() == StepOp::atomic && script.slot == agent.running()) agent.head.checkpoint = true;
  Cursor outer = state.cursor();
  if (!script.climb(outer)) return failed ? StepResult::failed : StepResult::finished;
  if (script.is_visiting() && outer.step == agent.visit().root.step) {
    leave_part(script);
    return StepResult::going_on;
  }

  const StepOp op = script.step(outer).op();
  const bool is_sequence = op != StepOp::branch && op != StepOp::pick && op != StepOp::call;
  if (is_sequence && failed == (op == StepOp::first) && step.end() < script.step(outer).end()) {
    state.move_to({step.end(), state.base}, Stage::entering);
  } else {
    script.unwind_to(outer, op == StepOp::repeat && !failed ? Stage::again : Stage{state.stage});
  }
  return StepResult::going_on;
}

/// Whether a step holds the current visit, or is its `use`.
bool is_outside_visit(const Frames& script, Cursor at) {
  return script.is_visiting() && at.base < script.agent.visit().root.base;
}

/// Nothing outside an object's `exit` cuts it short.
bool is_deferred(const Frames& script, Cursor at) {
  return is_outside_visit(script, at) && script.agent.visit().part == Visit::Part::exit;
}

bool end_timed_out_step(const Frames& script) {
  const ScriptSlot& state = script.state;
  const std::optional<Cursor> outermost = timed_out_step(script);
  if (!outermost || state.stage > Stage::blocked) return false;
  if (is_outside_visit(script, *outermost)) {
    cut_visit(script, Stage::again);
  } else {
    cancel_action(script.agent);
    script.unwind_to(*outermost, Stage::failed);
    fail(script, Failure::timeout);
    script.agent.head.checkpoint = true;
  }
  return true;
}

bool is_waiting(const Frames& script) {
  return script.state.stage == Stage::blocked && script.step().op() == StepOp::wait;
}

}  // namespace

StepResult take_step(const Frames& script) {
  return script.state.stage <= Stage::again ? enter(script) : leave(script);
}

bool act_at(const Frames& script, std::uint32_t step) {
  script.state.step = step;
  act(script);
  return script.state.stage == Stage::blocked;
}

bool end_overdue_step(const Frames& script) {
  const Agent& agent = script.agent;
  if (agent.is_visiting() && !agent.visit().object && agent.visit().part != Visit::Part::exit) {
    cut_visit(script, Stage::failed);
    agent.head.failure = Failure::object_gone;
    return true;
  }
  const blob::Step& step = script.step();
  const bool has_come = script.state.stage == Stage::blocked && step.op() == StepOp::until &&
                        !agent.head.evaluated && agent.is_stale(step.expression()) &&
                        agent.holds(step.expression(), script.variables());
  if (has_come || (is_waiting(script) && script.state.timer <= agent.now())) {
    script.state.stage = Stage::done;
    return true;
  }
  return script.may_be_timed() && end_timed_out_step(script);
}

std::optional<Cursor> timed_out_step(const Frames& script) {
  std::optional<Cursor> outermost;
  script.each_timed([&](Cursor at) {
    if (script.deadline(at) <= script.agent.now() && !is_deferred(script, at)) outermost = at;
  });
  return outermost;
}

Time next_deadline(const Frames& script) {
  Time first = is_waiting(script) ? script.state.timer : never;
  script.each_timed([&](Cursor at) {
    if (!is_deferred(script, at)) first = std::min(first, script.deadline(at));
  });
  return first;
}

void suspend(const Frames& script) {
  ScriptSlot& state = script.state;
  const Time now = script.agent.now();
  state.timer = is_waiting(script) ? state.timer - now : Time::zero();
  const std::uint32_t parent = script.step().parent();
  if (state.stage <= Stage::blocked && parent != nothing &&
      script.agent.scene.steps[parent].op() == StepOp::errand) {
    state.move_to({parent, state.base}, Stage::entering);
  } else if (state.stage == Stage::blocked && !is_waiting(script)) {
    state.stage = Stage::entering;
  }
  script.each_timed([&](Cursor at) {
    script.set_deadline(at, std::max(script.deadline(at) - now, Time::zero()));
  });
}

void resume_timers(const Frames& script) {
  const Time now = script.agent.now();
  if (is_waiting(script)) script.state.timer = after(now, script.state.timer);
  script.each_timed([&](Cursor at) { script.set_deadline(at, after(now, script.deadline(at))); });
}

}  // namespace mien::detail
