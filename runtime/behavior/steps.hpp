#pragma once

#include <cstdint>
#include <optional>

#include "runtime/behavior/frames.hpp"

// The running script, a step at a time. Each call raises few enough events for the reserve.

namespace mien::detail {

enum class StepResult : std::uint8_t { going_on, finished, failed, ran_away, stalled };

/// Whether its next move would commit it to something, and so must wait until rivals have been
/// heard. It is not blocked.
[[nodiscard]] inline bool is_about_to_commit(const Frames& script) {
  if (script.state.stage > Stage::again) return false;
  const blob::StepOp op = script.step().op();
  return op == blob::StepOp::act || op == blob::StepOp::use || op == blob::StepOp::atomic ||
         script.agent.head.checkpoint;
}

/// Enters the current step, or leaves one that has ended. It is not blocked.
[[nodiscard]] StepResult take_step(const Frames& script);

/// Goes to a StepInfo::next_action. True if the action has started.
[[nodiscard]] bool act_at(const Frames& script, std::uint32_t step);

/// Ends the current step if its time is up, its condition holds or its object is gone. True if so.
[[nodiscard]] bool end_overdue_step(const Frames& script);

/// The outermost step whose timeout has passed.
[[nodiscard]] std::optional<Cursor> timed_out_step(const Frames& script);

/// When a `wait` or a timeout next ends.
[[nodiscard]] Time next_deadline(const Frames& script);

/// Goes back to where it will go on from after an interruption, and stops its timers. It uses no
/// object.
void suspend(const Frames& script);
void resume_timers(const Frames& script);

/// Whether a script's current step is sure to take time. For a step that has no children, the
/// answer is exact.
[[nodiscard]] bool is_sure_to_take_time(const Frames& script);

// Instant steps, which rules and machines run too

/// Carries out an instant step that has no children. If it fails, it has changed nothing and raised
/// a notice that names `source`.
[[nodiscard]] bool take_instant_step(const Agent& agent, const blob::Step& step,
                                     Variables variables, const blob::Slice& source);

/// The child that an `if` takes, or `nothing`.
[[nodiscard]] std::uint32_t branch_taken(const Agent& agent, std::uint32_t branch,
                                         Variables variables);

/// Draws the child that a `pick` takes. It is `nothing` if no weight is above zero, and there is no
/// answer if one is unknown.
[[nodiscard]] std::optional<std::uint32_t> branch_picked(const Agent& agent, std::uint32_t pick,
                                                         Variables variables);

/// Whether any branch of a `pick` has a weight.
[[nodiscard]] bool is_weighted(std::span<const blob::Step> steps, std::uint32_t pick);

/// Runs an optional routine of instant steps, up to a failure that no `first` catches.
void run_at_once(const Agent& agent, std::uint32_t routine, Variables variables,
                 const blob::Slice& source);

// A script is stalled while it waits for an object. It is paused, but its timeouts keep running.

[[nodiscard]] inline bool is_stalled(const FramesView& script) {
  return script.state.phase == Phase::paused && script.state.stage == Stage::blocked &&
         script.step().op() != blob::StepOp::wait;
}

/// Whether it should wait at the current step, a `use`, and not fail: its `when` holds, and it has
/// nothing else to try.
[[nodiscard]] bool may_stall(const Frames& script);

/// Blocks it at that `use`, or at a `first` that only tries one `use` after another.
void block_for_object(const Frames& script);

/// Whether a stalled script could go on now.
[[nodiscard]] bool has_object_again(const FramesView& script);

/// Fails a stalled script if one of its timeouts has passed. True if so.
[[nodiscard]] bool end_overdue_stall(const Frames& script);

}  // namespace mien::detail
