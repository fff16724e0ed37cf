#include "compiler/behavior/behavior.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/behavior/behavior_tables.hpp"
#include "compiler/behavior/calls.hpp"
#include "compiler/behavior/lacking_axes.hpp"
#include "compiler/catalog/keys.hpp"
#include "compiler/core/limits.hpp"
#include "compiler/core/model.hpp"
#include "compiler/presence/presence.hpp"

namespace mien::compiler::catalog {
namespace {

bool needs_behavior(const Model& model, const Tables& tables) {
  const auto has_rates = [](const Axis& axis) { return !axis.rates.empty(); };
  const auto is_distance = [](const blob::Instruction& instruction) {
    return instruction.op() == blob::Op::distance;
  };
  return !model.behavior.is_empty() || has_presence(model) ||
         std::any_of(model.axes.begin(), model.axes.end(), has_rates) ||
         std::any_of(tables.code.begin(), tables.code.end(), is_distance);
}

}  // namespace

bool Behavior::is_empty() const {
  return events.size() <= 1 && actions.size() <= 1 && cues.empty() && rules.empty() &&
         scripts.empty() && machines.empty() && objects.empty() && goals.empty() &&
         topics.all().empty();
}

bool Behavior::has_room_for(std::size_t more_parts, const yaml::Node& cause, Report& report) {
  if (parts > max_behavior_parts) return false;
  parts += more_parts;
  if (parts <= max_behavior_parts) return true;
  report.add(Code::limit, yaml::place(cause),
             fmt::format("behavior can have at most {} parts: steps, arguments, terms of formulas, "
                         "and what each character can come to run",
                         max_behavior_parts));
  return false;
}

std::vector<std::uint32_t> ascending(std::vector<std::uint32_t> numbers) {
  std::sort(numbers.begin(), numbers.end());
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

void read_behavior(const Record& file, Model& model) {
  read_signatures(file, model);
  read_rules(file[file_keys::rules], model);
  read_scripts(file[file_keys::scripts], model);
  read_machines(file[file_keys::machines], model);
  read_objects(file[file_keys::objects], model);
  read_goals(file[file_keys::goals], model);
}

void check_behavior(Model& model, Report& report) {
  check_signatures(model, report);
  gather_script_params(model, report);
  gather_goal_params(model, report);

  check_rates(model, report);
  check_rules(model, report);
  check_scripts(model, report);
  check_machines(model, report);
  check_objects(model, report);
  check_goals(model, report);

  link_routines(model, report);
  check_repertoires(model, report);
  check_lacking_axes(model, report);
}

void emit_behavior(const Model& model, Tables& tables) {
  if (!needs_behavior(model, tables)) return;
  BehaviorTables own{tables};
  emit_signatures(model, own);
  emit_routines(model, own);
  emit_rules(model, own);
  emit_scripts(model, own);
  emit_machines(model, own);
  emit_objects(model, own);
  emit_goals(model, own);
  emit_repertoires(model, own);
  emit_rates(model, own);
  tables.behavior = serialize_behavior(own);
}

}  // namespace mien::compiler::catalog
