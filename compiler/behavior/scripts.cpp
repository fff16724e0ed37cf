#include "compiler/behavior/scripts.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/behavior_tables.hpp"
#include "compiler/behavior/keys.hpp"
#include "compiler/behavior/steps.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/slips.hpp"
#include "compiler/verbs/verbs.hpp"

namespace mien::compiler::catalog {
namespace {

Trigger read_trigger(const Record& record, const Model& model) {
  return {.event = record[trigger_keys::event].id(),
          .when = read_expression(record[trigger_keys::when], read_sample(record, model)),
          .every = read_game_time(record[trigger_keys::every], model),
          .average = read_game_time(record[trigger_keys::average], model),
          .once = record[trigger_keys::once].boolean(),
          .cooldown = read_game_time(record[trigger_keys::cooldown], model)};
}

void check_trigger(Trigger& trigger, Model& model, Report& report) {
  trigger.resolved = resolve_event(trigger.event, model, report);
  std::string_view first = trigger.event.node != nullptr ? "event" : "";
  const auto check_alone = [&](Read<std::int64_t>& period, std::string_view key) {
    if (period.node == nullptr) return;
    if (first.empty()) {
      first = key;
      return;
    }
    report
        .add(Code::bad_value, yaml::place(*period.node),
             fmt::format("`{}` and `{}` are two triggers, and there can be only one", first, key))
        .fix("keep one of the two");
    period.valid = false;
  };
  check_alone(trigger.every, trigger_keys::every.key);
  check_alone(trigger.average, trigger_keys::average.key);
  check_truth(trigger.when, trigger.resolved.locals, model, report,
              first.empty() ? Evaluated::watched : Evaluated::once);
  // A trigger with an error never fires, since its remaining keys would fire it too often.
  if (trigger.resolved.is_broken || !trigger.every.valid || !trigger.average.valid ||
      !trigger.cooldown.valid)
    trigger.when = constant_expression(0);
}

blob::Trigger emit_trigger(const Trigger& trigger, BehaviorTables& tables) {
  const Read<std::int64_t>& period = trigger.average.given() ? trigger.average : trigger.every;
  return {period.given() ? period.value : 0, trigger.resolved.event.value_or(absent_number),
          tables.add_expression(trigger.when), trigger.once.value};
}

void emit_pacings(const Behavior& behavior, BehaviorTables& tables) {
  bool is_needed = false;
  const auto add = [&](const Trigger& trigger) {
    is_needed = is_needed || trigger.cooldown.given() || trigger.average.given();
    tables.pacings.emplace_back(trigger.cooldown.given() ? trigger.cooldown.value : 0,
                                trigger.average.given());
  };
  for (const Rule& rule : behavior.rules) add(rule.trigger);
  for (const Script& script : behavior.scripts) add(script.trigger);
  if (is_needed) {
    tables.catalog.features |= blob::Feature::society;
  } else {
    tables.pacings.clear();
  }
}

Script read_script(const SlotEntry& entry, const Model& model) {
  Report& report = entry.value.report();
  const Name name = entry.key.id();
  const std::size_t errors = report.error_count();
  const Record record = entry.value.record();
  const std::size_t errors_with_keys = report.error_count();
  Variables params = read_variables(record[script_keys::params]);
  const bool is_uncertain = report.error_count() > errors_with_keys ||
                            (errors_with_keys > errors &&
                             has_misspelt_key(record.node(), std::array{trigger_keys::event.key,
                                                                        script_keys::params.key}));
  const Trigger trigger = read_trigger(record, model);
  return {.name = name,
          .node = record.node(),
          .trigger = trigger,
          .priority = record[script_keys::priority].number(),
          .role = record[script_keys::role].id(),
          .params = std::move(params),
          .loop = record[script_keys::loop].boolean(),
          .patience = read_game_time(record[script_keys::patience], model),
          .resume = record[script_keys::resume].choice(),
          .lasts = read_expression(record[script_keys::lasts], trigger.when.sample),
          .steps = record[script_keys::steps].node(),
          .cleanup_steps = record[script_keys::cleanup].node(),
          .locals = {.is_uncertain = is_uncertain}};
}

void gather_own_params(Script& script, Model& model, Report& report) {
  check_trigger(script.trigger, model, report);
  check_variables(script.params, model, report);
  const bool is_uncertain =
      script.locals.is_uncertain || script.trigger.resolved.locals.is_uncertain;
  script.locals = script.trigger.resolved.locals;
  script.locals.keeps_ranges = false;
  script.locals.is_uncertain = is_uncertain;
  fill_by_name(script.locals, script.locals.variables.size(), script.params, *script.name.node,
               model.ties, report);
  script.required = script.locals.variables.size();
}

/// A verb's own, and then `target`.
Variables variables_of(const Verb& verb, const Model& model) {
  Variables given;
  for (const Param& param : verb.params) given.push_back(std::make_shared<const Param>(param));
  given.push_back(model.behavior.events.front().params[crossing_target]);
  return given;
}

void check_verb_steps(Verb& verb, Model& model, Report& report) {
  if (verb.steps == nullptr) return;
  Variables given = variables_of(verb, model);
  // A parameter of that name wins.
  if (std::ranges::any_of(verb.params,
                          [](const Param& each) { return each.name.value == "target"; }))
    given.pop_back();
  const std::size_t errors = report.error_count();
  Locals locals{.is_uncertain = verb.is_dropped};
  fill_by_name(locals, 0, given, *verb.steps, model.ties, report);
  verb.routine = add_routine(verb.steps, locals, "a verb", model, report);
  // The step at fault may be the price of what the others give.
  verb.is_dropped = verb.is_dropped || report.error_count() > errors;
}

void gather_verb_params(Verb& verb, Model& model, Report& report) {
  if (verb.script.node == nullptr) return;
  const auto number = model.names.resolve(NameKind::script, verb.script, model.unread, report);
  verb.script_number = number;
  if (!number) return;
  Script& script = model.behavior.scripts[*number];
  const Variables given = variables_of(verb, model);

  const std::size_t errors = report.error_count();
  fill_by_name(script.locals, script.required, given, *verb.script.node, model.ties, report);
  const Locals offered = locals_of(given);
  for (const Variable& param : script.params) {
    if (verb.is_dropped || offered.find(param->name.value)) continue;
    report
        .add(Code::missing_field, yaml::place(*verb.script.node),
             fmt::format("the script {} needs {}, which the verb {} does not have",
                         cite(script.name.value), cite(param->name.value), cite(verb.name.value)))
        .fix("add it to the verb's `params`");
  }
  if (report.error_count() > errors) verb.script_number.reset();
}

}  // namespace

void read_rules(const Slot& section, Model& model) {
  Report& report = section.report();
  for (const SlotEntry& entry : section.entries()) {
    const std::size_t errors = report.error_count();
    const Record record = entry.value.record();
    const bool has_stray_key = report.error_count() > errors;
    Rule rule{entry.key.id(), record.node(), read_trigger(record, model),
              record[rule_keys::steps].node()};
    if (!rule.trigger.is_written() && !has_stray_key && rule.name.node != nullptr &&
        (entry.value.node() == nullptr || record.node() != nullptr)) {
      report
          .add(Code::missing_field, yaml::place(*rule.name.node),
               "nothing sets off the rule " + cite(rule.name.value))
          .fix("add `event:`, `when:`, `every:` or `average:`");
    }
    if (!rule.trigger.is_written()) rule.trigger.when = constant_expression(0);
    model.names.add(NameKind::rule, std::move(rule), model.behavior.rules, report);
  }
}

void check_rules(Model& model, Report& report) {
  for (Rule& rule : model.behavior.rules) {
    // A misspelt `event` leaves a rule with no trigger.
    const bool lacks_trigger = rule.trigger.when.code.compiled != nullptr;
    check_trigger(rule.trigger, model, report);
    Locals locals = rule.trigger.resolved.locals;
    locals.is_uncertain = locals.is_uncertain || lacks_trigger;
    rule.routine = add_routine(rule.steps, locals, "a rule", model, report);
  }
}

void emit_rules(const Model& model, BehaviorTables& tables) {
  for (const Rule& rule : model.behavior.rules) {
    const blob::Trigger trigger = emit_trigger(rule.trigger, tables);
    tables.rules.emplace_back(trigger, tables.catalog.add_text(rule.name.value), rule.routine);
  }
}

void read_scripts(const Slot& section, Model& model) {
  for (const SlotEntry& entry : section.entries()) {
    model.names.add(NameKind::script, read_script(entry, model), model.behavior.scripts,
                    section.report());
  }
}

void gather_script_params(Model& model, Report& report) {
  for (Script& script : model.behavior.scripts) gather_own_params(script, model, report);
  for (Verb& verb : model.verbs) gather_verb_params(verb, model, report);
}

void check_scripts(Model& model, Report& report) {
  for (Script& script : model.behavior.scripts) {
    check_truth(script.lasts, script.locals, model, report);
    script.routine = add_routine(script.steps, script.locals, {}, model, report);
    if (script.cleanup_steps == nullptr) continue;
    script.cleanup = add_routine(script.cleanup_steps, script.locals, "`finally`", model, report);
  }
  for (Verb& verb : model.verbs) check_verb_steps(verb, model, report);
}

void emit_scripts(const Model& model, BehaviorTables& tables) {
  WordList roles;
  for (const Script& script : model.behavior.scripts) {
    const blob::Trigger trigger = emit_trigger(script.trigger, tables);
    const blob::Slice name = tables.catalog.add_text(script.name.value);
    const std::uint32_t role = script.role.given() ? roles.add(script.role.value) : absent_number;
    tables.scripts.emplace_back(trigger, canonical(script.priority.value), script.patience.value,
                                name, role, script.routine, tables.add_expression(script.lasts),
                                script.cleanup.value_or(absent_number),
                                static_cast<blob::Resume>(script.resume.value), script.loop.value);
  }
  emit_pacings(model.behavior, tables);
  for (const Verb& verb : model.verbs) {
    // `feel` keeps its place in the blob even when it is dropped.
    if (verb.is_dropped && &verb != &model.verbs.front()) continue;
    tables.verb_scripts.push_back(verb.script_number.value_or(absent_number));
    tables.verb_routines.push_back(verb.routine.value_or(absent_number));
  }
  if (std::ranges::any_of(model.verbs, [](const Verb& verb) { return verb.routine.has_value(); })) {
    tables.catalog.features |= blob::Feature::society;
  } else {
    tables.verb_routines.clear();
  }
}

}  // namespace mien::compiler::catalog
