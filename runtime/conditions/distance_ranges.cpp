#include "runtime/conditions/distance_ranges.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "runtime/world/core.hpp"

namespace mien::detail {
namespace {

/// A value on the stack.
struct Operand {
  double value;
  /// Neither time nor a move changes it.
  bool stands_still;
  /// If it is just a distance, its instruction.
  const blob::Instruction* distance;
};

/// The range of an operand that is a distance, given the instruction that takes it and `in`.
DistanceRange range_of(const Operand& own, const blob::Instruction* taker,
                       std::span<const Operand> in, const World& world,
                       const ConditionBindings& bindings) {
  const Character who = character_in(*own.distance, world, bindings);
  const double meters = own.value;
  DistanceRange range{core(world).has(who) ? core(world).characters[who.index].id : Link(),
                      name_at_far_end(*own.distance, world, bindings), meters, meters, meters};
  const auto is_mark = [&](const Operand& each) { return &each == &own || each.stands_still; };
  const bool is_compared = taker != nullptr && row_of(taker->op()).kind == OpKind::compares;
  if (!is_compared || !std::ranges::all_of(in, is_mark)) return range;

  range.most = std::numeric_limits<double>::max();
  range.least = -range.most;
  for (const Operand& mark : in) {
    if (&mark == &own || is_nan(mark.value)) continue;
    // More than the comparison tolerates.
    const double margin = std::abs(taker->number()) + 1e-9 * std::abs(mark.value);
    if (meters <= mark.value + margin)
      range.most = std::min(range.most, std::max(meters, mark.value - margin));
    if (meters >= mark.value - margin)
      range.least = std::max(range.least, std::min(meters, mark.value + margin));
  }
  return range;
}

}  // namespace

bool DistanceRanges::add(ConditionCode code, const World& world,
                         const ConditionBindings& bindings) {
  std::array<Operand, max_condition_stack> stack;
  std::size_t depth = 0;
  bool fits = true;
  const auto take = [&](const blob::Instruction* taker, std::span<const Operand> in) {
    for (const Operand& each : in) {
      if (each.distance != nullptr)
        fits = narrow(range_of(each, taker, in, world, bindings)) && fits;
    }
  };
  for (const blob::Instruction& instruction : code) {
    const OpRow& row = row_of(instruction.op());
    depth -= row.input_count;
    const std::span<const Operand> in(stack.data() + depth, row.input_count);
    take(&instruction, in);

    const bool is_distance = instruction.op() == blob::Op::distance;
    const bool stands_still = !is_distance && (row.reads & bit_of(Input::time)) == 0 &&
                              std::ranges::all_of(in, &Operand::stands_still);
    std::array<double, 3> values{};
    std::ranges::transform(in, values.begin(), &Operand::value);
    const double value = stands_still || is_distance
                             ? result_of(instruction, {values.data(), in.size()}, world, bindings)
                             : unknown_number;
    stack[depth++] = {value, stands_still, is_distance ? &instruction : nullptr};
  }
  take(nullptr, {stack.data(), depth});
  return fits;
}

bool DistanceRanges::narrow(const DistanceRange& range) {
  // Whoever reads one who is not alive waits for a spawn instead.
  if (!range.from) return true;
  for (DistanceRange& known : std::span(ranges_).first(count_)) {
    if (known.from != range.from || known.to != range.to || !range.to) continue;
    known.least = std::max(known.least, range.least);
    known.most = std::min(known.most, range.most);
    return true;
  }
  if (count_ == room_) return false;
  ranges_[count_++] = range;
  return true;
}

}  // namespace mien::detail
