#include "compiler/conditions/operators.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include "runtime/conditions/op_table.hpp"

namespace mien::compiler::conditions {
namespace {

using blob::Op;

struct ArithmeticRule {
  ValueType left;
  Op op;
  ValueType right;
  ValueType result;
};

constexpr ValueType a_number = ValueType::number;
constexpr ValueType a_time = ValueType::time_of_day;
constexpr ValueType a_length = ValueType::duration;

constexpr auto operator_rows = std::to_array<Operator>({
    {Op::constant},
    {Op::value},
    {Op::band, Syntax::implied, "band"},
    {Op::clock, Syntax::word, "clock", a_time},
    {Op::day, Syntax::word, "day", a_number},
    {Op::negate, Syntax::sign, "-"},
    {Op::wrap_day, Syntax::implied, "% 24h"},
    {Op::logical_not, Syntax::negation, "not"},
    {Op::add, Syntax::sum, "+"},
    {Op::subtract, Syntax::sum, "-"},
    {Op::multiply, Syntax::product, "*"},
    {Op::divide, Syntax::product, "/"},
    {Op::less, Syntax::comparison, "<"},
    {Op::at_most, Syntax::comparison, "<="},
    {Op::greater, Syntax::comparison, ">"},
    {Op::at_least, Syntax::comparison, ">="},
    {Op::equal, Syntax::comparison, "=="},
    {Op::unequal, Syntax::comparison, "!="},
    {Op::logical_and, Syntax::both, "and"},
    {Op::logical_or, Syntax::either, "or"},
    {Op::within, Syntax::comparison, "in"},
    {Op::within_day, Syntax::implied, "in"},
    {Op::fact},
    {Op::since, Syntax::function, "since", a_length, Parameter::bool_fact},
    {Op::target},
    {Op::variable},
    {Op::state},
    {Op::distance, Syntax::function, "distance", a_number, Parameter::place},
    {Op::has, Syntax::function, "has", ValueType::truth, Parameter::trait},
    {Op::minimum, Syntax::call, "min"},
    {Op::maximum, Syntax::call, "max"},
    {Op::absolute, Syntax::call, "abs"},
    {Op::remainder, Syntax::product, "%"},
    {Op::chance, Syntax::call, "chance"},
    {Op::random, Syntax::call, "random"},
    {Op::is, Syntax::function, "is", ValueType::truth, Parameter::character},
    {Op::held_target},
    {Op::thought},
});
static_assert(detail::has_every_op(operator_rows),
              "each Op needs a row in operator_rows, in the order of mien.fbs");

constexpr auto arithmetic_rules = std::to_array<ArithmeticRule>({
    {a_number, Op::add, a_number, a_number},       {a_length, Op::add, a_length, a_length},
    {a_time, Op::add, a_length, a_time},           {a_length, Op::add, a_time, a_time},
    {a_number, Op::subtract, a_number, a_number},  {a_length, Op::subtract, a_length, a_length},
    {a_time, Op::subtract, a_length, a_time},      {a_time, Op::subtract, a_time, a_length},
    {a_number, Op::multiply, a_number, a_number},  {a_number, Op::multiply, a_length, a_length},
    {a_length, Op::multiply, a_number, a_length},  {a_number, Op::divide, a_number, a_number},
    {a_length, Op::divide, a_number, a_length},    {a_length, Op::divide, a_length, a_number},
    {a_number, Op::remainder, a_number, a_number}, {a_length, Op::remainder, a_length, a_length},
    {a_time, Op::remainder, a_length, a_length},   {a_number, Op::random, a_number, a_number},
    {a_length, Op::random, a_length, a_length},
});

bool is_logical(Op op) {
  return op == Op::logical_not || op == Op::logical_and || op == Op::logical_or;
}

bool has_type(std::span<const ValueType> inputs, ValueType type) {
  return std::find(inputs.begin(), inputs.end(), type) != inputs.end();
}

bool has_order(ValueType type) {
  return type == a_number || type == a_time || type == a_length;
}

bool may_be_none(ValueType type) {
  return type != ValueType::truth && !has_order(type);
}

// A condition can tell of a text or a point only whether there is one.
bool is_opaque(ValueType type) {
  return type == ValueType::text || type == ValueType::point;
}

bool can_be_equal(ValueType left, ValueType right) {
  if (left == ValueType::none || right == ValueType::none) {
    return may_be_none(left) && may_be_none(right);
  }
  return left == right && !is_opaque(left);
}

// The first input of another type, or else the last.
ValueType first_unlike(std::span<const ValueType> inputs, ValueType type) {
  return *std::find_if(inputs.begin(), inputs.end() - 1, [&](ValueType t) { return t != type; });
}

}  // namespace

const Operator& operator_of(Op op) {
  return operator_rows[static_cast<std::size_t>(op)];
}

const Operator* find_operator(Syntax syntax, std::string_view spelling) {
  for (const Operator& row : operator_rows) {
    if (row.syntax == syntax && row.spelling == spelling) return &row;
  }
  return nullptr;
}

bool is_comparison(Op op) {
  return detail::row_of(op).kind == detail::OpKind::compares;
}

std::optional<ValueType> result_type(Op op, std::span<const ValueType> inputs) {
  if (op == Op::equal || op == Op::unequal) {
    if (can_be_equal(inputs[0], inputs[1])) return ValueType::truth;
  } else if (is_logical(op) || is_comparison(op)) {
    const bool fits = is_logical(op) ? inputs[0] == ValueType::truth : has_order(inputs[0]);
    if (fits && first_unlike(inputs, inputs[0]) == inputs[0]) return ValueType::truth;
  } else if (op == Op::minimum || op == Op::maximum) {
    if (has_order(inputs[0]) && inputs[0] == inputs[1]) return inputs[0];
  } else if (op == Op::chance) {
    if (inputs[0] == a_number) return ValueType::truth;
  } else if (op == Op::negate || op == Op::absolute) {
    if (inputs[0] == a_number || inputs[0] == a_length) return inputs[0];
  } else {
    for (const ArithmeticRule& rule : arithmetic_rules) {
      if (rule.op == op && rule.left == inputs[0] && rule.right == inputs[1]) return rule.result;
    }
  }
  return std::nullopt;
}

Fault type_fault(const Operation& operation, std::span<const ValueType> inputs) {
  const std::string_view symbol = operation.symbol.text;
  Fault fault{Code::bad_value, operation.symbol.at};
  if (is_logical(operation.op)) {
    fault.message = fmt::format("`{}` needs something true or false, but has {}", symbol,
                                noun(first_unlike(inputs, ValueType::truth)));
    fault.advice = "compare it with something";
  } else if (inputs.size() == 1) {
    fault.message = fmt::format("`{}` does not work on {}", symbol, noun(inputs[0]));
  } else {
    fault.message = fmt::format("`{}` does not work between {} and {}", symbol, noun(inputs[0]),
                                noun(first_unlike(inputs, inputs[0])));
    if (has_type(inputs, a_number) && (has_type(inputs, a_time) || has_type(inputs, a_length))) {
      fault.advice = "a bare number is no time: write one like `06:00`, or a length like `1h30m`";
    } else if (is_opaque(inputs[0])) {
      fault.advice = "a text or a point can only be compared with `none`";
    } else if (may_be_none(inputs[0]) && inputs[0] == inputs[1]) {
      fault.advice = "compare them with `==` or `!=`";
    }
  }
  return fault;
}

std::string_view noun(ValueType type) {
  switch (type) {
    case ValueType::truth:
      return "something true or false";
    case ValueType::number:
      return "a number";
    case ValueType::time_of_day:
      return "a time of day";
    case ValueType::duration:
      return "a length of time";
    case ValueType::target:
      return "a target";
    case ValueType::choice:
      return "a choice";
    case ValueType::text:
      return "a text";
    case ValueType::point:
      return "a point";
    case ValueType::none:
      return "`none`";
  }
  return {};
}

}  // namespace mien::compiler::conditions
