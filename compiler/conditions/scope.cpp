#include "compiler/conditions/scope.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "runtime/conditions/verify.hpp"
#include "runtime/state/bands.hpp"

namespace mien::compiler::conditions {
namespace {

Fault needless_argument(const Word& name, const Word& argument, std::string_view what) {
  return {Code::bad_value, argument.at,
          fmt::format("{} is {}, so it takes no target", cite(name.text), what),
          "remove the target and its parentheses"};
}

Fault missing_argument(const Word& name) {
  return {Code::bad_value, name.at, cite(name.text) + " is a relationship, so it needs a target",
          fmt::format("name one, as in `{}(player)`", name.text)};
}

/// As for an axis, taking a fact with no range as [-1000, 1000]. Facts often have a vast range that
/// only means "any amount", which must not make 0 equal to 1.
double fact_tolerance(const FactDeclaration& fact) {
  constexpr double most = 1e-6;
  const auto [min, max] = fact.range.value_or(std::pair(-1000.0, 1000.0));
  return std::min(detail::edge_tolerance(min, max), most);
}

ValueType value_type_of(blob::Type type) {
  switch (type) {
    case blob::Type::boolean:
      return ValueType::truth;
    case blob::Type::number:
    case blob::Type::integer:
      return ValueType::number;
    case blob::Type::target:
      return ValueType::target;
    case blob::Type::point:
      return ValueType::point;
    case blob::Type::text:
      return ValueType::text;
    case blob::Type::choice:
      return ValueType::choice;
  }
  return ValueType::none;
}

void use_target(Operand& operand, const Toward& toward, std::string_view name, bool is_bare_word) {
  if (toward.kind) {
    operand.uses.push_back({*toward.kind, name, is_bare_word});
  } else if (toward.variable) {
    operand.uses.push_back(
        {.name = name, .is_bare_word = is_bare_word, .variable = toward.variable});
  }
}

}  // namespace

Resolution axis_operand(const Reference& reference, const AxisFacts& axis, std::uint32_t who,
                        const Toward& toward) {
  const AxisInfo& info = axis.info;
  const bool is_relationship = info.kind == AxisKind::relationship;
  if (is_relationship && !reference.argument) return missing_argument(reference.name);
  if (!is_relationship && reference.argument) {
    return Fault{Code::bad_value, reference.argument->at,
                 cite(info.name) + " is not a relationship, so it takes no target",
                 "remove the target and its parentheses"};
  }
  Operand operand{.load = {0, axis.id.index, who, toward.code, blob::Op::value},
                  .drifts = axis.drifts,
                  .tolerance = detail::edge_tolerance(info.min, info.max),
                  .axis = info.name,
                  .bands = axis.bands,
                  .load_band = {0, axis.id.index, who, toward.code, blob::Op::band},
                  .uses = {{catalog::NameKind::axis, reference.name.text, !reference.name.quoted}}};
  if (reference.argument) use_target(operand, toward, reference.argument->text, false);
  return operand;
}

Resolution fact_operand(const Reference& reference, const FactDeclaration& fact, std::uint32_t who,
                        const Toward& toward) {
  const Word& name = reference.name;
  if (fact.is_broken) return reported_before(Code::bad_value);
  if (fact.is_relationship && !reference.argument) return missing_argument(name);
  if (!fact.is_relationship && reference.argument) {
    return needless_argument(name, *reference.argument,
                             fact.is_variable ? "a parameter" : "a fact");
  }
  const bool holds_target = fact.type == blob::Type::target;
  if (holds_target && !fact.is_relationship) return target_operand(name, toward_held_by(fact), who);
  const blob::Op op = holds_target ? blob::Op::held_target : blob::Op::fact;
  Operand operand{
      .type = value_type_of(fact.type),
      .load = {0, fact.index, who, fact.is_relationship ? toward.code : detail::no_condition_target,
               fact.is_variable ? blob::Op::variable : op},
      .choices = fact.choices};
  operand.is_whole = fact.type == blob::Type::integer;
  if (fact.type == blob::Type::number) {
    operand.tolerance = fact_tolerance(fact);
    operand.is_unsized = true;
  }
  operand.uses.push_back({catalog::NameKind::fact, name.text, !name.quoted});
  if (fact.is_variable) operand.uses.back().variable = fact.index;
  if (reference.argument) use_target(operand, toward, reference.argument->text, false);
  return operand;
}

Toward toward_held_by(const FactDeclaration& fact) {
  if (fact.is_variable)
    return {.code = detail::first_variable_target + fact.index, .variable = fact.index};
  return {detail::first_fact_target + fact.index, catalog::NameKind::fact};
}

Resolution state_operand(const Reference& reference, std::uint32_t machine,
                         std::vector<std::string_view> states, std::uint32_t who) {
  const Word& name = reference.name;
  if (reference.argument) return needless_argument(name, *reference.argument, "a machine");
  return Operand{.type = ValueType::choice,
                 .load = {0, machine, who, detail::no_condition_target, blob::Op::state},
                 .choices = std::move(states),
                 .uses = {{catalog::NameKind::machine, name.text, !name.quoted}}};
}

Resolution call_operand(const Operator& function, const Word& argument, const FactDeclaration& fact,
                        std::uint32_t who) {
  if (fact.is_broken) return reported_before(Code::bad_value);
  if (fact.is_relationship) {
    return Fault{Code::bad_value, argument.at,
                 fmt::format("{} is a relationship, so `{}` can't tell when it was true",
                             cite(argument.text), function.spelling),
                 "have a rule copy it to a fact of the character's own"};
  }
  if (fact.type != blob::Type::boolean) {
    return Fault{Code::bad_value, argument.at,
                 fmt::format("{} is never true or false, so `{}` can't tell when it was true",
                             cite(argument.text), function.spelling),
                 "name a fact with `type: bool`"};
  }
  return Operand{.type = function.result,
                 .load = {0, fact.index, who, detail::no_condition_target, function.op},
                 .uses = {{catalog::NameKind::fact, argument.text}}};
}

Operand call_operand(const Operator& function, const Word& argument, const Toward& toward,
                     std::uint32_t who) {
  Operand operand{.type = function.result, .load = {0, 0, who, toward.code, function.op}};
  use_target(operand, toward, argument.text, false);
  return operand;
}

Operand named_operand(const Operator& function, const Word& argument, std::uint32_t index,
                      std::uint32_t who) {
  const bool is_trait = function.parameter == Parameter::trait;
  return {.type = function.result,
          .load = {0, index, who, detail::no_condition_target, function.op},
          .uses = {
              {is_trait ? catalog::NameKind::trait : catalog::NameKind::character, argument.text}}};
}

void read_of_another(Operand& operand, const Word& name, const Toward& other) {
  const bool is_bound = other.code < detail::first_declared_target;
  const std::uint32_t who = is_bound ? detail::first_bound_other + other.code : other.code;
  for (blob::Instruction* load : {&operand.load, &operand.load_band}) {
    *load = {load->number(), load->index(), who, load->target(), load->op()};
  }
  use_target(operand, other, name.text, !name.quoted);
}

Operand thought_operand(const Reference& reference, std::uint32_t thought, std::uint32_t who,
                        const Toward& toward) {
  Operand operand{
      .load = {0, thought, who, toward.code, blob::Op::thought},
      .is_whole = true,
      .uses = {{catalog::NameKind::thought, reference.name.text, !reference.name.quoted}}};
  if (reference.argument) use_target(operand, toward, reference.argument->text, false);
  return operand;
}

Operand target_operand(const Word& name, const Toward& toward, std::uint32_t who) {
  Operand operand{.type = ValueType::target, .load = {0, 0, who, toward.code, blob::Op::target}};
  use_target(operand, toward, name.text, !name.quoted);
  return operand;
}

}  // namespace mien::compiler::conditions
