#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "mien_generated.h"
#include "runtime/conditions/op_table.hpp"

// The flat code of conditions. schemas/mien.fbs describes its instructions.

namespace mien::detail {

using ConditionCode = std::span<const blob::Instruction>;

inline constexpr std::size_t max_condition_stack = 64;

/// Instruction::target is one of the first two, or the sum of one of the others and a number.
inline constexpr std::uint32_t no_condition_target = UINT32_MAX;
inline constexpr std::uint32_t own_id_target = UINT32_MAX - 1;
inline constexpr std::uint32_t first_declared_target = 0x4000'0000;
inline constexpr std::uint32_t first_fact_target = 0x8000'0000;
inline constexpr std::uint32_t first_variable_target = 0xC000'0000;

/// The targets that are bound in an object's `priority` and `when`.
inline constexpr std::uint32_t bound_object = 0;
inline constexpr std::uint32_t bound_owner = 1;

/// Instruction::who is a bound character, or this where a fact is the world's.
inline constexpr std::uint32_t no_condition_character = UINT32_MAX;

/// For `pal.fear` it is the code of the target `pal`, or this plus the place of a bound target.
/// Those are bounded when they are read. The instruction's `target` is still the reader's.
inline constexpr std::uint32_t first_bound_other = 0x2000'0000;

[[nodiscard]] inline bool reads_another(const blob::Instruction& instruction) {
  return instruction.who() >= first_bound_other && instruction.who() != no_condition_character &&
         row_of(instruction.op()).kind == OpKind::loads;
}

/// Needs reads_another(). The code of the target that is read.
[[nodiscard]] inline std::uint32_t other_in(const blob::Instruction& instruction) {
  const std::uint32_t who = instruction.who();
  return who < first_declared_target ? who - first_bound_other : who;
}

[[nodiscard]] inline bool reads_bound_target(const blob::Instruction& instruction) {
  return row_of(instruction.op()).kind == OpKind::loads &&
         (instruction.target() < first_declared_target ||
          (reads_another(instruction) && other_in(instruction) < first_declared_target));
}

/// How many there are of each thing that code names by number.
struct ConditionBounds {
  std::size_t axes = 0;
  /// These two are bound by the caller.
  std::size_t characters = 0;
  std::size_t targets = 0;
  std::size_t declared_targets = 0;
  std::size_t facts = 0;
  /// With `behavior`, variables and machines are bounded when they are read, as traits always are.
  blob::Feature features = blob::Feature::NONE;
};

/// True if every op is known, every number finite and every index in bounds, and the code fits the
/// stack and leaves one value on it.
[[nodiscard]] bool verify(ConditionCode code, const ConditionBounds& bounds);

/// Whether a run of Catalog.code is empty, or sound for one character and two targets.
[[nodiscard]] bool valid_condition(const blob::Catalog& catalog, const blob::Slice& code);

}  // namespace mien::detail
