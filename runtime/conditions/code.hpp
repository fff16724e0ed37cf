#pragma once

#include <span>
#include <string_view>

#include "mien/character.hpp"
#include "mien/state.hpp"
#include "mien/world.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/catalog/verify_code.hpp"

namespace mien::detail {

class Variable;

/// Whom one evaluation is about. An empty target makes what is read toward it unknown.
struct ConditionBindings {
  std::span<const Character> characters;
  std::span<const std::string_view> targets;
  const Variable* variables = nullptr;
  std::size_t variable_count = 0;
};

/// These need code that was verified against bounds no greater than the bindings. A number is NaN
/// where it is unknown.
[[nodiscard]] double evaluate_number(ConditionCode code, const World& world,
                                     const ConditionBindings& bindings);
[[nodiscard]] Answer evaluate(ConditionCode code, const World& world,
                              const ConditionBindings& bindings);

[[nodiscard]] inline Answer answer_for(double truth) {
  if (is_nan(truth)) return Answer::unknown;
  return truth == 0 ? Answer::no : Answer::yes;
}

/// What one instruction makes of its inputs.
[[nodiscard]] double result_of(const blob::Instruction& instruction, std::span<const double> in,
                               const World& world, const ConditionBindings& bindings);

}  // namespace mien::detail
