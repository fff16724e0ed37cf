#include "compiler/behavior/routine.hpp"

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/behavior_tables.hpp"
#include "compiler/core/model.hpp"
#include "runtime/behavior/step_table.hpp"
#include "runtime/catalog/frames.hpp"

namespace mien::compiler::catalog {
namespace {

blob::Operand emit_operand(const StepOperand& operand, Tables& tables) {
  const blob::Slice code = emit_condition(operand.code, tables);
  const blob::Slice text = tables.add_shared_text(operand.text);
  const blob::Slice into = emit_condition(operand.into, tables);
  return {canonical(operand.point[0]),
          canonical(operand.point[1]),
          canonical(operand.point[2]),
          code,
          text,
          into.count() == 0 ? absent_number : into.first(),
          operand.kind};
}

void emit_step(const RoutineStep& step, std::uint32_t parent, std::uint32_t word,
               BehaviorTables& tables) {
  const auto number = static_cast<std::uint32_t>(tables.steps.size());
  tables.steps.emplace_back();
  tables.catalog.features |= detail::row_of(step.op).feature;
  if (step.op == blob::StepOp::use && !step.operands.empty())
    tables.catalog.features |= blob::Feature::society;
  if (step.needs_society) tables.catalog.features |= blob::Feature::society;
  const std::size_t first_operand = tables.operands.size();
  for (const StepOperand& operand : step.operands) {
    tables.operands.push_back(emit_operand(operand, tables.catalog));
  }
  const blob::Slice operands = slice_since(tables.operands, first_operand);
  const blob::Slice text = tables.catalog.add_shared_text(step.text);
  const std::uint32_t expression = tables.add_expression(step.expression);
  const std::uint32_t variable =
      step.search ? emit_search(*step.search, tables) : step.variable.value_or(absent_number);
  for (const RoutineStep& child : step.children) {
    emit_step(child, number, word + detail::words_taken(step.op, step.timeout), tables);
  }
  tables.steps[number] = {step.timeout, operands,
                          text,         static_cast<std::uint32_t>(tables.routines.size()),
                          parent,       static_cast<std::uint32_t>(tables.steps.size()),
                          word,         step.index.value_or(absent_number),
                          expression,   variable,
                          step.op};
}

}  // namespace

RoutineStep faulty_step(bool is_instant) {
  if (is_instant) return {.op = blob::StepOp::list};
  return {.op = blob::StepOp::fail, .text = "this step has an error"};
}

void emit_routines(const Model& model, BehaviorTables& tables) {
  for (const Routine& routine : model.behavior.routines) {
    const auto root = static_cast<std::uint32_t>(tables.steps.size());
    const blob::Slice variables = tables.add_variables(routine.variables);
    emit_step(routine.root, absent_number, detail::first_step_word(variables.count()), tables);
    for (const std::uint64_t hash : routine.former_hashes)
      tables.former_hashes.emplace_back(hash, static_cast<std::uint32_t>(tables.routines.size()));
    tables.routines.emplace_back(routine.hash, variables, routine.params, root, routine.words);
  }
}

}  // namespace mien::compiler::catalog
