#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/behavior_tables.hpp"
#include "compiler/conditions/condition.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/state/axes.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::compiler::catalog {
namespace {

bool reads_axis(const conditions::NamedOperand& named) {
  return !named.operand.axis.empty();
}

/// The axes from `from` to `to`, each read by the `rates` of the one before. Empty if there is no
/// such chain.
std::vector<std::string_view> chain_of_rates(const Model& model, std::uint32_t from,
                                             std::uint32_t to) {
  std::map<std::uint32_t, std::uint32_t> readers{{from, from}};
  for (std::vector<std::uint32_t> open{from}; !open.empty() && !readers.contains(to);) {
    const std::uint32_t reader = open.back();
    open.pop_back();
    for (const RateChoice& choice : model.axes[reader].rates) {
      if (choice.when.code.compiled == nullptr) continue;
      for (const conditions::NamedOperand& named : choice.when.code.compiled->operands) {
        const std::uint32_t read = named.operand.load.index();
        if (reads_axis(named) && readers.emplace(read, reader).second) open.push_back(read);
      }
    }
  }
  if (!readers.contains(to)) return {};
  std::vector<std::string_view> chain{model.axes[to].name.value};
  for (std::uint32_t at = to; at != from;) {
    at = readers[at];
    chain.push_back(model.axes[at].name.value);
  }
  std::reverse(chain.begin(), chain.end());
  return chain;
}

/// A rate that turned on its own axis, even by way of others, could change at every instant.
void check_rate_inputs(std::uint32_t axis, StoredCondition& when, const Model& model,
                       Report& report) {
  if (when.compiled == nullptr) return;
  for (const conditions::NamedOperand& named : when.compiled->operands) {
    const blob::Instruction& load = named.operand.load;
    std::vector<std::string_view> loop;
    if (reads_axis(named)) loop = chain_of_rates(model, load.index(), axis);
    if (loop.empty() && load.op() != blob::Op::distance) continue;
    const std::size_t begin = when.text.value.find(named.text);
    report
        .add(Code::bad_value,
             {yaml::span_within(*when.text.node, begin, begin + named.text.size()),
              yaml::place(*when.text.node).path},
             loop.empty() ? "`rates` can't read " + cite(named.text)
                          : fmt::format("`rates` form a loop: `{}` reads `{}`", loop.back(),
                                        fmt::join(loop, "`, which reads `")))
        .fix(!loop.empty() && detail::reads_another(load)
                 ? "two characters may read each other, so have a rule set a fact, and read that"
                 : "have a rule set a fact, and read that");
    when.compiled = nullptr;
    return;
  }
}

}  // namespace

void check_rates(Model& model, Report& report) {
  for (std::uint32_t number = 0; number < model.axes.size(); ++number) {
    Axis& axis = model.axes[number];
    for (RateChoice& choice : axis.rates) {
      check_truth(choice.when, {}, model, report);
      check_rate_inputs(number, choice.when.code, model, report);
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
      if (std::ranges::any_of(choice.when.code.compiled->operands, reads_axis))
        tables.catalog.features |= blob::Feature::society;
      tables.rate_choices.emplace_back(canonical(safe_rate(axis, choice.rate.value)),
                                       tables.add_expression(choice.when));
    }
    if (tables.rate_choices.size() == first) continue;
    tables.catalog.varying_axes.push_back(number);
    tables.rates.push_back(slice_since(tables.rate_choices, first));
  }
}

}  // namespace mien::compiler::catalog
