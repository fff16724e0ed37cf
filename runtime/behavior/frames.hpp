#pragma once

#include <cstdint>

#include "runtime/behavior/agent.hpp"

namespace mien::detail {

/// A script that is on the agenda, as a place in a tree of steps and the words of its frames.
class FramesView {
 public:
  FramesView(const AgentView& of, std::uint32_t script_slot)
      : agent(of), slot(script_slot), state(of.script_slot(script_slot)) {}

  const AgentView& agent;
  const std::uint32_t slot;
  ScriptSlot& state;

  [[nodiscard]] const blob::Step& step(Cursor at) const { return agent.scene.steps[at.step]; }
  [[nodiscard]] const blob::Step& step() const { return step(state.cursor()); }
  [[nodiscard]] Variables variables() const { return agent.variables(slot, state.cursor()); }

  [[nodiscard]] bool is_acting() const {
    return agent.stage_of(slot) == Stage::blocked && step().op() == blob::StepOp::act;
  }
  [[nodiscard]] bool is_visiting() const { return agent.is_visiting() && slot == agent.running(); }

  /// The time left in place of the deadline, while the script is paused.
  [[nodiscard]] Time deadline(Cursor at) const {
    return Time(static_cast<std::int64_t>(word(at, 0)));
  }
  /// Of a `repeat`.
  [[nodiscard]] std::uint64_t& rounds_left(Cursor at) const {
    return word(at, step(at).timeout() != 0 ? 1 : 0);
  }

  /// Goes to the parent, or from a root to the step that called it. False at the top.
  bool climb(Cursor& at) const {
    if (const std::uint32_t parent = step(at).parent(); parent != nothing) {
      at.step = parent;
      return true;
    }
    if (at.base == 0) return false;
    at.step = static_cast<std::uint32_t>(agent.frame(slot)[at.base]);
    at.base -= words_through(step(at));
    return true;
  }

  [[nodiscard]] bool may_be_timed() const {
    const BehaviorStorage& storage = agent.scene.storage;
    return state.base == 0 ? storage.step_info[state.step].is_timed : storage.has_timeouts;
  }

  /// False if only a call of the game's or a message can end its current step.
  [[nodiscard]] bool may_be_overdue() const {
    const BehaviorStorage& storage = agent.scene.storage;
    return storage.step_info[state.step].ends_by_itself ||
           (state.base != 0 && storage.has_timeouts) || agent.is_visiting();
  }

  /// Calls `visit` with each step that has begun and has a timeout, innermost first.
  void each_timed(const auto& visit) const {
    if (!may_be_timed()) return;
    Cursor at = state.cursor();
    if (state.stage != Stage::entering && step(at).timeout() != 0) visit(at);
    while (climb(at)) {
      if (step(at).timeout() != 0) visit(at);
    }
  }

  /// Whether it is inside an `atomic`, as an object's `enter` and `exit` are.
  [[nodiscard]] bool is_atomic() const {
    if (state.phase != Phase::running) return false;
    for (Cursor at = state.cursor(); climb(at);) {
      if (step(at).op() == blob::StepOp::atomic) return true;
    }
    // Once it has been decided that `exit` plays, that counts as begun.
    return is_visiting() && agent.visit().part == Visit::Part::exit;
  }

 protected:
  static std::uint32_t words_through(const blob::Step& step) {
    return step.word() + words_taken(step.op(), step.timeout());
  }
  [[nodiscard]] std::uint64_t& word(Cursor at, std::uint32_t offset) const {
    return agent.frame(slot)[at.base + step(at).word() + offset];
  }
};

/// The same, for a call that moves the script on.
class Frames : public FramesView {
 public:
  Frames(const Agent& of, std::uint32_t script_slot) : FramesView(of, script_slot), agent(of) {}

  const Agent& agent;

  void set_deadline(Cursor at, Time time) const {
    word(at, 0) = static_cast<std::uint64_t>(time.count());
  }

  /// Opens a frame for a routine below the current step, and goes to its root. Its variables are
  /// unknown.
  void descend(std::uint32_t routine) const {
    const Cursor root{agent.scene.routines[routine].root(), state.base + words_through(step())};
    agent.frame(slot)[root.base] = state.step;
    std::ranges::fill(agent.variables(slot, root), Variable());
    state.move_to(root, Stage::entering);
  }

  /// Goes up to a step that holds the current one, and closes the frames on the way.
  void unwind_to(Cursor outer, Stage stage) const {
    for (Cursor at = state.cursor(); at.base != outer.base; climb(at)) {
      if (step(at).parent() == nothing) agent.release(agent.variables(slot, at));
    }
    state.move_to(outer, stage);
  }
};

}  // namespace mien::detail
