#include "runtime/conditions/verify.hpp"

#include "runtime/catalog/finite.hpp"
#include "runtime/catalog/verify.hpp"

namespace mien::detail {
namespace {

using blob::Op;

bool target_is_sound(std::uint32_t target, const ConditionBounds& bounds) {
  if (target >= own_id_target) return true;
  if (target >= first_variable_target) return bounds.has_behavior;
  if (target >= first_fact_target) return target - first_fact_target < bounds.facts;
  if (target < first_declared_target) return target < bounds.targets;
  return target - first_declared_target < bounds.declared_targets;
}

bool instruction_is_sound(const blob::Instruction& instruction, const ConditionBounds& bounds) {
  const Op op = instruction.op();
  if (op > Op::MAX || !is_finite(instruction.number())) return false;
  const bool reads_axis = op == Op::value || op == Op::band;
  if (!reads_axis && op < Op::fact) return true;
  if (op > Op::target && !bounds.has_behavior) return false;
  const std::uint32_t who = instruction.who();
  return (who < bounds.characters || who == no_condition_character) &&
         target_is_sound(instruction.target(), bounds) &&
         (op >= Op::target || instruction.index() < (reads_axis ? bounds.axes : bounds.facts));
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

bool valid_condition(const blob::Catalog& catalog, const blob::Slice& code) {
  const auto* stored = catalog.code();
  if (!within(code, size_of(stored))) return false;
  if (code.count() == 0) return true;
  if (reinterpret_cast<std::uintptr_t>(stored->Data()) % alignof(blob::Instruction) != 0) {
    return false;
  }
  return verify(part(all(stored), code),
                {.axes = catalog.state()->axes()->size(),
                 .characters = 1,
                 .targets = 1,
                 .declared_targets = catalog.state()->targets()->size(),
                 .facts = catalog.facts() != nullptr ? catalog.facts()->facts()->size() : 0,
                 .has_behavior = catalog.behavior() != nullptr});
}

}  // namespace mien::detail
