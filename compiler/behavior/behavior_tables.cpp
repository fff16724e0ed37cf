#include "compiler/behavior/behavior_tables.hpp"

#include <algorithm>

#include "compiler/core/model.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/thoughts/thoughts.hpp"
#include "compiler/verbs/verbs.hpp"

namespace mien::compiler::catalog {
namespace {

bool needs_behavior(const Model& model, const Tables& tables) {
  const auto has_rates = [](const Axis& axis) { return !axis.rates.empty(); };
  const auto has_steps = [](const Verb& verb) { return verb.routine.has_value(); };
  return model.has_behavior() || std::ranges::any_of(model.verbs, has_steps) ||
         model.has_presence || std::ranges::any_of(model.thoughts, &Thought::is_held) ||
         std::any_of(model.axes.begin(), model.axes.end(), has_rates) ||
         (tables.features & blob::Feature::behavior) != blob::Feature::NONE;
}

}  // namespace

BehaviorTables* behavior_tables(const Model& model, Tables& tables) {
  if (tables.open_behavior == nullptr && needs_behavior(model, tables))
    tables.open_behavior = std::make_shared<BehaviorTables>(BehaviorTables{tables});
  return tables.open_behavior.get();
}

std::uint32_t BehaviorTables::add_expression(const Expression& expression) {
  if (!expression.code.exists()) return absent_number;
  const auto [entry, is_new] = shared_expressions.try_emplace(
      expression.code.compiled.get(), static_cast<std::uint32_t>(expressions.size()));
  if (is_new) expressions.emplace_back(expression.sample, emit_condition(expression.code, catalog));
  return entry->second;
}

blob::Slice BehaviorTables::add_variables(const Variables& variables) {
  const auto [run, is_new_run] = shared_variables.try_emplace(variables);
  if (!is_new_run || variables.empty()) return run->second;
  const std::size_t first = catalog.params.size();
  for (const Variable& variable : variables) {
    const auto [param, is_new] = shared_params.try_emplace(variable);
    if (is_new) {
      const blob::Typed typed = emit_type(variable->typed, catalog);
      param->second = {typed, catalog.add_shared_text(variable->name.value)};
    }
    catalog.params.push_back(param->second);
  }
  run->second = slice_since(catalog.params, first);
  return run->second;
}

blob::Slice BehaviorTables::add_list(std::span<const std::uint32_t> numbers) {
  const std::size_t first = lists.size();
  lists.insert(lists.end(), numbers.begin(), numbers.end());
  return slice_since(lists, first);
}

void emit_thought_conditions(const Model& model, BehaviorTables& tables) {
  if (std::ranges::none_of(model.thoughts, &Thought::is_held)) return;
  for (const Thought& thought : model.thoughts)
    tables.thought_conditions.push_back(tables.add_expression(thought.held_while));
}

void close_behavior(const Model& /*model*/, BehaviorTables& tables) {
  flatbuffers::FlatBufferBuilder builder;
  const auto expressions = write_structs(tables.expressions, builder);
  const auto operands = write_structs(tables.operands, builder);
  const auto steps = write_structs(tables.steps, builder);
  const auto routines = write_structs(tables.routines, builder);
  const auto events = write_structs(tables.events, builder);
  const auto actions = write_structs(tables.actions, builder);
  const auto cues = write_structs(tables.cues, builder);
  const auto rules = write_structs(tables.rules, builder);
  const auto scripts = write_structs(tables.scripts, builder);
  const auto machines = write_structs(tables.machines, builder);
  const auto states = write_structs(tables.states, builder);
  const auto exits = write_structs(tables.exits, builder);
  const auto objects = write_structs(tables.objects, builder);
  const auto tags = write_structs(tables.tags, builder);
  const auto topics = write_structs(tables.topics, builder);
  const auto goals = write_structs(tables.goals, builder);
  const auto servings = write_structs(tables.servings, builder);
  const auto roles = write_structs(tables.roles, builder);
  const auto weights = write_structs(tables.weights, builder);
  const auto members = write_structs(tables.members, builder);
  const auto repertoires = write_structs(tables.repertoires, builder);
  const auto rates = write_structs(tables.rates, builder);
  const auto rate_choices = write_structs(tables.rate_choices, builder);
  const auto verb_scripts = builder.CreateVector(tables.verb_scripts);
  const auto lists = builder.CreateVector(tables.lists);
  const auto once_goals = write_numbers_unless_empty(tables.once_goals, builder);
  const auto former_hashes = write_unless_empty(tables.former_hashes, builder);
  const auto pacings = write_unless_empty(tables.pacings, builder);
  const auto searches = write_unless_empty(tables.searches, builder);
  const auto role_preferences = write_unless_empty(tables.role_preferences, builder);
  const auto thought_conditions = write_numbers_unless_empty(tables.thought_conditions, builder);
  const auto verb_routines = write_numbers_unless_empty(tables.verb_routines, builder);
  builder.Finish(blob::CreateBehavior(
      builder, expressions, operands, steps, routines, events, actions, cues, rules, scripts,
      machines, states, exits, objects, tags, topics, goals, servings, roles, weights, members,
      repertoires, rates, rate_choices, verb_scripts, lists, once_goals, former_hashes, pacings,
      searches, role_preferences, thought_conditions, verb_routines));
  tables.catalog.behavior = as_words(builder);
}

}  // namespace mien::compiler::catalog
