#include "compiler/formulas/expressions.hpp"

#include <array>
#include <utility>

#include "compiler/conditions/condition.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/formulas/model_scope.hpp"
#include "compiler/formulas/never_true.hpp"
#include "compiler/shape/slips.hpp"
#include "runtime/conditions/op_table.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::compiler::catalog {
namespace {

/// `first` is where its code starts.
void emit_code_texts(const conditions::Condition& condition, std::size_t first, Tables& tables) {
  if (condition.text.empty()) return;
  const std::uint32_t text = tables.add_shared_text(condition.text).first();
  tables.code_texts.resize(first);
  for (const auto& [begin, end] : condition.parts) {
    tables.code_texts.emplace_back(static_cast<std::uint32_t>(text + begin),
                                   static_cast<std::uint32_t>(end - begin));
  }
}

}  // namespace

Expression constant_expression(double value) {
  conditions::Condition constant{.code = {{value, 0, 0, 0, blob::Op::constant}}};
  return {{.compiled = std::make_shared<const conditions::Condition>(std::move(constant))}};
}

bool check_expression(Expression& expression, std::span<const conditions::ValueType> wanted,
                      const Locals& locals, double clock_scale, Model& model, Report& report,
                      Evaluated evaluated) {
  if (!expression.code.text.given()) return false;
  const yaml::Node& scalar = *expression.code.text.node;
  // Its map has reported the comma.
  if (report.has_errors() && number_split_by_comma(scalar)) return false;
  ModelScope scope(model, report, &locals, clock_scale, evaluated == Evaluated::once);
  auto compiled = conditions::compile_value(scalar, wanted, scope, report);
  if (!compiled || !model.behavior.has_room_for(compiled->code.size(), scalar, report))
    return false;
  scope.number_targets(compiled->code);
  expression.code.compiled = std::make_shared<const conditions::Condition>(std::move(*compiled));
  return true;
}

void check_truth(Expression& expression, const Locals& locals, Model& model, Report& report,
                 Evaluated evaluated) {
  if (check_expression(expression, std::array{conditions::ValueType::truth}, locals,
                       model.clock.scale.value, model, report, evaluated)) {
    warn_if_never_true(expression.code, locals, model, report);
  }
}

void check_amount(Expression& expression, const Locals& locals, Model& model, Report& report,
                  Evaluated evaluated) {
  check_expression(expression, std::array{conditions::ValueType::number}, locals,
                   model.clock.scale.value, model, report, evaluated);
}

std::optional<double> literal_of(const Expression& expression) {
  if (expression.code.compiled == nullptr) return std::nullopt;
  const std::vector<blob::Instruction>& code = expression.code.compiled->code;
  if (code[0].op() != blob::Op::constant) return std::nullopt;
  if (code.size() == 1) return code[0].number();
  if (code.size() == 2 && code[1].op() == blob::Op::negate) return -code[0].number();
  return std::nullopt;
}

void check_condition(StoredCondition& condition, Model& model, Report& report) {
  if (!condition.text.given()) return;
  ModelScope scope(model, report, nullptr, model.clock.scale.value);
  if (auto compiled = conditions::compile_condition(*condition.text.node, scope, report)) {
    scope.number_targets(compiled->code);
    condition.compiled = std::make_shared<const conditions::Condition>(std::move(*compiled));
    warn_if_never_true(condition, {}, model, report);
  }
}

blob::Slice emit_condition(const StoredCondition& condition, Tables& tables) {
  if (!condition.exists()) return {};
  const std::size_t first = tables.code.size();
  if (condition.is_broken()) {
    tables.code.emplace_back(0, 0, 0, 0, blob::Op::constant);
  } else {
    for (const blob::Instruction& each : condition.compiled->code) {
      const detail::OpRow& row = detail::row_of(each.op());
      const bool names_family = row.index == detail::OpIndex::family;
      tables.code.emplace_back(each.number(),
                               names_family ? tables.add_family(each.index()) : each.index(),
                               each.who(), each.target(), each.op());
      tables.features |= row.feature;
      if (detail::reads_another(each)) tables.features |= blob::Feature::society;
    }
    emit_code_texts(*condition.compiled, first, tables);
  }
  return slice_since(tables.code, first);
}

}  // namespace mien::compiler::catalog
