#include "playtest/scenario/sweep.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "runtime/conditions/op_table.hpp"
#include "runtime/world/clock.hpp"

namespace mien::playtest {
namespace {

using blob::Op;
using detail::Interval;

constexpr Interval any_number{-HUGE_VAL, HUGE_VAL};
constexpr Interval no_number{HUGE_VAL, -HUGE_VAL};

Interval interval_hull(Interval a, Interval b) {
  return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

Interval interval_sum(Interval a, Interval b) {
  return {a.low + b.low, a.high + b.high};
}

Interval interval_negation(Interval a) {
  return {-a.high, -a.low};
}

Interval interval_product(Interval a, Interval b) {
  if (!std::isfinite(a.low + a.high + b.low + b.high)) return any_number;
  const auto [low, high] =
      std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
  return {low, high};
}

/// `rounds` is how many whole times the divisor of a remainder goes into its number.
Interval slope_after(Op op, std::span<const Sweep> in, Interval value, Interval rounds) {
  const Sweep& a = in.front();
  const Sweep& b = in.back();
  const auto less_times_b = [&](Interval factor) {
    return interval_sum(a.slope, interval_negation(interval_product(factor, b.slope)));
  };
  switch (op) {
    case Op::negate:
      return interval_negation(a.slope);
    case Op::add:
      return interval_sum(a.slope, b.slope);
    case Op::subtract:
      return interval_sum(a.slope, interval_negation(b.slope));
    case Op::multiply:
      return interval_sum(interval_product(a.slope, b.value), interval_product(a.value, b.slope));
    case Op::divide:
      return interval_product(less_times_b(value), {1 / b.value.high, 1 / b.value.low});
    case Op::remainder:
      return less_times_b(rounds);
    case Op::wrap_day:
      return a.slope;
    case Op::absolute:
      return interval_hull(a.value.high >= 0 ? a.slope : no_number,
                           a.value.low < 0 ? interval_negation(a.slope) : no_number);
    case Op::minimum:
    case Op::maximum:
      if (a.value.high <= b.value.low) return op == Op::minimum ? a.slope : b.slope;
      if (b.value.high <= a.value.low) return op == Op::minimum ? b.slope : a.slope;
      return interval_hull(a.slope, b.slope);
    default:
      return {0, 0};
  }
}

}  // namespace

Sweep sweep_after(const blob::Instruction& step, std::span<const Sweep> in, const World& world,
                  const detail::ConditionBindings& bindings) {
  const Op op = step.op();
  const bool can_wrap = op == Op::remainder || op == Op::wrap_day;
  const auto day = static_cast<double>(detail::one_day.count());
  Interval value = no_number;
  Interval rounds = no_number;
  bool may_be_unknown = false;
  for (unsigned corner = 0; corner < 1U << in.size(); ++corner) {
    std::array<double, 3> at{};
    for (std::size_t i = 0; i < in.size(); ++i)
      at[i] = (corner >> i & 1U) != 0 ? in[i].value.high : in[i].value.low;
    const double result = detail::result_of(step, {at.data(), in.size()}, world, bindings);
    may_be_unknown = may_be_unknown || std::isnan(result);
    if (std::isnan(result)) continue;
    value = interval_hull(value, {result, result});
    if (!can_wrap) continue;
    const double whole = std::round((at[0] - result) / (op == Op::remainder ? at[1] : day));
    rounds = interval_hull(rounds, {whole, whole});
  }
  const auto is_unknown = [](const Sweep& each) { return std::isnan(each.value.low); };
  const auto is_bounded = [](const Sweep& each) {
    return std::isfinite(each.value.low) && std::isfinite(each.value.high);
  };
  const bool is_never_known = value.low > value.high;
  const Interval divisor = op == Op::wrap_day ? Interval{day, day} : in.back().value;
  const bool divides = op == Op::divide || op == Op::remainder;
  if (is_never_known &&
      (std::ranges::any_of(in, is_unknown) || std::ranges::all_of(in, is_bounded)))
    return {{NAN, NAN}};
  if (may_be_unknown || !std::ranges::all_of(in, is_bounded) || (divides && divisor.contains(0)))
    return {any_number, any_number};
  if (rounds.low < rounds.high) return {interval_hull({0, 0}, divisor), any_number};
  if (op == Op::absolute && in[0].value.contains(0)) value.low = 0;
  return {value, slope_after(op, in, value, rounds)};
}

}  // namespace mien::playtest
