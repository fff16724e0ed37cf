#include "playtest/scenario/cast_scope.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>

#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/content.hpp"
#include "runtime/conditions/evaluate.hpp"

namespace mien::playtest {

using compiler::Code;
namespace conditions = compiler::conditions;

namespace {

std::uint32_t binding_for(std::string_view id, std::vector<std::string>& bound) {
  const auto place = std::find(bound.begin(), bound.end(), id) - bound.begin();
  if (place == std::ssize(bound)) bound.emplace_back(id);
  return static_cast<std::uint32_t>(place);
}

std::span<const blob::Machine> machines_of(const CompiledCatalog& catalog) {
  const blob::Behavior* behavior = detail::behavior_in(catalog.runtime());
  return behavior != nullptr ? detail::all(behavior->machines()) : std::span<const blob::Machine>();
}

std::optional<std::uint32_t> machine_named(std::string_view name, const CompiledCatalog& catalog) {
  const auto machines = machines_of(catalog);
  for (std::uint32_t number = 0; number < machines.size(); ++number) {
    if (detail::Texts(catalog.runtime())[machines[number].name()] == name) return number;
  }
  return std::nullopt;
}

std::vector<std::string_view> states_of_machine(std::uint32_t machine,
                                                const CompiledCatalog& catalog) {
  const auto states = detail::all(detail::behavior_in(catalog.runtime())->states());
  std::vector<std::string_view> names;
  for (const blob::MachineState& state :
       detail::part(states, machines_of(catalog)[machine].states())) {
    names.push_back(detail::Texts(catalog.runtime())[state.name()]);
  }
  return names;
}

std::vector<std::string_view> readable_names(const CompiledCatalog& catalog) {
  std::vector<std::string_view> names = catalog.axis_names();
  for (const std::string_view fact : catalog.fact_names()) names.push_back(fact);
  for (const std::string_view thought : catalog.thought_names()) names.push_back(thought);
  for (const blob::Machine& machine : machines_of(catalog)) {
    names.push_back(detail::Texts(catalog.runtime())[machine.name()]);
  }
  return names;
}

conditions::Fault stranger_to_cast(const conditions::Word& who, const Cast& cast) {
  return conditions::unknown_name(who, fmt::format("the cast has no `{}`", who.text),
                                  cast.suggestions());
}

conditions::Fault ownerless_name(const conditions::Word& name, const CompiledCatalog& catalog,
                                 const Cast& cast) {
  if (cast.has(name.text)) {
    return {Code::bad_value, name.at, fmt::format("`{}` is a character, not a value", name.text),
            fmt::format("name one of its axes, as in `{}.hunger`", name.text)};
  }
  if (!catalog.runtime().find_axis(name.text) && !find_fact(catalog.runtime(), name.text) &&
      !machine_named(name.text, catalog) &&
      detail::find_thought(catalog.runtime(), name.text) == detail::nothing) {
    std::vector<std::string_view> known = readable_names(catalog);
    known.insert(known.end(), {"clock", "day", "true", "false"});
    return conditions::unknown_name(name, fmt::format("nothing is named `{}`", name.text), known);
  }
  const std::string_view who = cast.entries.empty() ? "mara" : cast.suggestions().front();
  return {Code::bad_value, name.at, fmt::format("`{}` does not say whose it is", name.text),
          fmt::format("start it with a cast member, as in `{}.{}`", who, name.text)};
}

using FoundIndex = std::variant<std::uint32_t, conditions::Fault>;

FoundIndex trait_named(const conditions::Word& name, const CompiledCatalog& catalog) {
  const std::uint32_t trait = detail::find_trait(catalog.runtime(), name.text);
  if (trait != detail::nothing) return trait;
  return conditions::unknown_name(name, fmt::format("the catalog has no trait `{}`", name.text),
                                  catalog.trait_names());
}

/// A blob lists a character's heirs only if one of its own conditions asks about them.
FoundIndex family_named(const conditions::Word& name, const CompiledCatalog& catalog) {
  const std::uint32_t character = detail::find_catalog_character(catalog.runtime(), name.text);
  if (character == detail::nothing) {
    return conditions::unknown_name(name,
                                    fmt::format("the catalog has no character `{}`", name.text),
                                    catalog.character_names());
  }
  const blob::Catalog& root = detail::content(catalog.runtime());
  const auto lists = detail::all(root.state()->lists());
  for (const blob::Instruction& each : detail::all_if_any(root.code())) {
    if (each.op() == blob::Op::is && each.index() < lists.size() &&
        lists[each.index()] == character)
      return each.index();
  }
  return conditions::Fault{
      Code::bad_value, name.at,
      fmt::format("the catalog never asks `is({})`, so it has not kept who inherits from that",
                  name.text),
      "take this out; the cast says what each member is"};
}

}  // namespace

conditions::Resolution CastScope::resolve(const conditions::Reference& reference) {
  if (!has_subject_ || reference.who || !needs_owner(reference))
    return with_owner(resolve_value(reference), reference.who);
  conditions::Reference owned = reference;
  owned.who = conditions::Word{{}, reference.name.at};
  return resolve_value(owned);
}

bool CastScope::needs_owner(const conditions::Reference& reference) const {
  const Catalog& names = catalog_->runtime();
  std::string_view name = reference.name.text;
  if (const auto* function = conditions::function_called_by(reference);
      function != nullptr && !hides_function(name)) {
    if (function->parameter != conditions::Parameter::bool_fact) return true;
    name = reference.argument.value_or(conditions::Word()).text;
  }
  if (const Result<FactId> fact = find_fact(names, name)) return !catalog_->is_of_world(*fact);
  return names.find_axis(name) || machine_named(name, *catalog_) ||
         detail::find_thought(names, name) != detail::nothing;
}

conditions::Resolution CastScope::with_owner(conditions::Resolution resolution,
                                             const std::optional<conditions::Word>& who) const {
  auto* operand = std::get_if<conditions::Operand>(&resolution);
  if (operand != nullptr && who && cast_->is_written(who->text)) {
    operand->uses.push_back({NameKind::target, who->text, !who->quoted});
  }
  return resolution;
}

conditions::Resolution CastScope::resolve_value(const conditions::Reference& reference) {
  const conditions::Word& name = reference.name;
  const Result<AxisId> axis = catalog_->runtime().find_axis(name.text);
  if (const auto* function = conditions::function_called_by(reference);
      function != nullptr && !hides_function(name.text)) {
    const conditions::Word argument = reference.argument.value_or(conditions::Word());
    switch (function->parameter) {
      case conditions::Parameter::bool_fact:
        return call_with_fact(*function, {.who = reference.who, .name = argument});
      case conditions::Parameter::place:
        return call_with_place(*function, reference, argument);
      case conditions::Parameter::trait:
      case conditions::Parameter::character:
        return call_with_name(*function, reference, argument);
    }
  }
  if (const Result<FactId> fact = find_fact(catalog_->runtime(), name.text)) {
    return resolve_fact(reference, *fact, nullptr);
  }
  if (!reference.who) {
    const bool is_toward = !toward_.empty() && name.text == "target" && reference.is_bare();
    return is_toward ? resolve_target(name) : ownerless_name(name, *catalog_, *cast_);
  }
  if (!knows(reference.who->text)) return stranger_to_cast(*reference.who, *cast_);
  if (const auto machine = machine_named(name.text, *catalog_)) {
    return conditions::state_operand(reference, *machine, states_of_machine(*machine, *catalog_),
                                     binding_for(reference.who->text, characters_));
  }
  const std::uint32_t thought = detail::find_thought(catalog_->runtime(), name.text);
  if (!axis && thought == detail::nothing) {
    const std::string_view nouns = catalog_->fact_names().empty() ? "axis" : "axis or fact";
    return conditions::unknown_name(name,
                                    fmt::format("the catalog has no {} `{}`", nouns, name.text),
                                    readable_names(*catalog_));
  }

  const conditions::Toward toward = reference.argument
                                        ? find_target(*reference.argument)
                                        : conditions::Toward{detail::no_condition_target};
  if (!axis) {
    return conditions::thought_operand(reference, thought,
                                       binding_for(reference.who->text, characters_), toward);
  }
  const conditions::AxisFacts facts{*axis, catalog_->runtime().axis(*axis), catalog_->drifts(*axis),
                                    catalog_->band_names(*axis)};
  return conditions::axis_operand(reference, facts, binding_for(reference.who->text, characters_),
                                  toward);
}

conditions::Resolution CastScope::resolve_target(const conditions::Word& name) {
  const conditions::Toward toward = find_target(name);
  if (toward.code >= detail::first_fact_target) return ownerless_name(name, *catalog_, *cast_);
  return conditions::target_operand(name, toward, detail::no_condition_character);
}

conditions::Resolution CastScope::resolve_fact(const conditions::Reference& reference, FactId fact,
                                               const conditions::Operator* function) {
  std::uint32_t who = detail::no_condition_character;
  if (reference.who) {
    if (!knows(reference.who->text)) return stranger_to_cast(*reference.who, *cast_);
    who = binding_for(reference.who->text, characters_);
  } else if (!catalog_->is_of_world(fact)) {
    return ownerless_name(reference.name, *catalog_, *cast_);
  }
  const blob::Typed& typed = detail::facts_in(catalog_->runtime())[fact.index].typed();
  const conditions::FactDeclaration declaration{
      .index = fact.index,
      .type = typed.type(),
      .choices = catalog_->choice_names(fact),
      .range = typed.bounded() ? std::optional(std::pair(typed.min(), typed.max())) : std::nullopt,
      .is_relationship = catalog_->is_relationship(fact)};
  const conditions::Toward toward = reference.argument && declaration.is_relationship
                                        ? find_target(*reference.argument)
                                        : conditions::Toward{detail::no_condition_target};
  return function != nullptr ? conditions::call_operand(*function, reference.name, declaration, who)
                             : conditions::fact_operand(reference, declaration, who, toward);
}

// `since(mara.asleep)` is the same as `mara.since(asleep)`.
conditions::Resolution CastScope::call_with_fact(const conditions::Operator& function,
                                                 conditions::Reference inner) {
  conditions::Word& name = inner.name;
  if (const std::size_t dot = name.text.rfind('.'); dot != name.text.npos && !inner.who) {
    inner.who = {name.text.substr(0, dot), {name.at.begin, name.at.begin + dot}};
    name = {name.text.substr(dot + 1), {name.at.begin + dot + 1, name.at.end}};
  }
  const Result<FactId> fact = find_fact(catalog_->runtime(), name.text);
  if (fact) return with_owner(resolve_fact(inner, *fact, &function), inner.who);
  return conditions::unknown_name(name, fmt::format("the catalog has no fact `{}`", name.text),
                                  catalog_->fact_names());
}

// A cast of one need not say whose distance it is.
conditions::Resolution CastScope::call_with_place(const conditions::Operator& function,
                                                  const conditions::Reference& reference,
                                                  const conditions::Word& argument) {
  if (reference.who && !knows(reference.who->text)) return stranger_to_cast(*reference.who, *cast_);
  if (!reference.who && cast_->ids.size() != 1) {
    const std::string_view who = cast_->ids.empty() ? "mara" : cast_->suggestions().front();
    return conditions::Fault{Code::bad_value, reference.name.at,
                             fmt::format("`{}` does not say from whom", function.spelling),
                             fmt::format("start it with a cast member, as in `{}.{}({})`", who,
                                         function.spelling, argument.text)};
  }
  const std::string_view who =
      reference.who ? reference.who->text : std::string_view(*cast_->ids.begin());
  const Result<FactId> fact = find_fact(catalog_->runtime(), argument.text);
  const bool is_point = fact && !argument.quoted && !catalog_->is_relationship(*fact) &&
                        catalog_->type_of(*fact) == compiler::catalog::TypeKind::point;
  const conditions::Toward toward =
      is_point ? conditions::Toward{detail::first_fact_target + fact->index,
                                    compiler::catalog::NameKind::fact}
               : find_target(argument);
  return conditions::call_operand(function, argument, toward, binding_for(who, characters_));
}

conditions::Resolution CastScope::call_with_name(const conditions::Operator& function,
                                                 const conditions::Reference& reference,
                                                 const conditions::Word& argument) {
  if (!reference.who) {
    const std::string_view who = cast_->ids.empty() ? "mara" : cast_->suggestions().front();
    return conditions::Fault{Code::bad_value, reference.name.at,
                             fmt::format("`{}` does not say who", function.spelling),
                             fmt::format("start it with a cast member, as in `{}.{}({})`", who,
                                         function.spelling, argument.text)};
  }
  if (!knows(reference.who->text)) return stranger_to_cast(*reference.who, *cast_);
  const auto index = function.parameter == conditions::Parameter::trait
                         ? trait_named(argument, *catalog_)
                         : family_named(argument, *catalog_);
  if (const auto* fault = std::get_if<conditions::Fault>(&index)) return *fault;
  return conditions::named_operand(function, argument, std::get<std::uint32_t>(index),
                                   binding_for(reference.who->text, characters_));
}

conditions::Toward CastScope::find_target(const conditions::Word& name) {
  using compiler::catalog::NameKind;
  if (!name.quoted) {
    if (name.text == "target" && !toward_.empty()) return {binding_for(toward_, targets_)};
    if (name.text == "self") return {detail::own_id_target};
    if (name.text == "none") return {detail::no_condition_target};
    const Result<FactId> fact = find_fact(catalog_->runtime(), name.text);
    if (fact && !catalog_->is_relationship(*fact) &&
        catalog_->type_of(*fact) == compiler::catalog::TypeKind::target) {
      return {detail::first_fact_target + fact->index, NameKind::fact};
    }
  }
  return {binding_for(name.text, targets_), NameKind::target};
}

}  // namespace mien::playtest
