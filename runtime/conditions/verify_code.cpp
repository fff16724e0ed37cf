#include <cmath>

#include "runtime/conditions/code.hpp"

namespace mien::detail {
namespace {

bool instruction_is_sound(const blob::Instruction& instruction, const ConditionBounds& bounds) {
  if (instruction.op() > blob::Op::MAX || !std::isfinite(instruction.number())) return false;
  if (instruction.op() != blob::Op::value && instruction.op() != blob::Op::band) return true;
  return instruction.index() < bounds.axes && instruction.who() < bounds.characters &&
         (instruction.target() == no_condition_target || instruction.target() < bounds.targets);
}

}  // namespace

bool verify(ConditionCode code, const ConditionBounds& bounds) {
  std::size_t depth = 0;
  for (const blob::Instruction& instruction : code) {
    if (!instruction_is_sound(instruction, bounds)) return false;
    const std::size_t inputs = input_count(instruction.op());
    if (depth < inputs) return false;
    depth = depth - inputs + 1;
    if (depth > max_condition_stack) return false;
  }
  return depth == 1;
}

}  // namespace mien::detail
