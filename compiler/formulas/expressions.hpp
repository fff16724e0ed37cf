#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "compiler/core/variables.hpp"
#include "compiler/formulas/stored_conditions.hpp"

namespace mien::compiler::conditions {
enum class ValueType : std::uint8_t;
}

namespace mien::compiler::catalog {

/// A condition or a formula of behavior.
struct Expression {
  StoredCondition code;
  /// In microseconds.
  std::int64_t sample = 60'000'000;
};

/// In microseconds of game time, up to what a blob can hold.
[[nodiscard]] Read<std::int64_t> read_game_time(const Slot& slot, const Model& model);

/// Reads the `sample` of a record that has one.
[[nodiscard]] std::int64_t read_sample(const Record& record, const Model& model);
[[nodiscard]] Expression read_expression(const Slot& slot, std::int64_t sample);
[[nodiscard]] Expression constant_expression(double value);

/// Compiles it to one of the wanted types, or to any if there are none. False if it is left out or
/// at fault. `real` lengths are multiplied by `clock_scale`.
bool check_expression(Expression& expression, std::span<const conditions::ValueType> wanted,
                      const Locals& locals, double clock_scale, Model& model, Report& report);
void check_truth(Expression& expression, const Locals& locals, Model& model, Report& report);
void check_amount(Expression& expression, const Locals& locals, Model& model, Report& report);

/// Its value, if it is written as one number.
[[nodiscard]] std::optional<double> literal_of(const Expression& expression);

}  // namespace mien::compiler::catalog
