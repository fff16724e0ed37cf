#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "compiler/core/expression.hpp"
#include "compiler/core/types.hpp"
#include "compiler/core/variables.hpp"

namespace mien::compiler::conditions {
enum class ValueType : std::uint8_t;
}

namespace mien::compiler::catalog {

/// Only what is evaluated once each time, as a step or a filter is, may draw.
enum class Evaluated : std::uint8_t { once, watched };

[[nodiscard]] Expression constant_expression(double value);

/// Compiles it to one of the wanted types, or to any if there are none. False if it is left out or
/// at fault. `real` lengths are multiplied by `clock_scale`.
bool check_expression(Expression& expression, std::span<const conditions::ValueType> wanted,
                      const Locals& locals, double clock_scale, Model& model, Report& report,
                      Evaluated evaluated = Evaluated::once);
void check_truth(Expression& expression, const Locals& locals, Model& model, Report& report,
                 Evaluated evaluated = Evaluated::watched);
void check_amount(Expression& expression, const Locals& locals, Model& model, Report& report,
                  Evaluated evaluated = Evaluated::watched);

/// Its value, if it is written as one number.
[[nodiscard]] std::optional<double> literal_of(const Expression& expression);

/// Compiles it, once all names are declared, and records the names that it uses.
void check_condition(StoredCondition& condition, Model& model, Report& report);

/// A run of Catalog.code. It is empty for a condition that is left out, and a broken one is never
/// true.
[[nodiscard]] blob::Slice emit_condition(const StoredCondition& condition, Tables& tables);

}  // namespace mien::compiler::catalog
