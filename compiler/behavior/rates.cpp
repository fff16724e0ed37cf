
#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/behavior_tables.hpp"
#include "compiler/conditions/condition.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/state/axes.hpp"

namespace mien::compiler::catalog {
namespace {

/// A rate that turned on a drifting value could change at every instant.
void check_rate_inputs(StoredCondition& when, Report& report) {
  if (when.compiled == nullptr) return;
  for (const auto& [text, operand] : when.compiled->operands) {
    if (operand.axis.empty() && operand.load.op() != blob::Op::distance) continue;
    const std::string_view whole = when.text.value;
    const std::size_t begin = whole.find(text);
    report
        .add(Code::bad_value,
             {yaml::span_within(*when.text.node, begin, begin + text.size()),
              yaml::place(*when.text.node).path},
             "`rates` read facts, machines and the clock, and not " + cite(text))
        .fix("have a rule set a fact, and read that");
    when.compiled = nullptr;
    return;
  }
}

}  // namespace

void check_rates(Model& model, Report& report) {
  for (Axis& axis : model.axes) {
    for (RateChoice& choice : axis.rates) {
      check_truth(choice.when, {}, model, report);
      check_rate_inputs(choice.when.code, report);
      check_rate_sign(axis, choice.rate, report);
    }
  }
}

void emit_rates(const Model& model, BehaviorTables& tables) {
  for (std::uint32_t number = 0; number < model.axes.size(); ++number) {
    const Axis& axis = model.axes[number];
    if (safe_rate(axis, 1) == 0) continue;
    const std::size_t first = tables.rate_choices.size();
    for (const RateChoice& choice : axis.rates) {
      if (choice.when.code.compiled == nullptr || !choice.rate.given()) continue;
      tables.rate_choices.emplace_back(canonical(safe_rate(axis, choice.rate.value)),
                                       tables.add_expression(choice.when));
    }
    if (tables.rate_choices.size() == first) continue;
    tables.catalog.varying_axes.push_back(number);
    tables.rates.push_back(slice_since(tables.rate_choices, first));
  }
}

}  // namespace mien::compiler::catalog
