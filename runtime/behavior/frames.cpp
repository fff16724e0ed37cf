#include "runtime/behavior/frames.hpp"

namespace mien::detail {

void Frames::descend(std::uint32_t routine) const {
  const Cursor root{agent.scene.routines[routine].root(), state.base + words_through(step())};
  agent.frame(slot)[root.base] = state.step;
  std::ranges::fill(agent.variables(slot, root), Variable());
  state.move_to(root, Stage::entering);
}

void Frames::unwind_to(Cursor outer, Stage stage) const {
  for (Cursor at = state.cursor(); at.base != outer.base; climb(at)) {
    if (step(at).parent() == nothing) agent.release(agent.variables(slot, at));
  }
  state.move_to(outer, stage);
}

bool Frames::is_shielded() const {
  if (state.phase != Phase::running) return false;
  for (Cursor at = state.cursor(); climb(at);) {
    if (step(at).op() == blob::StepOp::atomic) return true;
  }
  // Once it has been decided that `exit` plays, that counts as begun.
  return is_visiting() && agent.visit().part == Visit::Part::exit;
}

}  // namespace mien::detail
