#include "compiler/formulas/extents.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "compiler/facts/facts.hpp"
#include "compiler/state/axes.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::compiler::catalog {
namespace {

constexpr Extent any_extent;
constexpr double microseconds_a_day = 86'400e6;
constexpr Extent clock_extent{0, microseconds_a_day - 1, true};

Extent whole_numbers(std::size_t first, std::size_t last) {
  return {static_cast<double>(first), static_cast<double>(last), true};
}

Extent extent_of_type(const Typed& typed) {
  if (typed.kind == TypeKind::choice) return whole_numbers(0, typed.choices.size());
  if (typed.kind != TypeKind::number && typed.kind != TypeKind::integer) return truth_extent;
  return {typed.bounded ? typed.min : any_extent.low, typed.bounded ? typed.max : any_extent.high,
          typed.kind == TypeKind::integer};
}

Extent extent_of_parameter(const Locals& locals, std::uint32_t number) {
  const Typed& typed = locals.variables[number]->typed;
  const Extent declared = extent_of_type(typed);
  if (typed.bounded && !locals.keeps_ranges) return {.is_whole = declared.is_whole};
  // One that is left out may be 0.
  return {std::min(declared.low, 0.0), std::max(declared.high, 0.0), declared.is_whole};
}

/// Rounding keeps the order of results, so the extremes lie at the corners.
Extent extent_at_corners(std::span<const Extent> in, bool keeps_whole, const auto& compute) {
  const auto [low, high] =
      std::minmax({compute(in[0].low, in[1].low), compute(in[0].low, in[1].high),
                   compute(in[0].high, in[1].low), compute(in[0].high, in[1].high)});
  return {std::clamp(low, any_extent.low, any_extent.high),
          std::clamp(high, any_extent.low, any_extent.high),
          keeps_whole && in[0].is_whole && in[1].is_whole};
}

bool includes_zero(const Extent& extent) {
  return extent.low <= 0 && extent.high >= 0;
}

Extent extent_of_size(const Extent& in) {
  const double least = std::min(std::abs(in.low), std::abs(in.high));
  return {includes_zero(in) ? 0 : least, std::max(-in.low, in.high), in.is_whole};
}

Extent extent_within_day(const Extent& in) {
  if (in.low != in.high || std::abs(in.low) >= 0x1p53) return clock_extent;
  const double rest = std::fmod(std::trunc(in.low), microseconds_a_day);
  const double time = rest < 0 ? rest + microseconds_a_day : rest;
  return {time, time, true};
}

Extent extent_of_target(const blob::Instruction& load) {
  const std::uint32_t code = load.target();
  const bool is_declared = load.op() == blob::Op::target && code >= detail::first_declared_target &&
                           code < detail::first_fact_target;
  return is_declared ? whole_numbers(code, code) : Extent{.is_whole = true};
}

}  // namespace

Extent extent_of_result(const blob::Instruction& instruction, std::span<const Extent> in,
                        const Locals& locals, const Model& model) {
  using blob::Op;
  const double number = instruction.number();
  const std::uint32_t index = instruction.index();
  switch (instruction.op()) {
    case Op::constant:
      return {number, number, number == std::floor(number)};
    case Op::value:
      if (!model.axes[index].has_range()) return any_extent;
      return {model.axes[index].min(), model.axes[index].max()};
    case Op::band:
      return whole_numbers(0, model.axes[index].bands.size() - 1);
    case Op::state:
      return whole_numbers(1, model.behavior.state_names[index].size());
    case Op::fact:
      return extent_of_type(model.facts[index].typed);
    case Op::variable:
      return extent_of_parameter(locals, index);
    case Op::target:
    case Op::held_target:
      return extent_of_target(instruction);
    case Op::clock:
      return clock_extent;
    case Op::wrap_day:
      return extent_within_day(in[0]);
    case Op::day:
      return {.low = 1, .is_whole = true};
    case Op::since:
    case Op::distance:
      return {.low = 0};
    case Op::thought:
      return {.low = 0, .is_whole = true};
    case Op::negate:
      return {-in[0].high, -in[0].low, in[0].is_whole};
    case Op::absolute:
      return extent_of_size(in[0]);
    case Op::add:
      return extent_at_corners(in, true, std::plus());
    case Op::subtract:
      return extent_at_corners(in, true, std::minus());
    case Op::multiply:
      return extent_at_corners(in, true, std::multiplies());
    case Op::divide:
      return includes_zero(in[1]) ? any_extent : extent_at_corners(in, false, std::divides());
    case Op::minimum:
      return extent_at_corners(in, true, [](double a, double b) { return std::min(a, b); });
    case Op::maximum:
      return extent_at_corners(in, true, [](double a, double b) { return std::max(a, b); });
    case Op::remainder:
      if (in[1].low <= 0) return any_extent;
      return {0, std::nextafter(in[1].high, 0.0), in[0].is_whole && in[1].is_whole};
    case Op::random:
      return {std::min(in[0].low, in[1].low), std::max(in[0].high, in[1].high), index != 0};
    case Op::has:
    case Op::is:
    case Op::chance:
    case Op::less:
    case Op::at_most:
    case Op::greater:
    case Op::at_least:
    case Op::equal:
    case Op::unequal:
    case Op::within:
    case Op::within_day:
    case Op::logical_not:
    case Op::logical_and:
    case Op::logical_or:
      return truth_extent;
  }
  return any_extent;
}

}  // namespace mien::compiler::catalog
