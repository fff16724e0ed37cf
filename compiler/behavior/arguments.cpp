#include "compiler/behavior/arguments.hpp"

#include <behavior_generated.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/conditions/condition.hpp"
#include "compiler/conditions/syntax.hpp"
#include "compiler/core/keys.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/facts/facts.hpp"
#include "compiler/formulas/model_scope.hpp"
#include "runtime/catalog/limits.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::compiler::catalog {
namespace {

using blob::OperandKind;
using conditions::ValueType;
using MaybeOperand = std::optional<StepOperand>;

std::optional<Expression> read_formula(const Slot& slot, std::initializer_list<ValueType> wanted,
                                       const StepSite& site) {
  Expression formula{read_condition(slot)};
  if (!check_expression(formula, wanted, site.locals, site.model.clock.scale.value, site.model,
                        site.report)) {
    return std::nullopt;
  }
  return formula;
}

std::nullopt_t refuse_argument(const Slot& slot, std::string message, std::string advice) {
  slot.report()
      .add(Code::bad_value, yaml::place(*slot.node()), std::move(message))
      .fix(std::move(advice));
  return std::nullopt;
}

/// The type of the fact in `pal.job` or `job(pal)`. Null for any other text.
const Typed* type_read_of_another(std::string_view text, const StepSite& site) {
  const auto parsed = conditions::parse(text);
  const auto* items = std::get_if<std::vector<conditions::Item>>(&parsed);
  if (items == nullptr || items->size() != 1) return nullptr;
  const auto* read = std::get_if<conditions::Reference>(&items->front().what);
  const Names& names = site.model.names;
  const auto fact = read != nullptr ? names.find(NameKind::fact, read->name.text) : std::nullopt;
  if (!fact) return nullptr;
  const Fact& declared = site.model.facts[*fact];
  if (read->argument)
    return declared.scope.value == FactScope::relationship ? &declared.typed : nullptr;
  const std::string_view who = read->who ? read->who->text : "";
  const bool is_someone = site.locals.find(who) || names.taken_by(NameKind::target, who) ||
                          names.find(NameKind::character, who);
  return is_someone ? &declared.typed : nullptr;
}

/// The type of the parameter or the fact with this name.
const Typed* type_held_by(std::string_view name, const StepSite& site) {
  if (const Typed* typed = type_read_of_another(name, site)) return typed;
  if (const auto number = site.locals.find(name)) return &site.locals.variables[*number]->typed;
  const auto fact = site.model.names.find(NameKind::fact, name);
  return fact ? &site.model.facts[*fact].typed : nullptr;
}

MaybeOperand read_truth_argument(const Slot& slot, const StepSite& site) {
  if (const Parsed<bool> literal = parse_boolean(slot.node()->text)) {
    return StepOperand{OperandKind::truth, constant_expression(literal.value ? 1 : 0).code};
  }
  const auto formula = read_formula(slot, {ValueType::truth}, site);
  return formula ? MaybeOperand({OperandKind::truth, formula->code}) : std::nullopt;
}

MaybeOperand read_number_argument(const Slot& slot, const Typed& typed, const StepSite& site) {
  const auto formula = read_formula(slot, {ValueType::number}, site);
  if (!formula) return std::nullopt;
  const std::optional<double> literal = literal_of(*formula);
  if (literal && typed.kind == TypeKind::integer && *literal != std::floor(*literal)) {
    return refuse_argument(slot, cite(slot.node()->text) + " is not a whole number", "round it");
  }
  if (literal && typed.bounded && (*literal < typed.min || *literal > typed.max)) {
    const bool is_low = *literal < typed.min;
    return refuse_argument(
        slot,
        fmt::format("{} is {} {}", cite(slot.node()->text), is_low ? "below" : "above",
                    format_number(is_low ? typed.min : typed.max)),
        "write a number within the range");
  }
  return StepOperand{OperandKind::number, formula->code};
}

MaybeOperand read_target_argument(const Slot& slot, const StepSite& site) {
  const auto formula = read_formula(slot, {ValueType::target}, site);
  return formula ? MaybeOperand({OperandKind::target, formula->code}) : std::nullopt;
}

MaybeOperand read_copied(const Slot& slot, ValueType type, const StepSite& site) {
  const auto formula = read_formula(slot, {type}, site);
  return formula ? MaybeOperand({OperandKind::copy, formula->code}) : std::nullopt;
}

MaybeOperand read_text_argument(const Slot& slot, const StepSite& site) {
  const Read<std::string_view> text = slot.text();
  if (!text.valid) return std::nullopt;
  const Typed* held = type_held_by(text.value, site);
  if (held != nullptr && held->kind == TypeKind::text)
    return read_copied(slot, ValueType::text, site);
  return StepOperand{.kind = OperandKind::text, .text = text.value};
}

bool lists_choice(const Typed& typed, std::string_view name) {
  return std::any_of(typed.choices.begin(), typed.choices.end(),
                     [&](const Name& choice) { return choice.value == name; });
}

MaybeOperand read_choice_argument(const Slot& slot, const Typed& typed, const StepSite& site) {
  const Read<std::string_view> name = slot.text();
  if (!name.valid) return std::nullopt;
  if (lists_choice(typed, name.value)) {
    site.model.ties.tie_to_choice(typed.choices, {name.node, name.node->text});
    return StepOperand{.kind = OperandKind::text, .text = name.value};
  }
  const Typed* held = type_held_by(name.value, site);
  if (held == nullptr) {
    if (site.locals.is_uncertain) return std::nullopt;
    report_unknown(site.report, Code::unknown_name, yaml::place(*name.node),
                   fmt::format("there is no choice {} here", cite(name.value)), name.value,
                   spelled(typed.choices));
    return std::nullopt;
  }
  site.model.ties.tie_choices(held->choices, typed.choices);
  if (held->kind == TypeKind::choice && !fits_into(*held, typed)) {
    return refuse_argument(slot, cite(name.value) + " does not list the same choices",
                           "give both one list, or write one of the names");
  }
  return read_copied(slot, ValueType::choice, site);
}

bool spells_none(const yaml::Node& node, const Typed& typed) {
  return typed.kind >= TypeKind::target && node.text == "none" &&
         (node.style == yaml::Style::plain || typed.kind != TypeKind::text) &&
         !lists_choice(typed, node.text);
}

/// The value of a map's entry, which may be empty.
MaybeOperand read_entry_value(const SlotEntry& entry, const Typed& typed, const StepSite& site) {
  if (entry.value.node() != nullptr) return read_argument(entry.value, typed, site);
  const yaml::Node& key = *entry.key.node();
  const yaml::Entry* written = key.parent->find(key.text);
  const bool is_spelled_null = written != nullptr && !written->value->text.empty();
  if (is_spelled_null && typed.kind >= TypeKind::target) return StepOperand{};
  site.report.add(Code::missing_field, yaml::place(key), cite(key.text) + " needs a value")
      .fix("write one after it");
  return std::nullopt;
}

/// Returns the parameter that was probably meant, if any.
std::string_view report_unknown_argument(const yaml::Node& key, const Callee& callee,
                                         Report& report) {
  std::vector<std::string_view> unused;
  for (const Variable& param : callee.params) {
    if (key.parent->find(param->name.value) == nullptr) unused.push_back(param->name.value);
  }
  if (!callee.is_uncertain) {
    report_unknown(report, Code::unknown_name, yaml::place(key),
                   fmt::format("{} has no parameter {}", cite(callee.name.value), cite(key.text)),
                   key.text, unused);
  }
  return nearest(key.text, unused).value_or("");
}

struct Written {
  StoredCondition into;
  Typed typed;
};

std::optional<Written> read_written(const Slot& key, bool is_set, const StepSite& site) {
  const auto formula = read_formula(key, {}, site);
  if (!formula) return std::nullopt;
  const std::vector<blob::Instruction>& code = formula->code.compiled->code;
  const blob::Instruction& load = code[0];
  if (detail::reads_another(load)) {
    return refuse_argument(key, "a character writes only its own axes and facts",
                           "`send` the other an event, and have one of its rules write this");
  }
  if (code.size() == 1 && load.op() == blob::Op::value) {
    return Written{formula->code, {TypeKind::number}};
  }
  const bool holds_target = load.op() == blob::Op::target &&
                            load.target() >= detail::first_fact_target &&
                            load.target() < detail::first_variable_target;
  const bool is_fact = load.op() == blob::Op::fact || load.op() == blob::Op::held_target;
  if (code.size() != 1 || (!is_fact && !holds_target)) {
    return refuse_argument(key, cite(key.node()->text) + " is not an axis or a fact",
                           load.op() == blob::Op::state
                               ? "send an event that one of the machine's exits takes"
                               : "only those can be written");
  }
  const std::uint32_t fact =
      holds_target ? load.target() - detail::first_fact_target : load.index();
  const Typed& typed = site.model.facts[fact].typed;
  if (!is_set && typed.kind != TypeKind::number && typed.kind != TypeKind::integer) {
    return refuse_argument(
        key, cite(key.node()->text) + " is not a number, so it can't be added to", "use `set`");
  }
  conditions::Condition into{
      .code = {{0, fact, the_bound_one, holds_target ? detail::no_condition_target : load.target(),
                blob::Op::fact}}};
  Written written;
  written.into.compiled = std::make_shared<const conditions::Condition>(std::move(into));
  written.typed = is_set ? typed : Typed{typed.kind};
  return written;
}

}  // namespace

std::optional<StepOperand> read_argument(const Slot& slot, const Typed& typed,
                                         const StepSite& site) {
  if (!typed.valid) return std::nullopt;
  const yaml::Node& node = *slot.node();
  if (spells_none(node, typed)) return StepOperand{};
  const Slot scalar(&node, formula_shape, site.report, node.key != nullptr ? node.key->text : "");
  switch (typed.kind) {
    case TypeKind::boolean:
      return read_truth_argument(scalar, site);
    case TypeKind::number:
    case TypeKind::integer:
      return read_number_argument(scalar, typed, site);
    case TypeKind::target:
      return read_target_argument(scalar, site);
    case TypeKind::text:
      return read_text_argument(scalar, site);
    case TypeKind::choice:
      return read_choice_argument(scalar, typed, site);
    case TypeKind::point:
      break;
  }
  MaybeOperand place = read_place(slot, site);
  if (place && place->kind == OperandKind::target) place->kind = OperandKind::position;
  return place;
}

std::optional<StepOperand> read_place(const Slot& slot, const StepSite& site) {
  const Slot form = slot.alternative();
  if (form.shape().type == Type::list) {
    const auto point = read_point(form);
    return point ? MaybeOperand({.kind = OperandKind::point, .point = *point}) : std::nullopt;
  }
  const auto formula = read_formula(form, {ValueType::target, ValueType::point}, site);
  if (!formula) return std::nullopt;
  const bool is_target = formula->code.compiled->type == ValueType::target;
  return StepOperand{is_target ? OperandKind::target : OperandKind::copy, formula->code};
}

std::optional<Expression> read_length(const Slot& slot, double clock_scale, const StepSite& site) {
  Expression length{read_condition(slot)};
  if (!check_expression(length, std::array{ValueType::duration}, site.locals, clock_scale,
                        site.model, site.report)) {
    return std::nullopt;
  }
  if (literal_of(length).value_or(0) >= 0) return length;
  return refuse_argument(slot, cite(slot.node()->text) + " is negative",
                         "leave the minus sign out");
}

std::optional<std::vector<StepOperand>> read_arguments(const Slot& slot, const Callee& callee,
                                                       const StepSite& site) {
  const std::size_t errors = site.report.error_count();
  const std::vector<SlotEntry> entries = slot.entries();
  const bool is_split = site.report.error_count() > errors;

  if (slot.node() != nullptr && &callee.params == &site.model.behavior.events.front().params) {
    std::vector<std::string_view> names;
    for (const Variable& param : callee.params) names.push_back(param->name.value);
    for (const Reference& reference : references_in_crossing(*slot.node(), names))
      site.model.names.record(reference);
  }
  const Locals params = locals_of(callee.params);
  std::vector<StepOperand> operands(callee.params.size());
  std::vector<bool> is_named(callee.params.size());
  bool is_whole = true;
  for (const SlotEntry& entry : entries) {
    if (entry.key.node() == nullptr) continue;
    const yaml::Node& key = *entry.key.node();
    auto number = params.find(key.text);
    if (number) site.model.ties.tie(callee.params[*number]->name, Spelling{&key, key.text});
    const MaybeOperand operand =
        number ? read_entry_value(entry, callee.params[*number]->typed, site) : std::nullopt;
    if (!number) number = params.find(report_unknown_argument(key, callee, site.report));
    if (number) is_named[*number] = true;
    if (number && operand) operands[*number] = *operand;
    is_whole = is_whole && operand.has_value();
  }
  if (is_split || (slot.node() != nullptr && slot.node()->kind != yaml::Kind::map))
    return std::nullopt;
  for (std::size_t i = 0; i < callee.required; ++i) {
    if (is_named[i]) continue;
    const std::string_view param = callee.params[i]->name.value;
    site.report
        .add(Code::missing_field, yaml::place(*callee.name.node),
             fmt::format("{} needs a value for {}", cite(callee.name.value), cite(param)))
        .fix(fmt::format("write it like `{{{}: {{{}: ..}}}}`", callee.name.value, param));
    is_whole = false;
  }
  return is_whole ? std::optional(std::move(operands)) : std::nullopt;
}

References references_in_crossing(const yaml::Node& arguments,
                                  std::span<const std::string_view> params) {
  const yaml::Entry* axis = arguments.find(params[crossing_axis]);
  const yaml::Entry* band = arguments.find(params[crossing_band]);
  if (axis == nullptr) return {};
  References references{{NameKind::axis, axis->value->text, axis->value}};
  if (band != nullptr && !band->value->text.empty())
    references.push_back({NameKind::axis, axis->value->text, band->value, band->value->text});
  return references;
}

std::optional<std::vector<StepOperand>> read_writes(const Slot& slot, bool is_set,
                                                    const StepSite& site) {
  const std::vector<SlotEntry> entries = slot.entries();
  if (slot.node()->kind != yaml::Kind::map) return std::nullopt;
  if (slot.node()->entries.empty()) {
    return refuse_argument(slot, "this step writes nothing", "name an axis or a fact");
  }
  if (entries.size() > detail::max_params) {
    site.report
        .add(Code::limit, yaml::place(*slot.node()),
             fmt::format("one step can write at most {} values", detail::max_params))
        .fix("split it in two");
    return std::nullopt;
  }
  std::vector<StepOperand> operands;
  for (const SlotEntry& entry : entries) {
    const std::optional<Written> written = read_written(entry.key, is_set, site);
    if (!written) continue;
    if (MaybeOperand operand = read_entry_value(entry, written->typed, site)) {
      operand->into = written->into;
      operands.push_back(std::move(*operand));
    }
  }
  if (operands.size() != slot.node()->entries.size()) return std::nullopt;
  return operands;
}

}  // namespace mien::compiler::catalog
