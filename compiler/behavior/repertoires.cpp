
#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/behavior_tables.hpp"
#include "compiler/characters/characters.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/verbs/verbs.hpp"
#include "runtime/catalog/frames.hpp"

namespace mien::compiler::catalog {
namespace {

/// Follows states, goals, calls and `adopt` from what one character lists.
class RepertoireSearch {
 public:
  explicit RepertoireSearch(const Behavior& behavior) : behavior_(&behavior) {}

  void add_listed(const ResolvedCharacter& resolved) {
    for (const std::uint32_t rule : resolved.rules) add_rule(rule, true);
    for (const std::uint32_t script : resolved.scripts) add_script(script, true);
    for (const std::uint32_t goal : resolved.goals) add_goal(goal, true);
    for (const std::uint32_t machine : resolved.machines) {
      for (const MachineState& state : behavior_->machines[machine].states) add_state(state);
    }
    follow_routines();
  }

  /// A script that only a verb can start need not be listed beside that verb.
  void add_verb_script(std::uint32_t script) {
    if (found.scripts.contains(script) || behavior_->scripts[script].trigger.is_written()) return;
    add_script(script, true);
    follow_routines();
  }

  void add_verb_steps(std::uint32_t routine) {
    add_routine_number(routine);
    follow_routines();
  }

  Repertoire found;
  /// The work done so far, which counts toward max_behavior_parts.
  std::size_t parts = 0;

 private:
  void add_routine_number(std::optional<std::uint32_t> routine) {
    ++parts;
    if (routine && seen_.insert(*routine).second) pending_.push_back(*routine);
  }

  void add_rule(std::uint32_t number, bool is_own) {
    found.rules.try_emplace(number, is_own);
    add_routine_number(behavior_->rules[number].routine);
  }

  void add_script(std::uint32_t number, bool is_own) {
    found.scripts.try_emplace(number, is_own);
    add_routine_number(behavior_->scripts[number].routine);
    add_routine_number(behavior_->scripts[number].cleanup);
  }

  void add_state(const MachineState& state) {
    for (const std::uint32_t rule : state.rule_numbers) add_rule(rule, false);
    for (const std::uint32_t script : state.script_numbers) add_script(script, false);
    add_routine_number(state.on_enter);
    add_routine_number(state.on_exit);
  }

  /// The limit on a goal's depth keeps this shallow.
  void add_goal(std::uint32_t number, bool is_own) {
    ++parts;
    const Goal& goal = behavior_->goals[number];
    if (goal.is_dropped) return;
    const auto [member, is_new] = found.goals.try_emplace(number);
    member->second = member->second || is_own;
    if (!is_new) return;
    if (goal.script_number) add_script(*goal.script_number, false);
    for (const Role& role : goal.roles) add_script(role.script_number, false);
    for (const std::uint32_t other : goal.before) add_goal(other, false);
  }

  void follow_routines() {
    while (!pending_.empty()) {
      const Routine& routine = behavior_->routines[pending_.back()];
      pending_.pop_back();
      for (const std::uint32_t script : routine.adopts) add_script(script, false);
      for (const std::uint32_t script : routine.calls) {
        add_routine_number(behavior_->scripts[script].routine);
      }
      if (!routine.uses_objects || std::exchange(has_objects_, true)) continue;
      for (const Object& object : behavior_->objects) add_routine_number(object.routine);
    }
  }

  const Behavior* behavior_;
  std::unordered_set<std::uint32_t> seen_;
  std::vector<std::uint32_t> pending_;
  bool has_objects_ = false;
};

/// Empty if the search passes a limit.
std::optional<Repertoire> find_repertoire(const Character& character, Model& model,
                                          Report& report) {
  const yaml::Node& name = *character.name.node;
  if (!model.behavior.has_room_for(0, name, report)) return std::nullopt;
  RepertoireSearch search(model.behavior);
  search.add_listed(character.resolved);
  for (const std::uint32_t verb : character.resolved.verbs) {
    if (const auto script = model.verbs[verb].script_number) search.add_verb_script(*script);
    if (const auto routine = model.verbs[verb].routine) search.add_verb_steps(*routine);
  }
  if (!model.behavior.has_room_for(search.parts, name, report)) return std::nullopt;
  const Repertoire& found = search.found;
  if (std::max({found.rules.size(), found.scripts.size(), found.goals.size(),
                character.resolved.machines.size()}) <= detail::max_members) {
    return std::move(search.found);
  }
  report.add(
      Code::limit, yaml::place(name),
      fmt::format("a character can have at most {} each of rules, scripts, machines and goals",
                  detail::max_members));
  return std::nullopt;
}

bool holds_value_served(const Goal& goal, const std::vector<HeldValue>& values) {
  return std::any_of(goal.serves.begin(), goal.serves.end(), [&](const Serving& serving) {
    return std::binary_search(
        values.begin(), values.end(), HeldValue{serving.topic},
        [](const HeldValue& a, const HeldValue& b) { return a.topic < b.topic; });
  });
}

/// A goal that no character has is judged by the values of all.
std::vector<bool> wanted_goals(const Model& model) {
  const Behavior& behavior = model.behavior;
  std::vector<bool> is_wanted(behavior.goals.size());
  std::vector<bool> is_held(behavior.goals.size());
  std::vector<bool> is_valued(behavior.topics.all().size());
  for (std::size_t number = 0; number < model.characters.size(); ++number) {
    const std::vector<HeldValue>& values = model.characters[number].resolved.values;
    for (const HeldValue& value : values) is_valued[value.topic] = true;
    for (const auto& [goal, is_own] : behavior.repertoires[number].goals) {
      is_held[goal] = true;
      is_wanted[goal] = is_wanted[goal] || holds_value_served(behavior.goals[goal], values);
    }
  }
  for (std::size_t number = 0; number < behavior.goals.size(); ++number) {
    const Goal& goal = behavior.goals[number];
    for (std::uint32_t i = 0; i < goal.required_count; ++i) is_wanted[goal.before[i]] = true;
    for (const Serving& serving : goal.serves) {
      if (!is_held[number] && is_valued[serving.topic]) is_wanted[number] = true;
    }
  }
  return is_wanted;
}

void check_goals_are_wanted(const Model& model, Report& report) {
  const std::vector<bool> is_wanted = wanted_goals(model);
  for (std::size_t number = 0; number < is_wanted.size(); ++number) {
    if (is_wanted[number]) continue;
    const Name& name = model.behavior.goals[number].name;
    report
        .add(Code::unvalued_goal, yaml::place(*name.node),
             cite(name.value) + " serves no value of anyone who has it, so it is never chosen")
        .fix("name one topic both in its `serves` and in a character's `values`");
  }
}

blob::Slice emit_members(const Members& members, const std::vector<Goal>* goals,
                         BehaviorTables& tables) {
  const std::size_t first = tables.members.size();
  for (const auto& [number, is_own] : members) {
    tables.members.emplace_back(goals != nullptr ? (*goals)[number].emitted_as : number, is_own);
  }
  return slice_since(tables.members, first);
}

}  // namespace

void check_repertoires(Model& model, Report& report) {
  for (Character& character : model.characters) {
    std::optional<Repertoire> repertoire = find_repertoire(character, model, report);
    // Its machines would name scripts that it does not have.
    if (!repertoire) character.resolved.machines.clear();
    model.behavior.repertoires.push_back(std::move(repertoire).value_or(Repertoire{}));
  }
  // Almost any error may have hidden a value, a character or a `requires`.
  if (!report.has_errors()) check_goals_are_wanted(model, report);
}

void emit_repertoires(const Model& model, BehaviorTables& tables) {
  for (std::size_t number = 0; number < model.characters.size(); ++number) {
    const ResolvedCharacter& resolved = model.characters[number].resolved;
    const Repertoire& repertoire = model.behavior.repertoires[number];
    const blob::Slice rules = emit_members(repertoire.rules, nullptr, tables);
    const blob::Slice scripts = emit_members(repertoire.scripts, nullptr, tables);
    const blob::Slice goals = emit_members(repertoire.goals, &model.behavior.goals, tables);
    const blob::Slice machines = tables.add_list(ascending(resolved.machines));
    const std::size_t first = tables.weights.size();
    for (const HeldValue& held : resolved.values) {
      const TopicValue& value = model.characters[held.owner].values[held.place];
      tables.weights.emplace_back(canonical(value.weight.value), held.topic,
                                  tables.add_expression(value.when));
    }
    tables.repertoires.emplace_back(rules, scripts, goals, machines,
                                    slice_since(tables.weights, first));
  }
}

}  // namespace mien::compiler::catalog
