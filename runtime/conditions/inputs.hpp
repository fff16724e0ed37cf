#pragma once

#include <limits>
#include <string_view>

#include "runtime/conditions/code.hpp"

namespace mien::detail {

inline constexpr double unknown_number = std::numeric_limits<double>::quiet_NaN();

/// What `since` gives for a fact that has never been true: longer than any time, and small enough
/// to reckon with.
inline constexpr double longer_than_ever = 0x1p200;

/// What an instruction reads from a character or a fact: its op is `value`, `band`, `fact`, `since`
/// or `target`.
[[nodiscard]] double read_input(const blob::Instruction& instruction, const World& world,
                                const ConditionBindings& bindings);

/// The id that its `target` stands for; empty for none.
[[nodiscard]] std::string_view target_named_by(const blob::Instruction& instruction,
                                               const World& world,
                                               const ConditionBindings& bindings);

}  // namespace mien::detail
