#include <fmt/format.h>

#include <algorithm>

#include "tests/naive/world.hpp"

namespace naive {
namespace {

void add_script(const Catalog& catalog, Character& who, const std::string& name);

void add_scripts_of(const Catalog& catalog, Character& who, const Step& step) {
  if (step.kind == Step::adopt) add_script(catalog, who, step.name);
  if (step.kind == Step::call) add_scripts_of(catalog, who, catalog.scripts.at(step.name).steps);
  for (const Step& inner : step.steps) add_scripts_of(catalog, who, inner);
}

void add_script(const Catalog& catalog, Character& who, const std::string& name) {
  const Script& script = catalog.scripts.at(name);
  if (!who.scripts.emplace(name, Run{name, &script}).second) return;
  add_scripts_of(catalog, who, script.steps);
  add_scripts_of(catalog, who, script.finally);
}

void add_goals(const Catalog& catalog, Character& who, const Names& names) {
  for (const std::string& name : names) {
    const Goal& goal = catalog.goals.at(name);
    who.goals[name];
    if (!goal.script.empty()) add_script(catalog, who, goal.script);
    for (const Role& role : goal.roles) add_script(catalog, who, role.script);
    add_goals(catalog, who, goal.required);
    add_goals(catalog, who, goal.after);
  }
}

void spawn(World& world, const std::string& id, const std::string& kind) {
  const Catalog& catalog = world.catalog;
  Character& who = world.characters.emplace_back(Character{id, kind, &catalog.kinds.at(kind)});
  world.positions.emplace(id, 0);
  for (const std::string& name : who.kind->axes) {
    const Axis& axis = catalog.axes.at(name);
    who.axes[name] = {axis.baseline * minute, world.now, axis.rate,
                      std::min<std::size_t>(2, static_cast<std::size_t>(axis.baseline / band_width))};
  }
  Names rules = who.kind->rules;
  for (const std::string& name : who.kind->scripts) add_script(catalog, who, name);
  for (const std::string& name : who.kind->machines) {
    who.states[name] = catalog.machines.at(name).start;
    for (const auto& [state_name, state] : catalog.machines.at(name).states) {
      for (const std::string& script : state.scripts) add_script(catalog, who, script);
      rules.insert(rules.end(), state.rules.begin(), state.rules.end());
      add_scripts_of(catalog, who, state.on_enter);
      add_scripts_of(catalog, who, state.on_exit);
    }
  }
  for (const std::string& name : rules) add_scripts_of(catalog, who, catalog.rules.at(name).steps);
  add_goals(catalog, who, who.kind->goals);
}

void remove(World& world, Character& who) {
  for (auto& [name, run] : who.scripts) {
    if (run.place != Place::off) stop(world, who, run, "ended");
  }
  leave_party(world, who);
  std::erase_if(world.messages, [&](const Message& message) { return message.to == &who; });
  world.positions.erase(who.id);
  world.characters.remove_if([&](const Character& each) { return &each == &who; });
}

bool remove_object(World& world, const std::string& id) {
  for (Character& who : world.characters) {
    who.passed_over.erase(id);
    if (who.object != id || use_of(*who.running)->position == 3) continue;
    if (!leave_object(world, who, *who.running, Outcome::failed)) {
      who.running->outcome = Outcome::failed;
    }
  }
  world.positions.erase(id);
  return std::erase_if(world.objects, [&](const Placed& placed) { return placed.id == id; }) > 0;
}

bool apply_to(World& world, Character& who, const Input& input) {
  const auto amount = static_cast<double>(input.amount);
  const Value word{0, input.words.empty() ? "" : input.words[0]};
  const Values arguments = input.words.empty() ? Values{} : Values{{"k", {amount}}, {"who", word}};
  switch (input.kind) {
    case Input::set_fact:
    case Input::set_target:
      write_fact(world, &who, input.name, {amount, word.text});
      return true;
    case Input::set_axis:
    case Input::modify_axis: {
      if (!who.axes.contains(input.name)) return false;
      const auto now = units_at(world.catalog.axes.at(input.name), who.axes[input.name], world.now);
      write_axis(world, who, input.name,
                 input.amount * minute + (input.kind == Input::set_axis ? 0 : now));
      return true;
    }
    case Input::send:
      post(world, {Message::event, &who, input.name, arguments});
      return true;
    case Input::propose:
      if (!who.states.contains(input.name)) return false;
      post(world, {Message::candidates, &who, input.name, {}, input.words});
      return true;
    case Input::invoke:
      if (!who.scripts.contains(input.name)) return false;
      post(world, {Message::invocation, &who, input.name, arguments});
      return true;
    case Input::enable:
    case Input::disable:
      if (!who.scripts.contains(input.name)) return false;
      who.scripts.at(input.name).disabled = input.kind == Input::disable;
      return true;
    case Input::finish:
    case Input::fail:
      if (who.action.empty()) return false;
      who.action.clear();
      who.running->outcome = input.kind == Input::finish ? Outcome::done : Outcome::failed;
      return true;
    case Input::remove:
      remove(world, who);
      return true;
    default:
      return false;
  }
}

}  // namespace

bool apply(World& world, const Input& input) {
  if (Character* who = find(world, input.who); who != nullptr && input.kind != Input::move) {
    return apply_to(world, *who, input);
  }
  const auto amount = static_cast<double>(input.amount);
  switch (input.kind) {
    case Input::advance:
      advance(world, input.amount);
      return true;
    case Input::set_fact:
      if (input.who.empty()) write_fact(world, nullptr, input.name, {amount});
      return input.who.empty();
    case Input::place:
      if (world.positions.contains(input.who)) return false;
      world.objects.push_back({input.who, input.name});
      [[fallthrough]];
    case Input::move:
      world.positions[input.who] = amount;
      return true;
    case Input::remove_object:
      return remove_object(world, input.who);
    case Input::spawn:
      spawn(world, input.who, input.name);
      return true;
    default:
      return false;
  }
}

Names state_of(const World& world) {
  Names lines = {fmt::format("rain={} stock={}", world.facts.values.at("rain").number,
                             world.facts.values.at("stock").number)};
  for (const Character& who : world.characters) {
    std::string line = who.id;
    for (const auto& [name, value] : who.facts.values) {
      line += fmt::format(" {}={}", name, name == "pal" ? value.text : fmt::format("{}", value.number));
    }
    for (const auto& [name, drift] : who.axes) {
      line += fmt::format(" {}={}", name, units_at(world.catalog.axes.at(name), drift, world.now));
    }
    for (const auto& [machine, state] : who.states) line += fmt::format(" {}={}", machine, state);
    const Run none;
    const Run& run = who.running != nullptr ? *who.running : none;
    lines.push_back(fmt::format("{} script={} goal={} object={} action={}", line, run.name, run.goal,
                                who.object, who.action));
  }
  std::ranges::sort(lines);
  return lines;
}

}  // namespace naive
