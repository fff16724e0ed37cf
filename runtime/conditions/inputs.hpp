#pragma once

#include <limits>
#include <optional>
#include <string_view>

#include "mien/value.hpp"
#include "runtime/conditions/code.hpp"
#include "runtime/state/edges.hpp"

namespace mien::detail {

inline constexpr double unknown_number = std::numeric_limits<double>::quiet_NaN();

/// What `since` gives for a fact that has never been true: longer than any time, and small enough
/// to reckon with.
inline constexpr double longer_than_ever = 0x1p200;

[[nodiscard]] inline Character character_in(const blob::Instruction& instruction,
                                            const ConditionBindings& bindings) {
  const std::uint32_t who = instruction.who();
  return who == no_condition_character ? Character() : bindings.characters[who];
}

/// The value of an Op.fact or an Op.variable, unless it is unknown.
[[nodiscard]] std::optional<Value> value_named_by(const blob::Instruction& instruction,
                                                  const World& world,
                                                  const ConditionBindings& bindings);

/// What an instruction reads from the world: its op is `value`, `band`, or `fact` or later.
[[nodiscard]] double read_input(const blob::Instruction& instruction, const World& world,
                                const ConditionBindings& bindings);

/// The id that its `target` stands for; empty for none.
[[nodiscard]] std::string_view target_named_by(const blob::Instruction& instruction,
                                               const World& world,
                                               const ConditionBindings& bindings);

/// Whether `a` is below `b` by more than the comparison tolerates.
[[nodiscard]] inline bool is_below(double a, double b, const blob::Instruction& comparison) {
  return b - a > comparison.number() && (comparison.index() == 0 || b - a > edge_tolerance(a, b));
}

}  // namespace mien::detail
