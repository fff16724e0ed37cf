#include <fmt/format.h>

#include <algorithm>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

void end_scripts_at_once(World& world, Character& who) {
  for (auto& [name, run] : who.scripts) {
    const bool is_held_up = &run == who.running && (who.use.kind != nullptr || is_atomic(who));
    if (run.ending && !is_held_up) stop(world, who, run, "ended");
  }
}

/// `cause` is the event or the proposal, if a condition has not put these forward.
bool try_states(World& world, Character& who, const std::string& name, const Names& candidates,
                const Message* cause) {
  const Machine& machine = world.catalog.machines.at(name);
  const std::string from = who.states.at(name);
  const Values arguments = cause != nullptr ? cause->arguments : Values{};
  for (const std::string& to : candidates) {
    const State& state = machine.states.at(to);
    if (to == from && cause == nullptr) return false;
    if ((!state.from.empty() && !has(state.from, from)) ||
        !holds(world, who, state.accept, arguments, cause != nullptr ? 0 : minute)) {
      world.reached.insert("state refused");
      continue;
    }
    if (cause != nullptr) note_hearing(world, who);
    count_activation(world, who);
    run_instant(world, who, machine.states.at(from).on_exit, {}, name);
    report(world, who, fmt::format("transition {} {} {}", name, from, to));
    who.states[name] = to;
    who.unsettled = true;
    update_eligibility(world, who);
    end_scripts_at_once(world, who);
    run_instant(world, who, state.on_enter, arguments, name);
    return true;
  }
  return false;
}

void try_exits(World& world, Character& who, const std::string& name, const Message* message) {
  const Machine& machine = world.catalog.machines.at(name);
  std::vector<const Exit*> exits;
  for (const Exit& exit : machine.exits) exits.push_back(&exit);
  for (const Exit& exit : machine.states.at(who.states.at(name)).exits) exits.push_back(&exit);
  const auto names_message = [&](const Exit* exit) {
    return message != nullptr && message->kind == Message::event && exit->event == message->name;
  };
  if (message != nullptr && std::ranges::none_of(exits, names_message)) return;
  for (const Exit* exit : exits) {
    const Message* cause = names_message(exit) ? message : nullptr;
    const bool is_open = cause != nullptr
                             ? holds(world, who, exit->when, cause->arguments)
                             : exit->event.empty() && holds(world, who, exit->when, {}, minute);
    if (is_open && try_states(world, who, name, exit->to, cause)) return;
  }
}

}  // namespace

void run_machines(World& world, Character& who, const Message* message) {
  for (const auto& [name, state] : who.states) {
    if (who.started_machines.insert(name).second) {
      run_instant(world, who, world.catalog.machines.at(name).states.at(state).on_enter, {}, name);
    }
    if (message == nullptr || message->kind != Message::candidates) {
      try_exits(world, who, name, message);
    } else if (message->name == name && try_states(world, who, name, message->states, message)) {
      world.reached.insert("proposal taken");
    }
  }
}

}  // namespace naive
