#include "runtime/conditions/verify.hpp"

#include "runtime/catalog/finite.hpp"
#include "runtime/catalog/verify.hpp"

namespace mien::detail {
namespace {

bool has_all(const ConditionBounds& bounds, blob::Feature needed) {
  return (bounds.features & needed) == needed;
}

bool target_is_sound(std::uint32_t target, const ConditionBounds& bounds) {
  if (target >= own_id_target) return true;
  if (target >= first_variable_target) return has_all(bounds, blob::Feature::behavior);
  if (target >= first_fact_target) return target - first_fact_target < bounds.facts;
  if (target < first_declared_target) return target < bounds.targets;
  return target - first_declared_target < bounds.declared_targets;
}

bool index_is_sound(const blob::Instruction& instruction, const ConditionBounds& bounds) {
  switch (row_of(instruction.op()).index) {
    case OpIndex::axis:
      return instruction.index() < bounds.axes;
    case OpIndex::fact:
      return instruction.index() < bounds.facts;
    case OpIndex::variable:
    case OpIndex::machine:
    case OpIndex::none:
      break;
  }
  return true;
}

bool instruction_is_sound(const blob::Instruction& instruction, const ConditionBounds& bounds) {
  if (instruction.op() > blob::Op::MAX || !is_finite(instruction.number())) return false;
  const OpRow& row = row_of(instruction.op());
  if (!has_all(bounds, row.feature)) return false;
  if (row.kind != OpKind::loads) return true;
  const std::uint32_t who = instruction.who();
  return (who < bounds.characters || who == no_condition_character) &&
         target_is_sound(instruction.target(), bounds) && index_is_sound(instruction, bounds);
}

}  // namespace

bool verify(ConditionCode code, const ConditionBounds& bounds) {
  std::size_t depth = 0;
  for (const blob::Instruction& instruction : code) {
    if (!instruction_is_sound(instruction, bounds)) return false;
    const std::size_t inputs = row_of(instruction.op()).input_count;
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
                 .features = catalog.features()});
}

}  // namespace mien::detail
