#include <fmt/format.h>

#include "tests/naive/world.hpp"

namespace naive {
namespace {

bool try_states(World& world, Character& who, const std::string& name, const Names& candidates,
                const Message* message) {
  const Machine& machine = world.catalog.machines.at(name);
  const std::string from = who.states.at(name);
  const Values arguments = message != nullptr ? message->arguments : Values{};
  for (const std::string& to : candidates) {
    const State& state = machine.states.at(to);
    if (to == from && message == nullptr) continue;
    if (!state.from.empty() && !has(state.from, from)) continue;
    if (!holds(world, who, state.accept, arguments, message != nullptr ? 0 : minute)) continue;
    count_activation(who);
    run_instant(world, who, machine.states.at(from).on_exit, {}, name);
    who.states[name] = to;
    who.unsettled = true;
    report(world, who, fmt::format("transition {} {} {}", name, from, to));
    end_ineligible(world, who);
    run_instant(world, who, state.on_enter, arguments, name);
    return true;
  }
  return false;
}

bool try_exits(World& world, Character& who, const std::string& name,
               const std::vector<Exit>& exits, const Message* message) {
  for (const Exit& exit : exits) {
    const bool open = message == nullptr
                          ? exit.event.empty() && holds(world, who, exit.when, {}, minute)
                          : hears(world, {exit.event, exit.when}, {}, *message);
    if (open && try_states(world, who, name, exit.to, message)) return true;
  }
  return false;
}

}  // namespace

bool in_a_state(const World& world, const Character& who, Names State::*list,
                const std::string& name) {
  for (const auto& [machine, state] : who.states) {
    if (has(world.catalog.machines.at(machine).states.at(state).*list, name)) return true;
  }
  return false;
}

void run_machines(World& world, Character& who, const Message* message) {
  for (const auto& [name, state] : who.states) {
    const Machine& machine = world.catalog.machines.at(name);
    if (who.started_machines.insert(name).second) {
      run_instant(world, who, machine.states.at(state).on_enter, {}, name);
    }
    if (message != nullptr && message->kind == Message::candidates) {
      if (message->name == name) try_states(world, who, name, message->states, message);
    } else if (!try_exits(world, who, name, machine.exits, message)) {
      try_exits(world, who, name, machine.states.at(state).exits, message);
    }
  }
}

void run_rules(World& world, Character& who, const Message* message) {
  for (const auto& [name, rule] : world.catalog.rules) {
    Watch& watch = who.rules[name];
    const bool eligible = has(who.kind->rules, name) || in_a_state(world, who, &State::rules, name);
    if (message != nullptr ? !eligible || !hears(world, rule.trigger, watch, *message)
                           : !fires(world, who, rule.trigger, watch, eligible)) {
      continue;
    }
    count_activation(who);
    watch.spent = rule.trigger.once;
    run_instant(world, who, rule.steps, message != nullptr ? message->arguments : Values{}, name);
    if (rule.trigger.on_rise()) {
      update(watch.held, world, who, rule.trigger.when, {}, rule.trigger.sample);
    }
  }
}

}  // namespace naive
