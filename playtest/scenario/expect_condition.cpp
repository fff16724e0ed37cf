#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <utility>

#include "compiler/conditions/condition.hpp"
#include "playtest/scenario/cast_scope.hpp"
#include "playtest/scenario/steps.hpp"
#include "runtime/conditions/evaluate.hpp"

namespace mien::playtest {

namespace conditions = compiler::conditions;

namespace {

struct ExpectedCondition {
  Location location;
  std::string text;
  conditions::Condition condition;
  std::vector<std::string> characters;
  std::vector<std::string> targets;
};

std::string spell_operand(const conditions::Operand& operand, const World& world,
                          const detail::ConditionBindings& bindings) {
  if (operand.type == conditions::ValueType::target) {
    const std::string_view id = detail::target_named_by(operand.load, world, bindings);
    return id.empty() ? "none" : std::string(id);
  }
  const double value = detail::evaluate_number({&operand.load, 1}, world, bindings);
  if (std::isnan(value)) return "unknown";
  if (operand.type == conditions::ValueType::time_of_day) {
    return spell_clock(Time(static_cast<std::int64_t>(value)));
  }
  if (operand.type == conditions::ValueType::truth) return value != 0 ? "true" : "false";
  if (operand.type == conditions::ValueType::duration) {
    return value >= 0x1p63 ? "longer than any time" : fmt::format("{}s", value / 1e6);
  }
  if (operand.type != conditions::ValueType::number) {
    if (value == 0) return "none";
    if (operand.choices.empty()) return "set";
    return std::string(operand.choices[static_cast<std::size_t>(value) - 1]);
  }
  // In full, since a comparison can turn on the last digit.
  std::string number = fmt::format("{}", value);
  if (operand.bands.empty()) return number;
  const double band = detail::evaluate_number({&operand.load_band, 1}, world, bindings);
  return fmt::format("{} ({})", number,
                     std::isnan(band) ? "no band" : operand.bands[static_cast<std::size_t>(band)]);
}

void check_condition(const ExpectedCondition& expected, Stage& stage) {
  std::vector<Character> characters;
  characters.reserve(expected.characters.size());
  for (const std::string& id : expected.characters) characters.push_back(stage.handle(id));
  const std::vector<std::string_view> targets(expected.targets.begin(), expected.targets.end());
  const detail::ConditionBindings bindings{characters, targets};

  const Answer answer = detail::evaluate(expected.condition.code, stage.world(), bindings);
  if (answer == Answer::yes) return;
  std::vector<std::string> values;
  values.reserve(expected.condition.operands.size());
  for (const auto& [text, operand] : expected.condition.operands) {
    values.push_back(text + " is " + spell_operand(operand, stage.world(), bindings));
  }
  stage.record(FailedRecord{expected.location, expected.text, "true",
                            answer == Answer::no ? "false" : "unknown",
                            fmt::format("{}", fmt::join(values, ", "))});
}

}  // namespace

void read_expected_condition(const compiler::yaml::Node& scalar, std::string_view toward,
                             StepContext& context) {
  if (context.catalog == nullptr) {
    conditions::check_syntax(scalar, context.report);
    return;
  }
  CastScope scope(*context.catalog, context.cast, toward);
  std::optional<conditions::Condition> condition =
      conditions::compile_condition(scalar, scope, context.report);
  context.references.insert(context.references.end(), scope.references().begin(),
                            scope.references().end());
  if (!condition) return;
  for (const std::string& target : scope.targets()) make_room(context.world.name_length, target);
  ExpectedCondition expected{scalar.span.location(), std::string(scalar.text),
                             std::move(*condition), scope.characters(), scope.targets()};
  context.step.checks.emplace_back(
      [expected = std::move(expected)](Stage& stage) { check_condition(expected, stage); });
}

}  // namespace mien::playtest
