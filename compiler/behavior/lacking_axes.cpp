
#include <behavior_generated.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/characters/characters.hpp"
#include "compiler/conditions/condition.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/verbs/verbs.hpp"
#include "runtime/conditions/op_table.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::compiler::catalog {
namespace {

/// A rule, a script or another thing that holds conditions.
struct AxisReader {
  std::string_view noun;
  std::string_view name;
};

struct AxisRead {
  AxisReader reader;
  const yaml::Node* formula = nullptr;
};

/// Follows all that one character lists, and notes the reads of axes that it lacks.
class LackSearch {
 public:
  LackSearch(const Model& model, std::uint32_t character)
      : model_(&model), behavior_(&model.behavior), number_(character) {}

  /// By axis, and then one for each reader.
  std::map<std::uint32_t, std::vector<AxisRead>> run() && {
    const ResolvedCharacter& resolved = model_->characters[number_].resolved;
    for (const std::uint32_t rule : resolved.rules) visit_rule(rule);
    for (const std::uint32_t script : resolved.scripts) visit_script(script);
    for (const std::uint32_t machine : resolved.machines)
      visit_machine(behavior_->machines[machine]);
    for (const std::uint32_t goal : resolved.goals) visit_goal(goal);
    for (const std::uint32_t verb : resolved.verbs) visit_verb(model_->verbs[verb]);
    for (const HeldValue& held : resolved.values) {
      const TopicValue& value = model_->characters[held.owner].values[held.place];
      read(value.when.code, {"value", value.topic.value});
    }
    while (!pending_.empty()) {
      const auto [routine, reader] = pending_.back();
      pending_.pop_back();
      visit_step(behavior_->routines[routine].root, reader);
    }
    return std::move(found_);
  }

 private:
  bool is_first_visit(NameKind kind, std::uint32_t number) {
    return visited_.emplace(kind, number).second;
  }

  void read(const StoredCondition& condition, const AxisReader& reader) {
    if (condition.compiled == nullptr) return;
    const std::vector<std::uint32_t>& axes = model_->characters[number_].resolved.axes;
    for (const blob::Instruction& instruction : condition.compiled->code) {
      const bool reads_axis = detail::row_of(instruction.op()).index == detail::OpIndex::axis &&
                              !detail::reads_another(instruction);
      if (!reads_axis || std::ranges::binary_search(axes, instruction.index())) continue;
      if (noted_.emplace(instruction.index(), reader.noun, reader.name).second)
        found_[instruction.index()].push_back({reader, condition.text.node});
    }
  }

  void queue(std::optional<std::uint32_t> routine, const AxisReader& reader) {
    if (routine && queued_.insert(*routine).second) pending_.emplace_back(*routine, reader);
  }

  void visit_rule(std::uint32_t number) {
    const Rule& rule = behavior_->rules[number];
    read(rule.trigger.when.code, {"rule", rule.name.value});
    queue(rule.routine, {"rule", rule.name.value});
  }

  void visit_script(std::uint32_t number) {
    const Script& script = behavior_->scripts[number];
    const AxisReader reader{"script", script.name.value};
    read(script.trigger.when.code, reader);
    read(script.lasts.code, reader);
    queue(script.routine, reader);
    queue(script.cleanup, reader);
  }

  void visit_verb(const Verb& verb) {
    read(verb.when, {"verb", verb.name.value});
    queue(verb.routine, {"verb", verb.name.value});
    if (verb.script_number && behavior_->repertoires[number_].scripts.contains(*verb.script_number))
      visit_script(*verb.script_number);
  }

  void visit_machine(const Machine& machine) {
    const AxisReader reader{"machine", machine.name.value};
    for (const Exit& exit : machine.exits) read(exit.when.code, reader);
    for (const MachineState& state : machine.states) {
      for (const Exit& exit : state.exits) read(exit.when.code, reader);
      read(state.accept.code, reader);
      queue(state.on_enter, reader);
      queue(state.on_exit, reader);
      for (const std::uint32_t rule : state.rule_numbers) visit_rule(rule);
      for (const std::uint32_t script : state.script_numbers) visit_script(script);
      sought_.insert(state.tag_numbers.begin(), state.tag_numbers.end());
    }
  }

  void visit_goal(std::uint32_t number) {
    if (!is_first_visit(NameKind::goal, number)) return;
    const Goal& goal = behavior_->goals[number];
    const AxisReader reader{"goal", goal.name.value};
    read(goal.when.code, reader);
    read(goal.until.code, reader);
    for (const Serving& serving : goal.serves) read(serving.amount.code, reader);
    if (goal.script_number) visit_script(*goal.script_number);
    for (const Role& role : goal.roles) {
      if (role.who && !std::ranges::binary_search(role.characters, number_)) continue;
      read(role.best.code, reader);
      visit_script(role.script_number);
    }
    for (const std::uint32_t other : goal.before) visit_goal(other);
  }

  void visit_objects(std::uint32_t tag) {
    if (!is_first_visit(NameKind::object, tag)) return;
    for (const Object& object : behavior_->objects) {
      if (!std::ranges::binary_search(object.tags, tag)) continue;
      const AxisReader reader{"object", object.name.value};
      read(object.priority.code, reader);
      read(object.when.code, reader);
      queue(object.routine, reader);
    }
  }

  void visit_step(const RoutineStep& step, const AxisReader& reader) {
    read(step.expression.code, reader);
    for (const StepOperand& operand : step.operands) read(operand.code, reader);
    if (step.search) {
      read(step.search->where.code, reader);
      read(step.search->best.code, reader);
    }
    const std::uint32_t index = step.index.value_or(0);
    if (step.op == blob::StepOp::adopt) {
      visit_script(index);
    } else if (step.op == blob::StepOp::call) {
      queue(behavior_->scripts[index].routine, {"script", behavior_->scripts[index].name.value});
    } else if (step.op == blob::StepOp::use && step.index) {
      visit_objects(index);
    } else if (step.op == blob::StepOp::use) {
      for (const std::uint32_t tag : std::exchange(sought_, {})) visit_objects(tag);
    }
    for (const RoutineStep& child : step.children) visit_step(child, reader);
  }

  const Model* model_;
  const Behavior* behavior_;
  std::uint32_t number_;
  /// Goals, and the tags of objects.
  std::set<std::pair<NameKind, std::uint32_t>> visited_;
  std::set<std::uint32_t> queued_;
  std::vector<std::pair<std::uint32_t, AxisReader>> pending_;
  std::set<std::uint32_t> sought_;
  std::set<std::tuple<std::uint32_t, std::string_view, std::string_view>> noted_;
  std::map<std::uint32_t, std::vector<AxisRead>> found_;
};

void report_lack(const Character& character, const Axis& axis, std::span<const AxisRead> reads,
                 Report& report) {
  constexpr std::size_t most_remarks = 5;
  const AxisReader& first = reads.front().reader;
  Report::Details details = report.add(
      Code::lacking_axis, yaml::place(*character.name.node),
      fmt::format("{} has no {}, so that is unknown where the {} {} reads it",
                  cite(character.name.value), cite(axis.name.value), first.noun, cite(first.name)));
  for (const auto& [reader, formula] : reads.first(std::min(reads.size(), most_remarks))) {
    details.remark(formula->span,
                   fmt::format("the {} {} reads it here", reader.noun, cite(reader.name)));
  }
  details.fix("give the character the axis, or list what leads to the read under `without`");
}

}  // namespace

void check_lacking_axes(Model& model, Report& report) {
  // Almost any error may have hidden one of a character's axes, or a `without`.
  if (report.has_errors()) return;
  for (std::uint32_t number = 0; number < model.characters.size(); ++number) {
    const Character& character = model.characters[number];
    if (!character.resolved.limits_axes && character.resolved.axes_taken_out.empty()) continue;
    for (const auto& [axis, reads] : LackSearch(model, number).run())
      report_lack(character, model.axes[axis], reads, report);
  }
}

}  // namespace mien::compiler::catalog
