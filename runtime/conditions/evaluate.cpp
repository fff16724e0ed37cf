#include <algorithm>
#include <array>
#include <cmath>

#include "runtime/catalog/finite.hpp"
#include "runtime/conditions/code.hpp"
#include "runtime/conditions/inputs.hpp"
#include "runtime/world/clock.hpp"

namespace mien::detail {
namespace {

using blob::Op;

constexpr std::int64_t clock_period = one_day.count();

double truth_of(bool holds) {
  return holds ? 1 : 0;
}

double finite_or_unknown(double number) {
  return is_finite(number) ? number : unknown_number;
}

double wrapped_into_day(double microseconds) {
  if (std::abs(microseconds) >= 0x1p63) return unknown_number;
  const std::int64_t rest = static_cast<std::int64_t>(microseconds) % clock_period;
  return static_cast<double>(rest < 0 ? rest + clock_period : rest);
}

// Whether an `and` or an `or` has an answer although one side is unknown.
bool known_side_decides(Op op, std::span<const double> in) {
  if (op == Op::logical_and) return in[0] == 0 || in[1] == 0;
  return op == Op::logical_or && (in[0] == 1 || in[1] == 1);
}

// Every input is known.
double apply_op(const blob::Instruction& instruction, std::span<const double> in,
                const World& world, const ConditionBindings& bindings) {
  const auto below = [&](double a, double b) { return is_below(a, b, instruction); };
  switch (instruction.op()) {
    case Op::constant:
      return instruction.number();
    case Op::value:
    case Op::band:
    case Op::fact:
    case Op::since:
    case Op::target:
    case Op::variable:
    case Op::state:
    case Op::distance:
      return read_input(instruction, world, bindings);
    case Op::clock:
      return static_cast<double>(time_of_day(world).count());
    case Op::day: {
      const std::uint64_t whole_days = since_first_midnight(world) / clock_period;
      return static_cast<double>(whole_days + 1);
    }
    case Op::negate:
      return -in[0];
    case Op::wrap_day:
      return wrapped_into_day(in[0]);
    case Op::logical_not:
      return truth_of(in[0] == 0);
    case Op::add:
      return finite_or_unknown(in[0] + in[1]);
    case Op::subtract:
      return finite_or_unknown(in[0] - in[1]);
    case Op::multiply:
      return finite_or_unknown(in[0] * in[1]);
    case Op::divide:
      return in[1] == 0 ? unknown_number : finite_or_unknown(in[0] / in[1]);
    case Op::less:
      return truth_of(below(in[0], in[1]));
    case Op::at_most:
      return truth_of(!below(in[1], in[0]));
    case Op::greater:
      return truth_of(below(in[1], in[0]));
    case Op::at_least:
      return truth_of(!below(in[0], in[1]));
    case Op::equal:
      return truth_of(!below(in[0], in[1]) && !below(in[1], in[0]));
    case Op::unequal:
      return truth_of(below(in[0], in[1]) || below(in[1], in[0]));
    case Op::logical_and:
      return truth_of(in[0] != 0 && in[1] != 0);
    case Op::logical_or:
      return truth_of(in[0] != 0 || in[1] != 0);
    case Op::within_day:
      if (in[2] < in[1]) return truth_of(in[0] >= in[1] || in[0] < in[2]);
      [[fallthrough]];
    case Op::within:
      return truth_of(!below(in[0], in[1]) && below(in[0], in[2]));
  }
  return unknown_number;
}

}  // namespace

double result_of(const blob::Instruction& instruction, std::span<const double> in,
                 const World& world, const ConditionBindings& bindings) {
  if (std::none_of(in.begin(), in.end(), [](double input) { return is_nan(input); })) {
    return apply_op(instruction, in, world, bindings);
  }
  const Op op = instruction.op();
  return known_side_decides(op, in) ? truth_of(op == Op::logical_or) : unknown_number;
}

double evaluate_number(ConditionCode code, const World& world, const ConditionBindings& bindings) {
  if (code.size() == 1) return apply_op(code[0], {}, world, bindings);
  std::array<double, max_condition_stack> stack{};
  std::size_t depth = 0;
  for (const blob::Instruction& instruction : code) {
    const std::size_t inputs = input_count(instruction.op());
    depth -= inputs;
    stack[depth] = result_of(instruction, {stack.data() + depth, inputs}, world, bindings);
    ++depth;
  }
  return stack[0];
}

Answer evaluate(ConditionCode code, const World& world, const ConditionBindings& bindings) {
  return answer_for(evaluate_number(code, world, bindings));
}

}  // namespace mien::detail
