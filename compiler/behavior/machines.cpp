#include "compiler/behavior/machines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/behavior_tables.hpp"
#include "compiler/behavior/keys.hpp"
#include "compiler/behavior/steps.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"

namespace mien::compiler::catalog {
namespace {

constexpr std::size_t max_states = 65'000;

std::vector<Exit> read_exits(const Slot& slot, const Model& model) {
  std::vector<Exit> exits;
  for (const Slot& item : slot.items()) {
    const std::size_t errors = slot.report().error_count();
    const Record record = item.record();
    const bool has_stray_key = slot.report().error_count() > errors;
    Exit exit{.node = item.node(),
              .event = record[exit_keys::event].id(),
              .when = read_expression(record[exit_keys::when], read_sample(record, model)),
              .to = read_names(record[exit_keys::to])};
    if (exit.event.node == nullptr && !exit.when.code.exists()) {
      exit.when = constant_expression(has_stray_key ? 0 : 1);
    }
    exits.push_back(std::move(exit));
  }
  return exits;
}

MachineState read_state(const SlotEntry& entry, const Model& model) {
  const Record record = entry.value.record();
  MachineState state{
      .name = entry.key.id(),
      .node = record.node(),
      .exits = read_exits(record[state_keys::exits], model),
      .accept = read_expression(record[state_keys::accept], read_sample(record, model)),
      .scripts = read_names(record[state_keys::scripts]),
      .rules = read_names(record[state_keys::rules]),
      .seeks = read_names(record[state_keys::seeks]),
      .enter_steps = record[state_keys::on_enter].node(),
      .exit_steps = record[state_keys::on_exit].node()};
  if (const Slot from = record[state_keys::from]; from.node() != nullptr) {
    state.from = read_names(from);
  }
  return state;
}

void read_states(const Slot& slot, Machine& machine, const Model& model) {
  for (const SlotEntry& entry : slot.entries()) {
    MachineState state = read_state(entry, model);
    if (state.name.value.empty() || machine.state_names.find(state.name.value)) continue;
    if (machine.states.size() == max_states) {
      slot.report().add(Code::limit, yaml::place(*state.name.node),
                        fmt::format("a machine can have at most {} states", max_states));
      return;
    }
    machine.state_names.add(state.name.value);
    machine.states.push_back(std::move(state));
  }
  if (!machine.states.empty()) return;
  const yaml::Node* written = slot.node();
  if (written != nullptr && written->kind == yaml::Kind::map && written->entries.empty()) {
    slot.report()
        .add(Code::bad_value, yaml::place(*written), "a machine needs at least one state")
        .fix("add one, as in `{idle: {}}`");
  }
  machine.is_broken = true;
  machine.states.push_back({.name = {"none"}});
}

std::vector<std::uint32_t> resolve_states(std::span<const Name> names, const Machine& machine,
                                          Model& model, Report& report) {
  std::vector<std::uint32_t> numbers;
  for (const Name& name : names) {
    if (const auto number = machine.state_names.find(name.value)) {
      model.names.record({NameKind::machine, machine.name.value, name.node, name.value});
      numbers.push_back(*number);
    } else if (name.given() && !machine.is_broken) {
      report_unknown(report, Code::unknown_name, yaml::place(*name.node),
                     fmt::format("{} has no state {}", cite(machine.name.value), cite(name.value)),
                     name.value, machine.state_names.all());
    }
  }
  return numbers;
}

/// False if a fault may have hidden a way to some state.
bool check_exits(std::vector<Exit>& exits, Machine& machine, Model& model, Report& report) {
  bool is_whole = true;
  for (Exit& exit : exits) {
    exit.resolved = resolve_event(exit.event, model, report);
    check_truth(exit.when, exit.resolved.locals, model, report,
                exit.event.node != nullptr ? Evaluated::once : Evaluated::watched);
    if (exit.resolved.is_broken) exit.when = constant_expression(0);
    exit.candidates = resolve_states(exit.to, machine, model, report);
    is_whole = is_whole && !exit.to.empty() && exit.candidates.size() == exit.to.size();
    for (const std::uint32_t number : exit.candidates) {
      Locals& locals = machine.states[number].locals;
      locals.is_uncertain = locals.is_uncertain || exit.resolved.locals.is_uncertain;
      if (exit.resolved.event) {
        fill_by_name(locals, 0, exit.resolved.locals.variables, *exit.event.node, model.ties,
                     report);
      }
    }
  }
  return is_whole;
}

void check_state(MachineState& state, const Machine& machine, Model& model, Report& report) {
  if (state.from)
    state.from_numbers = ascending(resolve_states(*state.from, machine, model, report));
  state.script_numbers =
      ascending(model.names.resolve_all(NameKind::script, state.scripts, model.unread, report));
  state.rule_numbers =
      ascending(model.names.resolve_all(NameKind::rule, state.rules, model.unread, report));
  for (const Name& name : state.seeks) {
    if (const auto tag = resolve_tag(name, model, report)) state.tag_numbers.push_back(*tag);
  }
  state.tag_numbers = ascending(std::move(state.tag_numbers));
  check_truth(state.accept, state.locals, model, report);
  state.on_enter = add_routine(state.enter_steps, state.locals, "`on_enter`", model, report);
  if (state.exit_steps != nullptr) {
    state.on_exit = add_routine(state.exit_steps, {}, "`on_exit`", model, report);
  }
}

std::vector<bool> reachable_states(const Machine& machine) {
  const std::vector<MachineState>& states = machine.states;
  // Where the exits from any state lead from each state, and from all of them.
  std::vector<std::vector<std::uint32_t>> opened_by(states.size());
  std::vector<std::uint32_t> pending{machine.start_number};
  std::vector<bool> is_proposed(states.size());
  for (const Exit& exit : machine.exits) {
    for (const std::uint32_t to : exit.candidates) {
      if (is_proposed[to]) continue;
      is_proposed[to] = true;
      if (!states[to].from) pending.push_back(to);
      for (const std::uint32_t from : states[to].from_numbers) opened_by[from].push_back(to);
    }
  }

  std::vector<bool> is_reached(states.size());
  while (!pending.empty()) {
    const std::uint32_t from = pending.back();
    pending.pop_back();
    if (is_reached[from]) continue;
    is_reached[from] = true;
    pending.insert(pending.end(), opened_by[from].begin(), opened_by[from].end());
    for (const Exit& exit : states[from].exits) {
      for (const std::uint32_t to : exit.candidates) {
        const std::vector<std::uint32_t>& allowed = states[to].from_numbers;
        if (!states[to].from || std::binary_search(allowed.begin(), allowed.end(), from)) {
          pending.push_back(to);
        }
      }
    }
  }
  return is_reached;
}

void check_reachability(const Machine& machine, Report& report) {
  const std::vector<bool> is_reached = reachable_states(machine);
  for (std::size_t number = 0; number < is_reached.size(); ++number) {
    if (is_reached[number]) continue;
    const Name& name = machine.states[number].name;
    report
        .add(Code::unreachable_state, yaml::place(*name.node),
             fmt::format("no exit of {} leads from its start to {}", cite(machine.name.value),
                         cite(name.value)))
        .fix("name it in an exit's `to` that its `from` allows, unless the game proposes it");
  }
}

void check_machine(Machine& machine, Model& model, Report& report) {
  bool is_whole = !machine.is_uncertain;
  if (machine.start.node != nullptr) {
    const auto start = resolve_states({&machine.start, 1}, machine, model, report);
    is_whole = is_whole && !start.empty();
    if (!start.empty()) machine.start_number = start[0];
  }
  is_whole = check_exits(machine.exits, machine, model, report) && is_whole;
  for (MachineState& state : machine.states) {
    is_whole = check_exits(state.exits, machine, model, report) && is_whole;
  }
  for (MachineState& state : machine.states) {
    check_state(state, machine, model, report);
    is_whole = is_whole && (!state.from || state.from->size() == state.from_numbers.size());
  }
  if (is_whole) check_reachability(machine, report);
}

blob::Slice emit_exits(const std::vector<Exit>& exits, BehaviorTables& tables) {
  const std::size_t first = tables.exits.size();
  for (const Exit& exit : exits) {
    if (exit.candidates.empty()) continue;
    const blob::Slice to = tables.add_list(exit.candidates);
    tables.exits.emplace_back(to, exit.resolved.event.value_or(absent_number),
                              tables.add_expression(exit.when));
  }
  return slice_since(tables.exits, first);
}

void emit_state(const MachineState& state, BehaviorTables& tables) {
  const blob::Slice name = tables.catalog.add_text(state.name.value);
  const blob::Slice exits = emit_exits(state.exits, tables);
  const blob::Slice from = tables.add_list(state.from_numbers);
  const blob::Slice scripts = tables.add_list(state.script_numbers);
  const blob::Slice rules = tables.add_list(state.rule_numbers);
  const blob::Slice seeks = tables.add_list(state.tag_numbers);
  tables.states.emplace_back(name, exits, from, scripts, rules, seeks,
                             tables.add_expression(state.accept), state.on_enter,
                             state.on_exit.value_or(absent_number), !state.from.has_value());
}

}  // namespace

void read_machines(const Slot& section, Model& model) {
  Report& report = section.report();
  for (const SlotEntry& entry : section.entries()) {
    const std::size_t errors = report.error_count();
    const Record record = entry.value.record();
    Machine machine{.name = entry.key.id(),
                    .node = record.node(),
                    .start = record[machine_keys::start].id(),
                    .exits = read_exits(record[machine_keys::exits], model)};
    read_states(record[machine_keys::states], machine, model);
    machine.is_uncertain = report.error_count() > errors;
    if (!model.names.declare(NameKind::machine, machine.name, machine.node, report)) continue;
    model.behavior.state_names.push_back(machine.state_names.all());
    model.behavior.machines.push_back(std::move(machine));
  }
}

void check_machines(Model& model, Report& report) {
  for (Machine& machine : model.behavior.machines) check_machine(machine, model, report);
}

void emit_machines(const Model& model, BehaviorTables& tables) {
  for (const Machine& machine : model.behavior.machines) {
    const blob::Slice name = tables.catalog.add_text(machine.name.value);
    const blob::Slice exits = emit_exits(machine.exits, tables);
    const std::size_t first = tables.states.size();
    for (const MachineState& state : machine.states) emit_state(state, tables);
    tables.machines.emplace_back(name, slice_since(tables.states, first), exits,
                                 machine.start_number);
  }
}

}  // namespace mien::compiler::catalog
