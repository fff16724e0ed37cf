#include "compiler/formulas/model_scope.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/facts/facts.hpp"
#include "compiler/state/axes.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::compiler::catalog {
namespace {

using conditions::Fault;
using conditions::Resolution;
using conditions::Toward;
using conditions::Word;

conditions::FactDeclaration declaration_of(const Typed& typed, std::uint32_t index,
                                           bool is_variable) {
  return {.index = index,
          .type = static_cast<blob::Type>(typed.kind),
          .is_broken = !typed.valid,
          .choices = spelled(typed.choices),
          .is_variable = is_variable,
          .range = typed.bounded ? std::optional(std::pair(typed.min, typed.max)) : std::nullopt};
}

/// Plus a character's number, it is the code of that target until number_targets() has run.
constexpr std::uint32_t first_character_target = 0x6000'0000;

/// The fact that an instruction reads of its character, if it reads one.
std::optional<std::uint32_t> fact_read_by(const blob::Instruction& load) {
  if (detail::row_of(load.op()).index == detail::OpIndex::fact) return load.index();
  const bool is_held = load.op() == blob::Op::target &&
                       load.target() >= detail::first_fact_target &&
                       load.target() < detail::first_variable_target;
  return is_held ? std::optional(load.target() - detail::first_fact_target) : std::nullopt;
}

bool has_band_named(const Axis& axis, std::string_view name) {
  return std::any_of(axis.bands.begin(), axis.bands.end(),
                     [&](const Band& band) { return band.id.value == name; });
}

}  // namespace

Resolution ModelScope::resolve(const conditions::Reference& reference) {
  if (reference.who && reference.who->text != "self")
    return resolve_of_another(reference, *reference.who);
  return resolve_own(reference);
}

Resolution ModelScope::resolve_of_another(const conditions::Reference& reference, const Word& who) {
  const std::optional<Toward> other = find_target(who);
  if (!other) return undeclared_target(who);
  const bool is_object =
      locals_ != nullptr && locals_->sees_object && other->code == detail::bound_object;
  if (is_object || other->code == detail::no_condition_target) {
    return Fault{Code::bad_value, who.at, cite(who.text) + " is never a character here",
                 is_object ? "it is the placed object; its `owner` can be read" : ""};
  }
  Resolution resolution = resolve_own(reference);
  auto* operand = std::get_if<conditions::Operand>(&resolution);
  if (operand == nullptr) return resolution;
  const std::optional<std::uint32_t> fact = fact_read_by(operand->load);
  if (fact ? model_->facts[*fact].scope.value == FactScope::world
           : operand->load.op() == blob::Op::target) {
    return Fault{Code::bad_value, who.at,
                 cite(fact ? model_->facts[*fact].name.value : reference.name.text) +
                     " belongs to no character",
                 fmt::format("leave `{}.` out", who.text)};
  }
  conditions::read_of_another(*operand, who, *other);
  return resolution;
}

void ModelScope::number_targets(std::span<blob::Instruction> code) const {
  const auto numbered = [&](std::uint32_t target) {
    if (target < first_character_target || target >= detail::first_fact_target) return target;
    const auto characters = model_->names.all(NameKind::character);
    return detail::first_declared_target +
           model_->target_for_character(characters[target - first_character_target]);
  };
  for (blob::Instruction& each : code) {
    const std::uint32_t who = numbered(each.who());
    each = {each.number(), each.index(), who, numbered(each.target()), each.op()};
  }
}

Resolution ModelScope::resolve_fact(const conditions::Reference& reference,
                                    const conditions::FactDeclaration& fact) const {
  std::optional<Toward> toward = Toward{detail::no_condition_target};
  if (reference.argument && fact.is_relationship) {
    toward = find_target(*reference.argument);
    if (!toward) return undeclared_target(*reference.argument);
  }
  return conditions::fact_operand(reference, fact, the_bound_one, *toward);
}

Resolution ModelScope::resolve_own(const conditions::Reference& reference) {
  const Word& name = reference.name;
  const Declaration variable = reference.who ? std::nullopt : find_variable(name.text);
  const auto axis = model_->names.find(NameKind::axis, name.text);
  if (axis && !(variable && reference.is_bare())) return resolve_axis(reference, *axis);
  const auto thought = model_->names.find(NameKind::thought, name.text);
  if (thought && !(variable && reference.is_bare())) return resolve_thought(reference, *thought);
  if (const auto* function = conditions::function_called_by(reference);
      function != nullptr && !hides_function(name.text)) {
    return resolve_call(*function, reference.argument.value_or(Word()));
  }
  if (const Declaration held = variable ? variable : find_fact(name.text)) {
    return resolve_fact(reference, *held);
  }
  if (const auto number = model_->names.find(NameKind::machine, name.text)) {
    const std::vector<std::string_view>& states = model_->behavior.state_names[*number];
    if (states.empty()) return conditions::reported_before(Code::bad_value);
    return conditions::state_operand(reference, *number, states, the_bound_one);
  }
  if (reference.argument) return undeclared(name, "axis", {NameKind::axis, NameKind::thought});
  if (const auto toward = find_target(name)) {
    return conditions::target_operand(name, *toward, the_bound_one);
  }
  return name.text == "target" ? undeclared_target(name) : undeclared_value(name);
}

void ModelScope::refer(const Reference& reference) {
  if (reference.kind != NameKind::fact || reference.part.empty())
    return model_->names.record(reference);
  if (const auto fact = model_->names.find(NameKind::fact, reference.name)) {
    model_->ties.tie_to_choice(model_->facts[*fact].typed.choices,
                               {reference.node, reference.part, reference.is_bare_word});
  }
}

void ModelScope::refer_to_variable(const conditions::Use& use, const yaml::Node& scalar) {
  model_->ties.tie(locals_->variables[use.variable.value_or(0)]->name,
                   Spelling{&scalar, use.name, use.is_bare_word});
}

void ModelScope::compare_choices(const blob::Instruction& one, const blob::Instruction& other) {
  const auto choices_of = [&](const blob::Instruction& load) -> std::span<const Name> {
    if (load.op() == blob::Op::fact) return model_->facts[load.index()].typed.choices;
    if (load.op() == blob::Op::variable) return locals_->variables[load.index()]->typed.choices;
    return {};
  };
  model_->ties.tie_choices(choices_of(one), choices_of(other));
}

void ModelScope::refer_to_choice(std::uint32_t variable, const Word& name,
                                 const yaml::Node& scalar) {
  model_->ties.tie_to_choice(locals_->variables[variable]->typed.choices,
                             {&scalar, name.text, !name.quoted});
  const Variables& crossing = model_->behavior.crossing_params;
  if (locals_->variables[variable] == crossing[crossing_axis]) {
    crossed_axis_ = model_->names.find(NameKind::axis, name.text);
    if (crossed_axis_) refer({NameKind::axis, name.text, &scalar, {}, !name.quoted});
  }
  if (locals_->variables[variable] != crossing[crossing_band]) return;

  const std::vector<Axis>& axes = model_->axes;
  const auto owns = [&](const Axis& axis) { return has_band_named(axis, name.text); };
  const Axis* owner = crossed_axis_ && owns(axes[*crossed_axis_]) ? &axes[*crossed_axis_] : nullptr;
  if (owner == nullptr && std::count_if(axes.begin(), axes.end(), owns) == 1) {
    owner = &*std::find_if(axes.begin(), axes.end(), owns);
  }
  if (owner != nullptr)
    refer({NameKind::axis, owner->name.value, &scalar, name.text, !name.quoted});
}

Resolution ModelScope::resolve_axis(const conditions::Reference& reference,
                                    std::uint32_t number) const {
  const Axis& axis = model_->axes[number];
  if (!axis.kind.valid) return conditions::reported_before(Code::bad_value);
  conditions::AxisFacts facts{.id = {number},
                              .info = {axis.name.value, axis.kind.value, axis.min(), axis.max()},
                              .drifts = axis.drifts()};
  for (const Band& band : axis.bands) {
    if (!band.id.value.empty()) facts.bands.push_back(band.id.value);
  }
  std::optional<Toward> toward = Toward{detail::no_condition_target};
  if (reference.argument && axis.kind.value == AxisKind::relationship) {
    toward = find_target(*reference.argument);
    if (!toward) return undeclared_target(*reference.argument);
  }
  return conditions::axis_operand(reference, facts, the_bound_one, *toward);
}

Resolution ModelScope::resolve_thought(const conditions::Reference& reference,
                                       std::uint32_t number) const {
  const std::optional<Toward> about =
      reference.argument ? find_target(*reference.argument) : Toward{detail::no_condition_target};
  if (!about) return undeclared_target(reference.argument.value_or(Word()));
  return conditions::thought_operand(reference, number, the_bound_one, *about);
}

Resolution ModelScope::resolve_call(const conditions::Operator& function,
                                    const Word& argument) const {
  const Declaration fact = find_fact(argument.text);
  switch (function.parameter) {
    case conditions::Parameter::bool_fact:
      if (!fact) return undeclared(argument, "fact", {NameKind::fact});
      return conditions::call_operand(function, argument, *fact, the_bound_one);
    case conditions::Parameter::trait:
    case conditions::Parameter::character: {
      const bool is_trait = function.parameter == conditions::Parameter::trait;
      const NameKind kind = is_trait ? NameKind::trait : NameKind::character;
      const auto number = model_->names.find(kind, argument.text);
      if (!number) return undeclared(argument, noun(kind), {kind});
      return conditions::named_operand(function, argument, *number, the_bound_one);
    }
    case conditions::Parameter::place:
      break;
  }
  const Declaration variable = find_variable(argument.text);
  const Declaration& held = variable ? variable : fact;
  const bool is_point = held && held->type == blob::Type::point && !held->is_relationship;
  const std::optional<Toward> toward =
      is_point ? conditions::toward_held_by(*held) : find_target(argument);
  if (!toward) return undeclared_target(argument);
  return conditions::call_operand(function, argument, *toward, the_bound_one);
}

ModelScope::Declaration ModelScope::find_fact(std::string_view name) const {
  const auto number = model_->names.find(NameKind::fact, name);
  if (!number) return std::nullopt;
  conditions::FactDeclaration fact = declaration_of(model_->facts[*number].typed, *number, false);
  fact.is_relationship = model_->facts[*number].scope.value == FactScope::relationship;
  return fact;
}

ModelScope::Declaration ModelScope::find_variable(std::string_view name) const {
  const auto number = locals_ != nullptr ? locals_->find(name) : std::nullopt;
  if (!number) return std::nullopt;
  return declaration_of(locals_->variables[*number]->typed, *number, true);
}

std::optional<Toward> ModelScope::find_target(const Word& name) const {
  Declaration held = find_variable(name.text);
  if (!held) {
    if (const auto target = model_->names.find(NameKind::target, name.text)) {
      return Toward{detail::first_declared_target + *target, NameKind::target};
    }
    if (name.text == "target" && locals_ == nullptr) return Toward{the_bound_one};
    if (name.text == "self") return Toward{detail::own_id_target};
    if (name.text == "none") return Toward{detail::no_condition_target};
    held = find_fact(name.text);
    if (locals_ != nullptr && locals_->sees_object &&
        !model_->names.taken_by(NameKind::target, name.text)) {
      if (name.text == "target") return Toward{detail::bound_object};
      if (name.text == "owner") return Toward{detail::bound_owner};
    }
    if (const auto character = model_->names.character_as_target(name.text)) {
      return Toward{first_character_target + *character, NameKind::character};
    }
  }
  if (!held || held->is_relationship || (held->type != blob::Type::target && !held->is_broken))
    return std::nullopt;
  return conditions::toward_held_by(*held);
}

Fault ModelScope::undeclared_target(const Word& name) const {
  const auto other = model_->names.taken_by(NameKind::target, name.text);
  if (other || find_variable(name.text)) {
    return {Code::bad_value, name.at,
            fmt::format("the {} {} is not a target", other ? noun(*other) : "parameter",
                        cite(name.text)),
            "name a target, `target`, `self`, or a fact with `type: target`"};
  }
  if (name.text == "target" && locals_ != nullptr && !locals_->is_uncertain) {
    return {Code::unknown_name, name.at, "there is no `target` here",
            "name a target or a parameter; only a crossing, an object and a verb's script "
            "have `target`"};
  }
  Fault fault = undeclared(name, "target", {NameKind::target});
  if (locals_ == nullptr) fault.known.emplace_back("target");
  fault.known.emplace_back("self");
  const auto characters = model_->names.all(NameKind::character);
  fault.known.insert(fault.known.end(), characters.begin(), characters.end());
  for (const Fact& fact : model_->facts) {
    if (fact.typed.kind == TypeKind::target) fault.known.push_back(fact.name.value);
  }
  return fault;
}

Fault ModelScope::undeclared_value(const Word& name) const {
  Fault fault = undeclared(
      name,
      locals_ != nullptr ? "axis, fact, machine, parameter or target" : "axis, fact or target",
      {NameKind::axis, NameKind::fact, NameKind::machine, NameKind::thought, NameKind::target});
  if (locals_ == nullptr) fault.known.emplace_back("target");
  fault.known.insert(fault.known.end(), {"self", "none", "clock", "day"});
  return fault;
}

Fault ModelScope::undeclared(const Word& name, std::string_view nouns,
                             std::initializer_list<NameKind> kinds) const {
  std::vector<std::string_view> known;
  const bool may_be_variable =
      locals_ != nullptr && std::count(kinds.begin(), kinds.end(), NameKind::target) > 0;
  if (may_be_variable) {
    for (const std::uint32_t number : locals_->visible) {
      known.push_back(locals_->variables[number]->name.value);
    }
  }
  for (const NameKind kind : kinds) {
    const auto names = model_->names.all(kind);
    known.insert(known.end(), names.begin(), names.end());
  }
  // A slip for a name that is declared is a fault of its own.
  const bool may_be_hidden = may_be_variable && locals_->is_uncertain &&
                             !(report_->may_search(known.size()) && nearest(name.text, known));
  if (report_->has_errors() && (may_be_hidden || model_->unread.may_declare(name.text))) {
    return conditions::reported_before(Code::unknown_name);
  }
  return conditions::unknown_name(
      name, fmt::format("there is no {} named {}", nouns, cite(name.text)), std::move(known));
}

}  // namespace mien::compiler::catalog
