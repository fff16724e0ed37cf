#pragma once

#include "runtime/behavior/frames.hpp"

// A script is stalled while it waits for an object. It is paused, but its timeouts go on.

namespace mien::detail {

[[nodiscard]] inline bool is_stalled(const Frames& script) {
  return script.state.phase == Phase::paused && script.state.stage == Stage::blocked &&
         script.step().op() != blob::StepOp::wait;
}

/// Whether it should wait at the current step, a `use`, and not fail: its `when` holds, and it has
/// nothing else to try.
[[nodiscard]] bool may_stall(const Frames& script);

/// Blocks it at that `use`, or at a `first` that only tries one `use` after another.
void block_for_object(const Frames& script);

/// Whether a stalled script could go on now.
[[nodiscard]] bool has_object_again(const Frames& script);

/// Fails a stalled script if one of its timeouts has passed. True if so.
[[nodiscard]] bool end_overdue_stall(const Frames& script);

}  // namespace mien::detail
