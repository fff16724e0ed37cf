#include "runtime/conditions/verify.hpp"

#include <algorithm>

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

/// The columns of an OpRow that are checked. Every game links these, so they take two bytes.
struct OpCheck {
  std::uint8_t input_count : 2;
  bool loads : 1;
  bool names_axis : 1;
  bool names_fact : 1;
  std::uint8_t feature;
};
static_assert(std::ranges::all_of(op_rows,
                                  [](const OpRow& row) {
                                    return row.feature <= blob::Feature{UINT8_MAX};
                                  }),
              "widen OpCheck::feature");

constexpr auto op_checks = [] {
  std::array<OpCheck, op_rows.size()> checks{};
  std::ranges::transform(op_rows, checks.begin(), [](const OpRow& row) {
    return OpCheck{static_cast<std::uint8_t>(row.input_count & 3U), row.kind == OpKind::loads,
                   row.index == OpIndex::axis, row.index == OpIndex::fact,
                   static_cast<std::uint8_t>(row.feature)};
  });
  return checks;
}();

bool instruction_is_sound(const blob::Instruction& instruction, OpCheck check,
                          const ConditionBounds& bounds) {
  if (!is_finite(instruction.number()) || !has_all(bounds, blob::Feature{check.feature}))
    return false;
  if (!check.loads) return true;
  const std::uint32_t who = instruction.who();
  return (who < bounds.characters || who >= first_bound_other) &&
         target_is_sound(instruction.target(), bounds) &&
         (!check.names_axis || instruction.index() < bounds.axes) &&
         (!check.names_fact || instruction.index() < bounds.facts);
}

}  // namespace

bool verify(ConditionCode code, const ConditionBounds& bounds) {
  std::size_t depth = 0;
  for (const blob::Instruction& instruction : code) {
    if (instruction.op() > blob::Op::MAX) return false;
    const OpCheck check = op_checks[static_cast<std::size_t>(instruction.op())];
    if (!instruction_is_sound(instruction, check, bounds) || depth < check.input_count)
      return false;
    depth = depth - check.input_count + 1;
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
  return verify(part(all(stored), code), {.axes = catalog.state()->axes()->size(),
                                          .characters = 1,
                                          .targets = bound_owner + 1,
                                          .declared_targets = catalog.state()->targets()->size(),
                                          .facts = count_facts(catalog),
                                          .features = catalog.features()});
}

}  // namespace mien::detail
