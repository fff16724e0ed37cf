#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/character.hpp"
#include "mien/state.hpp"
#include "mien/world.hpp"
#include "mien_generated.h"

// The flat code of conditions. schemas/mien.fbs describes its instructions.

namespace mien::detail {

using ConditionCode = std::span<const blob::Instruction>;

inline constexpr std::size_t max_condition_stack = 64;
inline constexpr std::uint32_t no_condition_target = UINT32_MAX;

/// How many values an op takes from the stack. It relies on the order of the ops.
[[nodiscard]] constexpr std::size_t input_count(blob::Op op) {
  if (op <= blob::Op::day) return 0;
  if (op <= blob::Op::logical_not) return 1;
  return op <= blob::Op::logical_or ? 2 : 3;
}

/// How many there are of each thing that code names by number.
struct ConditionBounds {
  std::size_t axes = 0;
  std::size_t characters = 0;
  std::size_t targets = 0;
};

/// Whom one evaluation is about. An empty target makes what is read toward it unknown.
struct ConditionBindings {
  std::span<const Character> characters;
  std::span<const std::string_view> targets;
};

/// True if every op is known, every number finite and every index in bounds, and the code fits the
/// stack and leaves one value on it.
[[nodiscard]] bool verify(ConditionCode code, const ConditionBounds& bounds);

/// These need code that was verified against bounds no greater than the bindings. A number is NaN
/// where it is unknown.
[[nodiscard]] double evaluate_number(ConditionCode code, const World& world,
                                     const ConditionBindings& bindings);
[[nodiscard]] Answer evaluate(ConditionCode code, const World& world,
                              const ConditionBindings& bindings);

}  // namespace mien::detail
