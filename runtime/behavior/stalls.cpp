
#include <utility>

#include "runtime/behavior/agenda.hpp"
#include "runtime/behavior/object_choice.hpp"
#include "runtime/behavior/steps.hpp"

namespace mien::detail {
namespace {

using blob::StepOp;

/// Whether a `first` would turn to another list if the current step failed.
bool has_fallback(const Frames& script) {
  for (Cursor at = script.state.cursor(), outer = at; script.climb(outer); at = outer) {
    const blob::Step& step = script.step(outer);
    if (step.op() == StepOp::first && script.step(at).end() < step.end()) return true;
  }
  return false;
}

/// Whether each list of a `first` begins with a `use` that would find nothing.
bool lacks_all_objects(const AgentView& agent, std::uint32_t first) {
  const auto steps = agent.scene.steps;
  for (std::uint32_t list = first + 1; list < steps[first].end(); list = steps[list].end()) {
    const bool is_use = list + 1 < steps[list].end() && steps[list + 1].op() == StepOp::use;
    if (!is_use || has_object(agent, steps[list + 1])) return false;
  }
  return true;
}

}  // namespace

bool may_stall(const Frames& script) {
  return script.state.claim == Claim::condition && !script.state.ending &&
         script.agent.holds(script.agent.script(script.slot).trigger().when()) &&
         !has_fallback(script);
}

void block_for_object(const Frames& script) {
  const auto steps = script.agent.scene.steps;
  ScriptSlot& state = script.state;
  const std::uint32_t list = script.step().parent();
  const std::uint32_t outer = steps[list].parent();
  if (state.step == list + 1 && script.step().timeout() == 0 && outer != nothing &&
      steps[outer].op() == StepOp::first && lacks_all_objects(script.agent, outer)) {
    state.step = outer;
  }
  state.stage = Stage::blocked;
}

bool has_object_again(const FramesView& script) {
  return script.step().op() == StepOp::first ? !lacks_all_objects(script.agent, script.state.step)
                                             : has_object(script.agent, script.step());
}

bool end_overdue_stall(const Frames& script) {
  if (!timed_out_step(script)) return false;
  // The running script may have a failure of its own yet to report.
  Head& head = script.agent.head;
  const Failure pending = head.failure;
  head.failure = Failure::timeout;
  stop_script(script.agent, script.slot, ScriptChange::Kind::failed);
  head.failure = pending;
  return true;
}

}  // namespace mien::detail
