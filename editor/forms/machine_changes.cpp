#include "editor/forms/machine_changes.hpp"

#include <algorithm>
#include <string>

#include "editor/forms/step_changes.hpp"

namespace mien::editor::forms {
namespace {

/// Erases `owner` if the list has no other name.
void unlist_state(Change& change, const Snapshot& snapshot, const Address& list,
                  const Address& owner, std::string_view state) {
  const std::vector<std::string_view> names = names_in(snapshot.find(list));
  const auto count = std::count(names.begin(), names.end(), state);
  if (count == 0) return;
  if (count == std::ssize(names)) {
    change.steps.emplace_back(EditFile{owner.file, edit::Erase{owner.path}});
    return;
  }
  for (std::size_t at = names.size(); at-- > 0;) {
    if (names[at] != state) continue;
    change.steps.emplace_back(EditFile{list.file, edit::Erase{list.path / at}});
  }
}

}  // namespace

Change add_exit(const Snapshot& snapshot, const Address& state, std::string_view to) {
  const Address exits = state / "exits";
  return insertion("Add exit", snapshot, exits, items_of(snapshot.find(exits)).size(),
                   edit::map({{"when", edit::scalar(example_condition)},
                              {"to", edit::list({edit::scalar(std::string(to))})}},
                             true));
}

std::string new_state_name(const MachineGraph& graph) {
  std::string name = "new_state";
  for (int number = 2; std::count(graph.states.begin(), graph.states.end(), name) > 0; ++number) {
    name = "new_state" + std::to_string(number);
  }
  return name;
}

Change add_state(const Snapshot& snapshot, const Address& machine, std::size_t from) {
  const MachineGraph graph = graph_of(snapshot.find(machine));
  const std::string name = new_state_name(graph);
  Change change;
  if (graph.any_state() > 0) change = add_exit(snapshot, state_address(machine, graph, from), name);
  change.label = "Add state";
  change.steps.emplace_back(
      EditFile{machine.file, edit::Set{machine.path / "states" / name, edit::map({})}});
  return change;
}

Change remove_state(const Snapshot& snapshot, const Address& machine, std::size_t state) {
  const MachineGraph graph = graph_of(snapshot.find(machine));
  const std::string& name = graph.states[state];
  Change change{"Remove " + name};
  unlist_state(change, snapshot, machine / "start", machine / "start", name);
  for (std::size_t other = 0; other < graph.states.size(); ++other) {
    if (other == state) continue;
    const Address owner = state_address(machine, graph, other);
    unlist_state(change, snapshot, owner / "from", owner / "from", name);
    for (std::size_t exit = items_of(snapshot.find(owner / "exits")).size(); exit-- > 0;) {
      unlist_state(change, snapshot, owner / "exits" / exit / "to", owner / "exits" / exit, name);
    }
  }
  change.steps.emplace_back(
      EditFile{machine.file, edit::Erase{state_address(machine, graph, state).path}});
  return change;
}

}  // namespace mien::editor::forms
