#pragma once

#include <cstdint>
#include <optional>

#include "runtime/behavior/frames.hpp"

// The running script, a step at a time. Each call raises few enough events for the reserve.

namespace mien::detail {

enum class Pace : std::uint8_t { going_on, finished, failed, ran_away, stalled };

/// Whether its next move would commit it to something, and so must wait until rivals have been
/// heard. It is not blocked.
[[nodiscard]] inline bool is_at_gate(const Frames& script) {
  if (script.state.stage > Stage::again) return false;
  const blob::StepOp op = script.step().op();
  return op == blob::StepOp::act || op == blob::StepOp::use || op == blob::StepOp::atomic ||
         script.agent.head.checkpoint;
}

/// Enters the current step, or leaves one that has ended. It is not blocked.
[[nodiscard]] Pace take_step(const Frames& script);

/// If the current step is a `do`, the `do` that directly follows it, or that begins the script
/// which it ends. Otherwise, or if either has a timeout, `nothing`. No object is in use.
[[nodiscard]] std::uint32_t next_action(const Frames& script);
/// Goes there. True if the action has started.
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
void wind_up_timers(const Frames& script);

}  // namespace mien::detail
