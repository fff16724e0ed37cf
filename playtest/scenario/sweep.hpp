#pragma once

#include <span>

#include "runtime/conditions/evaluate.hpp"
#include "runtime/state/bands.hpp"

namespace mien::playtest {

/// Bounds on what a term of a condition does from one time to another.
struct Sweep {
  /// NaN if it is unknown throughout, and infinite if it may be unknown for a part.
  detail::Interval value;
  /// Its change in a microsecond. It is infinite where the term may jump.
  detail::Interval slope{0, 0};
};

/// What an operator makes of these inputs. A truth that changes is given no slope.
[[nodiscard]] Sweep sweep_after(const blob::Instruction& step, std::span<const Sweep> in,
                                const World& world, const detail::ConditionBindings& bindings);

}  // namespace mien::playtest
