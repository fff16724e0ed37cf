#include "compiler/behavior/goals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <unordered_set>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/behavior_tables.hpp"
#include "compiler/behavior/keys.hpp"
#include "compiler/characters/characters.hpp"
#include "compiler/core/links.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "runtime/catalog/frames.hpp"

namespace mien::compiler::catalog {
namespace {

std::vector<Serving> read_servings(const Slot& slot, std::int64_t sample, Model& model) {
  std::vector<Serving> servings;
  for (const SlotEntry& entry : slot.entries()) {
    const Name topic = entry.key.id();
    if (topic.value.empty()) continue;
    model.ties.mention(WordKind::topic, topic);
    if (entry.value.node() == nullptr) {
      slot.report()
          .add(Code::missing_field, yaml::place(*topic.node),
               cite(topic.value) + " needs an amount")
          .fix("write how much the goal serves it, such as 1");
      continue;
    }
    servings.push_back(
        {model.behavior.topics.add(topic.value), read_expression(entry.value, sample)});
  }
  return servings;
}

std::vector<Role> read_roles(const Slot& slot) {
  std::vector<Role> roles;
  const std::vector<SlotEntry> entries = slot.entries();
  for (const SlotEntry& entry : entries) {
    const Record record = entry.value.record();
    Role role{entry.key.id(), record[role_keys::script].id()};
    if (const Slot who = record[role_keys::who]; who.node() != nullptr) role.who = read_names(who);
    role.within = record[role_keys::within].number();
    role.best = {read_condition(record[role_keys::best])};
    if (role.name.value.empty()) continue;
    if (role.within.given() && &entry == &entries.front()) {
      slot.report()
          .add(Code::bad_value, yaml::place(*role.within.node),
               "`within` counts from whoever has the first role, which is this one")
          .fix("move it to the roles that follow");
      role.within = {};
    }
    if (roles.size() == detail::max_roles) {
      slot.report().add(Code::limit, yaml::place(*role.name.node),
                        fmt::format("a goal can have at most {} roles", detail::max_roles));
      break;
    }
    roles.push_back(std::move(role));
  }
  return roles;
}

void check_once(Goal& goal, Report& report) {
  const bool has_until = goal.until.code.exists();
  if (!goal.once.value || (!has_until && goal.again.node == nullptr)) return;
  const std::string_view other = has_until ? goal_keys::until.key : goal_keys::again.key;
  report
      .add(Code::bad_value, yaml::place(*goal.once.node),
           fmt::format("`once` closes a goal for good, but `{}` lets it open again", other))
      .fix(fmt::format("keep either `once` or `{}`", other));
  goal.once.value = false;
}

Goal read_goal(const SlotEntry& entry, Model& model) {
  Report& report = entry.value.report();
  const std::size_t errors = report.error_count();
  const Record record = entry.value.record();
  const std::int64_t sample = read_sample(record, model);
  Goal goal{.name = entry.key.id(),
            .node = record.node(),
            .serves = read_servings(record[goal_keys::serves], sample, model),
            .event = record[goal_keys::event].id(),
            .when = read_expression(record[goal_keys::when], sample),
            .until = read_expression(record[goal_keys::until], sample),
            .again = read_game_time(record[goal_keys::again], model),
            .once = record[goal_keys::once].boolean(),
            .by = record[goal_keys::by].time_of_day(),
            .takes = read_game_time(record[goal_keys::takes], model),
            .required = read_names(record[goal_keys::required]),
            .after = read_names(record[goal_keys::after]),
            .script = record[goal_keys::script].id(),
            .roles = read_roles(record[goal_keys::roles])};
  const bool has_fault = report.error_count() > errors;
  const bool has_script = goal.script.node != nullptr;
  goal.is_dropped = has_script != goal.roles.empty();
  if (goal.is_dropped && has_script) {
    report
        .add(Code::bad_value, yaml::place(*goal.script.node),
             "a goal with `roles` runs their scripts, and has none of its own")
        .fix("keep either `script` or `roles`");
  } else if (goal.is_dropped && !has_fault && goal.name.node != nullptr) {
    report
        .add(Code::missing_field, yaml::place(*goal.name.node),
             cite(goal.name.value) + " needs a value for `script`")
        .fix("add `script:` with the script that pursues it, or `roles:` for a shared goal");
  }
  check_once(goal, report);
  return goal;
}

void gather_params_of(Goal& goal, Model& model, Report& report) {
  goal.resolved = resolve_event(goal.event, model, report);
  Variables given = goal.resolved.locals.variables;
  for (const Role& role : goal.roles) {
    given.push_back(make_variable(role.name, TypeKind::target));
    check_param(*given.back(), model, report);
    if (!goal.resolved.locals.find(role.name.value)) continue;
    report
        .add(Code::duplicate, yaml::place(*role.name.node),
             fmt::format("a parameter of {} has the name {} already", cite(goal.event.value),
                         cite(role.name.value)))
        .fix("give the role another name, since its script names both");
    given.pop_back();
  }

  const auto run = [&](const Name& name) {
    const auto number = model.names.resolve(NameKind::script, name, model.unread, report);
    const std::size_t errors = report.error_count();
    if (number) {
      Script& script = model.behavior.scripts[*number];
      fill_by_name(script.locals, script.required, given, *name.node, model.ties, report);
      script.locals.is_uncertain = script.locals.is_uncertain || goal.resolved.locals.is_uncertain;
    }
    goal.is_dropped = goal.is_dropped || !number || report.error_count() > errors;
    return number;
  };
  if (goal.script.node != nullptr) goal.script_number = run(goal.script);
  for (Role& role : goal.roles) {
    role.script_number = run(role.script).value_or(0);
    if (!role.who) continue;
    role.characters = with_heirs(
        model.names.resolve_all(NameKind::character, *role.who, model.unread, report), model);
    if (!model.behavior.has_room_for(role.characters.size(), *role.name.node, report)) {
      role.characters = {};
    }
  }
}

void check_best_of_roles(Goal& goal, Model& model, Report& report) {
  Locals locals = goal.resolved.locals;
  for (Role& role : goal.roles) {
    check_amount(role.best, locals, model, report);
    if (role.best.code.exists()) role.seen = locals.variables;
    locals.add(make_variable(role.name, TypeKind::target));
  }
}

/// Its `requires` and then its `after`, each once.
Links goals_before(Goal& goal, Model& model, Report& report) {
  Links links;
  std::unordered_set<std::uint32_t> seen;
  for (const std::vector<Name>* names : {&goal.required, &goal.after}) {
    for (const Name& name : *names) {
      const auto number = model.names.resolve(NameKind::goal, name, model.unread, report);
      if (!number || !seen.insert(*number).second) continue;
      if (model.behavior.goals[*number].roles.empty()) {
        links.push_back({*number, name.node});
        continue;
      }
      report
          .add(Code::bad_value, yaml::place(*name.node),
               cite(name.value) + " is shared, so it can't run on another goal's behalf")
          .fix("name a goal that has a `script`");
    }
    if (names == &goal.required) goal.required_count = static_cast<std::uint32_t>(links.size());
  }
  return links;
}

/// Call it for the goals that this one links to first.
void settle_before(Goal& goal, const Links& links, const Behavior& behavior, Report& report) {
  const std::uint32_t required = std::exchange(goal.required_count, 0);
  for (std::size_t i = 0; i < links.size(); ++i) {
    const Goal& other = behavior.goals[links[i].to];
    if (links[i].closes_loop || other.is_dropped) continue;
    if (other.depth == detail::max_goal_depth) {
      report.add(Code::limit, yaml::place(*links[i].node),
                 fmt::format("a chain of `requires` and `after` can be at most {} long",
                             detail::max_goal_depth));
      continue;
    }
    goal.before.push_back(links[i].to);
    goal.depth = std::max(goal.depth, other.depth + 1);
    if (i < required) ++goal.required_count;
  }
}

void emit_goal(const Goal& goal, const Behavior& behavior, BehaviorTables& tables) {
  constexpr std::int64_t day = std::chrono::microseconds(std::chrono::hours(24)).count();
  const blob::Slice name = tables.catalog.add_text(goal.name.value);
  const std::size_t first_serving = tables.servings.size();
  for (const Serving& serving : goal.serves) {
    tables.servings.emplace_back(serving.topic, tables.add_expression(serving.amount));
  }
  const std::size_t first_role = tables.roles.size();
  for (const Role& role : goal.roles) {
    const blob::Slice role_name = tables.catalog.add_text(role.name.value);
    tables.roles.emplace_back(role_name, tables.add_list(role.characters), role.script_number,
                              !role.who.has_value());
    const blob::Slice best = emit_condition(role.best.code, tables.catalog);
    tables.role_preferences.emplace_back(
        role.within.given() ? canonical(role.within.value) : -1, best,
        role.seen.empty() ? blob::Slice() : tables.add_variables(role.seen));
  }
  std::vector<std::uint32_t> numbers = goal.before;
  for (std::uint32_t& number : numbers) number = behavior.goals[number].emitted_as;
  const blob::Slice before = tables.add_list(numbers);
  const std::uint32_t when = tables.add_expression(goal.when);
  const std::uint32_t until = tables.add_expression(goal.until);
  if (goal.once.value) tables.once_goals.push_back(goal.emitted_as);
  tables.goals.emplace_back(goal.by.given() ? goal.by.value % day : -1, goal.takes.value,
                            goal.again.given() ? goal.again.value : -1, name,
                            slice_since(tables.servings, first_serving), before,
                            slice_since(tables.roles, first_role), goal.required_count, goal.depth,
                            goal.resolved.event.value_or(absent_number), when, until,
                            goal.script_number.value_or(absent_number));
}

}  // namespace

std::vector<std::uint32_t> with_heirs(std::vector<std::uint32_t> characters, const Model& model) {
  std::unordered_set<std::uint32_t> seen(characters.begin(), characters.end());
  for (std::size_t next = 0; next < characters.size(); ++next) {
    for (const std::uint32_t heir : model.characters[characters[next]].heirs) {
      if (seen.insert(heir).second) characters.push_back(heir);
    }
  }
  return ascending(std::move(characters));
}

void read_goals(const Slot& section, Model& model) {
  for (const SlotEntry& entry : section.entries()) {
    model.names.add(NameKind::goal, read_goal(entry, model), model.behavior.goals,
                    section.report());
  }
}

void gather_goal_params(Model& model, Report& report) {
  for (Goal& goal : model.behavior.goals) gather_params_of(goal, model, report);
}

void check_goals(Model& model, Report& report) {
  std::vector<Goal>& goals = model.behavior.goals;
  std::vector<Links> before;
  std::uint32_t emitted = 0;
  for (Goal& goal : goals) {
    check_truth(goal.when, goal.resolved.locals, model, report);
    check_truth(goal.until, goal.resolved.locals, model, report);
    for (Serving& serving : goal.serves)
      check_amount(serving.amount, goal.resolved.locals, model, report);
    check_best_of_roles(goal, model, report);
    // With an error in `event` or `until`, the goal would open too often or never close.
    if (goal.resolved.is_broken || goal.until.code.is_broken()) {
      goal.when = constant_expression(0);
      goal.until = {};
    }
    before.push_back(goals_before(goal, model, report));
    if (!goal.is_dropped) goal.emitted_as = emitted++;
  }
  const auto names = model.names.all(NameKind::goal);
  const auto report_loop = [&](std::span<const std::uint32_t> loop, const Link& link) {
    report
        .add(Code::cycle, yaml::place(*link.node),
             fmt::format("{} waits for itself: {}", cite(names[loop.back()]),
                         spell_loop(loop, names, "waits for")))
        .fix(fmt::format("take {} out of this list", cite(names[link.to])));
  };
  for (const std::uint32_t number : order_by_links(before, report_loop)) {
    settle_before(goals[number], before[number], model.behavior, report);
  }
}

void emit_goals(const Model& model, BehaviorTables& tables) {
  for (const std::string_view topic : model.behavior.topics.all()) {
    tables.topics.push_back(tables.catalog.add_text(topic));
  }
  for (const Goal& goal : model.behavior.goals) {
    if (!goal.is_dropped) emit_goal(goal, model.behavior, tables);
  }
  const auto is_plain = [](const blob::RolePreference& each) {
    return each.within() < 0 && each.best().count() == 0;
  };
  if (std::ranges::all_of(tables.role_preferences, is_plain)) {
    tables.role_preferences.clear();
  } else {
    tables.catalog.features |= blob::Feature::society;
  }
}

}  // namespace mien::compiler::catalog
