#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "compiler/conditions/syntax.hpp"

// The operators and functions of conditions, for catalogs and scenarios alike.

namespace mien::compiler::conditions {

enum class ValueType : std::uint8_t {
  truth,
  number,
  time_of_day,
  duration,
  target,
  choice,
  text,
  point,
  none
};

/// Where an op stands in the grammar that syntax.cpp gives.
enum class Syntax : std::uint8_t {
  /// The compiler emits it for a literal, for a declared name, or as part of another op.
  implied,
  /// `clock`
  word,
  /// `since(raining)`
  function,
  /// `min(a, b)`, whose arguments are formulas.
  call,
  either,
  both,
  negation,
  comparison,
  sum,
  product,
  sign
};

/// What stands in a function's parentheses. Each Scope finds each of these in its own way.
enum class Parameter : std::uint8_t {
  bool_fact,
  /// A target, or what holds a target or a point.
  place,
  trait,
  /// One of the catalog's characters, which stands for its heirs too.
  character
};

struct Operator {
  blob::Op op{};
  Syntax syntax = Syntax::implied;
  /// As it is written, or else as a dump shows it.
  std::string_view spelling;
  /// Of a word or a function. An operator's follows from its inputs.
  ValueType result = ValueType::number;
  Parameter parameter{};
};

[[nodiscard]] const Operator& operator_of(blob::Op op);
/// Null if there is none.
[[nodiscard]] const Operator* find_operator(Syntax syntax, std::string_view spelling);

/// Null unless it has a function's name and an argument. An axis of that name comes first.
[[nodiscard]] inline const Operator* function_called_by(const Reference& reference) {
  return reference.argument ? find_operator(Syntax::function, reference.name.text) : nullptr;
}

/// What an operator gives for these inputs, or nothing if it does not take them.
[[nodiscard]] std::optional<ValueType> result_type(blob::Op op, std::span<const ValueType> inputs);

/// Says why result_type() gave nothing.
[[nodiscard]] Fault type_fault(const Operation& operation, std::span<const ValueType> inputs);

[[nodiscard]] bool is_comparison(blob::Op op);

/// With its article.
[[nodiscard]] std::string_view noun(ValueType type);

}  // namespace mien::compiler::conditions
