#pragma once

#include <cstdint>

#include "behavior_generated.h"

// A running routine keeps its state in a frame of 64-bit words. The first says where to return to,
// the variables follow, and then come the words of the steps that are under way, outermost first.
// The frame of a script that is called, or an object that is used, follows its step's words.

namespace mien::detail {

inline constexpr std::uint32_t words_per_variable = 4;
inline constexpr std::uint32_t max_variables = 64;
inline constexpr std::uint32_t max_frame_words = 65'535;
inline constexpr std::uint32_t max_members = 65'000;
inline constexpr std::uint32_t max_goal_depth = 32;
inline constexpr std::uint32_t max_roles = 16;
inline constexpr std::int64_t max_authored_time = std::int64_t{1} << 60U;

/// The built-in event and action.
inline constexpr std::uint32_t crossing_event = 0;
inline constexpr std::uint32_t go_to_action = 0;

/// Step::word of a routine's root.
[[nodiscard]] constexpr std::uint32_t first_step_word(std::uint32_t variables) {
  return 1 + variables * words_per_variable;
}

/// One for a timeout's deadline, and then one for the count of a `repeat`. A child's Step::word is
/// its parent's plus this.
[[nodiscard]] constexpr std::uint32_t words_taken(blob::StepOp op, std::int64_t timeout) {
  return (timeout != 0 ? 1U : 0U) + (op == blob::StepOp::repeat ? 1U : 0U);
}

}  // namespace mien::detail
