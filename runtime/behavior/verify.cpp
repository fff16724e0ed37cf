#include "runtime/behavior/verify.hpp"

#include <functional>
#include <utility>

#include "runtime/behavior/step_table.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/catalog/frames.hpp"
#include "runtime/catalog/thought_content.hpp"
#include "runtime/catalog/verify.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::detail {
namespace {

using blob::Slice;

constexpr std::int64_t microseconds_per_day = 86'400'000'000;

bool is_length(std::int64_t time, std::int64_t least = 0) {
  return time >= least && time <= max_authored_time;
}

/// Everything but the steps, of which it needs only that they are there.
class TableCheck {
 public:
  TableCheck(const blob::Catalog& catalog, const blob::Behavior& tables)
      : catalog_(catalog), tables_(tables) {}

  [[nodiscard]] bool passes() const {
    const auto any = [](const auto&) { return true; };
    return each(tables_.routines(), any) && each(tables_.steps(), any) &&
           each(tables_.members(), any) && each(tables_.exits(), any) &&
           each(tables_.goals(), any) && each(tables_.former_hashes(), any) && signatures_ok() &&
           scripts_ok() && machines_ok() && objects_ok() && goals_ok() && repertoires_ok() &&
           rates_ok() && thoughts_ok();
  }

  /// Once the routines are known to be trees.
  [[nodiscard]] bool shapes_pass() const {
    for (std::uint32_t verb = 0; verb < size_of(tables_.verb_routines()); ++verb) {
      const std::uint32_t routine = routine_of_verb(tables_, verb);
      if (!is_optional(routine, routines()) || !is_at_once(routine)) return false;
    }
    return each(tables_.rules(), [&](const auto& x) { return is_at_once(x.routine()); }) &&
           each(tables_.scripts(), [&](const auto& x) { return is_at_once(x.cleanup()); }) &&
           each(tables_.states(),
                [&](const auto& x) {
                  return is_at_once(x.on_enter()) && is_at_once(x.on_exit());
                }) &&
           each(tables_.objects(), [&](const auto& x) { return is_visit(x.routine()); });
  }

 private:
  [[nodiscard]] bool name_ok(const Slice& name) const {
    return within(name, catalog_.text()->size());
  }
  [[nodiscard]] bool list_ok(const Slice& list, std::uint32_t count) const {
    return within(list, tables_.lists()->size()) &&
           all_below(part(all(tables_.lists()), list), count);
  }
  [[nodiscard]] bool is_expression(std::uint32_t number) const {
    return is_optional(number, tables_.expressions()->size());
  }
  [[nodiscard]] bool is_event(std::uint32_t number) const {
    return is_optional(number, tables_.events()->size());
  }
  [[nodiscard]] std::uint32_t routines() const { return tables_.routines()->size(); }
  [[nodiscard]] std::uint32_t scripts() const { return tables_.scripts()->size(); }

  [[nodiscard]] bool is_at_once(std::uint32_t routine) const {
    if (routine == nothing) return true;
    const auto steps = all(tables_.steps());
    const std::uint32_t root = all(tables_.routines())[routine].root();
    const bool may_choose = has_feature(catalog_, blob::Feature::society);
    return std::ranges::all_of(
        steps.subspan(root, steps[root].end() - root), [&](const auto& step) {
          const bool chooses = step.op() == blob::StepOp::pick || step.op() == blob::StepOp::first;
          return is_instant(step.op()) && (may_choose || !chooses);
        });
  }

  [[nodiscard]] bool is_visit(std::uint32_t number) const {
    using blob::StepOp;
    const auto steps = all(tables_.steps());
    const blob::Routine& routine = all(tables_.routines())[number];
    std::uint32_t child = routine.root() + 1;
    for (const StepOp op : {StepOp::act, StepOp::atomic, StepOp::list, StepOp::atomic}) {
      if (child >= steps[routine.root()].end() || steps[child].op() != op) return false;
      child = steps[child].end();
    }
    return child == steps[routine.root()].end() && routine.params() == 1;
  }

  [[nodiscard]] bool signatures_ok() const {
    const auto signature_ok = [&](const blob::Signature& signature) {
      return name_ok(signature.name()) && valid_params(catalog_, signature.params()) &&
             is_length(signature.takes(), -1);
    };
    return each(tables_.events(), signature_ok) && each(tables_.actions(), signature_ok) &&
           each(tables_.cues(), signature_ok) && tables_.events()->size() > crossing_event &&
           tables_.actions()->size() > go_to_action &&
           all(tables_.events())[crossing_event].params().count() == 3 &&
           all(tables_.actions())[go_to_action].params().count() == 2;
  }

  [[nodiscard]] bool scripts_ok() const {
    const auto trigger_ok = [&](const blob::Trigger& trigger) {
      return is_length(trigger.every()) && is_event(trigger.event()) &&
             is_expression(trigger.when());
    };
    const auto rule_ok = [&](const blob::Rule& rule) {
      return trigger_ok(rule.trigger()) && name_ok(rule.name()) && rule.routine() < routines();
    };
    const auto script_ok = [&](const blob::Script& script) {
      return trigger_ok(script.trigger()) && is_finite(script.priority()) &&
             is_length(script.patience()) && name_ok(script.name()) &&
             script.routine() < routines() && is_expression(script.lasts()) &&
             is_optional(script.cleanup(), routines()) && script.resume() <= blob::Resume::MAX;
    };
    const auto pacing_ok = [](const blob::Pacing& pacing) { return is_length(pacing.cooldown()); };
    const std::size_t pacings = size_of(tables_.pacings());
    if (pacings != 0 &&
        (pacings != std::size_t{tables_.rules()->size()} + scripts() ||
         !has_feature(catalog_, blob::Feature::society) || !each(tables_.pacings(), pacing_ok))) {
      return false;
    }
    return each(tables_.rules(), rule_ok) && each(tables_.scripts(), script_ok) &&
           std::ranges::all_of(all(tables_.verb_scripts()), [&](std::uint32_t script) {
             return is_optional(script, scripts());
           });
  }

  [[nodiscard]] bool exits_ok(const Slice& exits, std::uint32_t states) const {
    return within(exits, tables_.exits()->size()) &&
           std::ranges::all_of(part(all(tables_.exits()), exits), [&](const blob::Exit& exit) {
             return list_ok(exit.to(), states) && is_event(exit.event()) &&
                    is_expression(exit.when());
           });
  }

  [[nodiscard]] bool machines_ok() const {
    const auto state_ok = [&](const blob::MachineState& state) {
      return name_ok(state.name()) && list_ok(state.from(), nothing) &&
             list_ok(state.scripts(), nothing) && list_ok(state.rules(), nothing) &&
             list_ok(state.seeks(), nothing) && is_expression(state.accept()) &&
             state.on_enter() < routines() && is_optional(state.on_exit(), routines());
    };
    const auto machine_ok = [&](const blob::Machine& machine) {
      const std::uint32_t count = machine.states().count();
      return name_ok(machine.name()) && within(machine.states(), tables_.states()->size()) &&
             count <= max_members && machine.start() < count && exits_ok(machine.exits(), count) &&
             std::ranges::all_of(part(all(tables_.states()), machine.states()),
                                 [&](const auto& state) { return exits_ok(state.exits(), count); });
    };
    return each(tables_.states(), state_ok) && each(tables_.machines(), machine_ok);
  }

  [[nodiscard]] bool objects_ok() const {
    const auto named = [&](const Slice& name) { return name_ok(name); };
    return each(tables_.tags(), named) && each(tables_.topics(), named) &&
           each(tables_.objects(), [&](const blob::ObjectKind& object) {
             return name_ok(object.name()) && list_ok(object.tags(), tables_.tags()->size()) &&
                    is_expression(object.priority()) && is_expression(object.when()) &&
                    object.routine() < routines();
           });
  }

  [[nodiscard]] bool goal_ok(const blob::Goal& goal) const {
    const auto goals = all(tables_.goals());
    const auto goes_before = [&](std::uint32_t other) {
      return goals[other].depth() < goal.depth() && goals[other].roles().count() == 0;
    };
    return goal.by() >= -1 && goal.by() <= microseconds_per_day && is_length(goal.takes()) &&
           is_length(goal.again(), -1) && name_ok(goal.name()) &&
           within(goal.serves(), tables_.servings()->size()) &&
           within(goal.roles(), tables_.roles()->size()) && goal.roles().count() <= max_roles &&
           list_ok(goal.before(), tables_.goals()->size()) && goal.depth() <= max_goal_depth &&
           std::ranges::all_of(part(all(tables_.lists()), goal.before()), goes_before) &&
           goal.required_count() <= goal.before().count() && is_event(goal.event()) &&
           is_expression(goal.when()) && is_expression(goal.until()) &&
           is_optional(goal.script(), scripts());
  }

  [[nodiscard]] bool goals_ok() const {
    const std::uint32_t topics = tables_.topics()->size();
    const auto serving_ok = [&](const blob::Serving& serving) {
      return serving.topic() < topics && serving.amount() < tables_.expressions()->size();
    };
    const auto role_ok = [&](const blob::Role& role) {
      return name_ok(role.name()) && role.script() < scripts() &&
             list_ok(role.who(), catalog_.state()->characters()->size());
    };
    const auto weight_ok = [&](const blob::Weight& weight) {
      return is_finite(weight.weight()) && weight.topic() < topics && is_expression(weight.when());
    };
    const auto preference_ok = [&](const blob::RolePreference& preference) {
      return is_finite(preference.within()) && valid_condition(catalog_, preference.best()) &&
             within(preference.variables(), size_of(catalog_.params())) &&
             size_of(tables_.role_preferences()) == tables_.roles()->size() &&
             has_feature(catalog_, blob::Feature::society);
    };
    const auto once = once_goals(tables_);
    return all_below(once, tables_.goals()->size()) &&
           std::ranges::adjacent_find(once, std::greater_equal{}) == once.end() &&
           each(tables_.servings(), serving_ok) && each(tables_.roles(), role_ok) &&
           each(tables_.role_preferences(), preference_ok) && each(tables_.weights(), weight_ok) &&
           each(tables_.goals(), [&](const blob::Goal& goal) { return goal_ok(goal); });
  }

  [[nodiscard]] bool repertoires_ok() const {
    std::uint32_t taken = 0;
    const auto members_ok = [&](const Slice& run, std::uint32_t count) {
      if (!within(run, tables_.members()->size()) || run.count() > max_members) return false;
      if (run.count() == 0) return true;
      const auto members = part(all(tables_.members()), run);
      return std::exchange(taken, run.first() + run.count()) <= run.first() &&
             members.back().number() < count &&
             std::ranges::adjacent_find(members, std::greater_equal{}, &blob::Member::number) ==
                 members.end();
    };
    const auto repertoire_ok = [&](const blob::Repertoire& each) {
      return members_ok(each.rules(), tables_.rules()->size()) &&
             members_ok(each.scripts(), scripts()) &&
             members_ok(each.goals(), tables_.goals()->size()) &&
             list_ok(each.machines(), tables_.machines()->size()) &&
             within(each.weights(), tables_.weights()->size());
    };
    return tables_.repertoires()->size() == catalog_.state()->characters()->size() &&
           each(tables_.repertoires(), repertoire_ok);
  }

  [[nodiscard]] bool rates_ok() const {
    const auto choice_ok = [&](const blob::RateChoice& choice) {
      return is_finite(choice.rate()) && is_expression(choice.when());
    };
    return tables_.rates()->size() == varying_axes(*catalog_.state()).size() &&
           each(tables_.rate_choices(), choice_ok) && each(tables_.rates(), [&](const Slice& run) {
             return within(run, tables_.rate_choices()->size());
           });
  }

  [[nodiscard]] bool thoughts_ok() const {
    const auto* conditions = tables_.thought_conditions();
    if (size_of(conditions) == 0) return true;
    const blob::Thoughts* thoughts = thoughts_in(catalog_);
    return thoughts != nullptr && conditions->size() == thoughts->thoughts()->size() &&
           std::ranges::all_of(all(conditions), [&](std::uint32_t x) { return is_expression(x); });
  }

  const blob::Catalog& catalog_;
  const blob::Behavior& tables_;
};

}  // namespace

bool valid_behavior(const blob::Catalog& catalog) {
  const auto* words = catalog.behavior();
  if (reinterpret_cast<std::uintptr_t>(words->Data()) % sizeof(std::uint64_t) != 0) return false;
  flatbuffers::Verifier verifier(words->Data(), words->size() * sizeof(std::uint64_t));
  if (!blob::VerifyBehaviorBuffer(verifier)) return false;
  const blob::Behavior& tables = *behavior_in(catalog);
  const TableCheck check(catalog, tables);
  return check.passes() && valid_routines(catalog, tables) && check.shapes_pass();
}

}  // namespace mien::detail
