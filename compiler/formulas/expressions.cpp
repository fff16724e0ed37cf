#include "compiler/formulas/expressions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "compiler/conditions/condition.hpp"
#include "compiler/core/keys.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/formulas/model_scope.hpp"
#include "compiler/shape/slips.hpp"
#include "runtime/catalog/frames.hpp"

namespace mien::compiler::catalog {

Read<std::int64_t> read_game_time(const Slot& slot, const Model& model) {
  const Read<Duration> read = slot.duration();
  const std::int64_t written = read.value.microseconds;
  const double scaled =
      static_cast<double>(written) * (read.value.real ? model.clock.scale.value : 1);
  if (scaled >= static_cast<double>(detail::max_authored_time)) {
    slot.report().add(
        Code::limit, yaml::place(*read.node),
        cite(read.node->text) + " is longer than the 36,000 years that a time can be");
    return {detail::max_authored_time, read.node, false};
  }
  if (!read.value.real || written == 0) return {written, read.node, read.valid};
  return {std::max<std::int64_t>(std::llround(scaled), 1), read.node, read.valid};
}

std::int64_t read_sample(const Record& record, const Model& model) {
  return read_game_time(record[sample_field], model).value;
}

Expression read_expression(const Slot& slot, std::int64_t sample) {
  return {read_condition(slot), sample};
}

Expression constant_expression(double value) {
  conditions::Condition constant{.code = {{value, 0, 0, 0, blob::Op::constant}}};
  return {{.compiled = std::make_shared<const conditions::Condition>(std::move(constant))}};
}

bool check_expression(Expression& expression, std::span<const conditions::ValueType> wanted,
                      const Locals& locals, double clock_scale, Model& model, Report& report) {
  if (!expression.code.text.given()) return false;
  const yaml::Node& scalar = *expression.code.text.node;
  // Its map has reported the comma.
  if (report.has_errors() && number_split_by_comma(scalar)) return false;
  ModelScope scope(model, report, &locals, clock_scale);
  auto compiled = conditions::compile_value(scalar, wanted, scope, report);
  if (!compiled || !model.behavior.has_room_for(compiled->code.size(), scalar, report))
    return false;
  expression.code.compiled = std::make_shared<const conditions::Condition>(std::move(*compiled));
  return true;
}

void check_truth(Expression& expression, const Locals& locals, Model& model, Report& report) {
  check_expression(expression, std::array{conditions::ValueType::truth}, locals,
                   model.clock.scale.value, model, report);
}

void check_amount(Expression& expression, const Locals& locals, Model& model, Report& report) {
  check_expression(expression, std::array{conditions::ValueType::number}, locals,
                   model.clock.scale.value, model, report);
}

std::optional<double> literal_of(const Expression& expression) {
  if (expression.code.compiled == nullptr) return std::nullopt;
  const std::vector<blob::Instruction>& code = expression.code.compiled->code;
  if (code[0].op() != blob::Op::constant) return std::nullopt;
  if (code.size() == 1) return code[0].number();
  if (code.size() == 2 && code[1].op() == blob::Op::negate) return -code[0].number();
  return std::nullopt;
}

}  // namespace mien::compiler::catalog
