#include <algorithm>
#include <cmath>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

void add_script(const Catalog& catalog, Character& who, const std::string& name);

void add_scripts_of(const Catalog& catalog, Character& who, const Step& step) {
  if (step.kind == Step::adopt) add_script(catalog, who, step.name);
  if (step.kind == Step::call) add_scripts_of(catalog, who, catalog.scripts.at(step.name).steps);
  for (const Step& inner : step.steps) add_scripts_of(catalog, who, inner);
  if (step.kind != Step::use) return;
  for (const auto& [name, object] : catalog.objects) add_scripts_of(catalog, who, object.parts);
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
  who.traits = {who.kind->traits.begin(), who.kind->traits.end()};
  for (const std::string& name : who.kind->axes) {
    Drift& drift = who.axes[name] = {.time = world.now, .rate = catalog.axes.at(name).rate};
    apply_traits(world, who, name, drift);
    const int start = who.kind->starts.contains(name) ? who.kind->starts.at(name) : drift.baseline;
    drift.units = start * minute;
    drift.band = std::min<std::size_t>(2, static_cast<std::size_t>(start / band_width));
  }
  Names rules = who.kind->rules;
  Names events;
  for (const std::string& name : who.kind->scripts) add_script(catalog, who, name);
  for (const std::string& name : who.kind->machines) {
    who.states[name] = catalog.machines.at(name).start;
    for (const Exit& exit : catalog.machines.at(name).exits) events.push_back(exit.event);
    for (const auto& [state_name, state] : catalog.machines.at(name).states) {
      for (const Exit& exit : state.exits) events.push_back(exit.event);
      for (const std::string& script : state.scripts) add_script(catalog, who, script);
      rules.insert(rules.end(), state.rules.begin(), state.rules.end());
      add_scripts_of(catalog, who, state.on_enter);
      add_scripts_of(catalog, who, state.on_exit);
    }
  }
  for (const std::string& name : rules) add_scripts_of(catalog, who, catalog.rules.at(name).steps);
  if (kind == "all") add_scripts_of(catalog, who, catalog.verb_steps);
  add_goals(catalog, who, who.kind->goals);
  for (const std::string& name : rules) events.push_back(catalog.rules.at(name).trigger.event);
  for (const auto& [name, run] : who.scripts) events.push_back(run.script->trigger.event);
  who.hears_crossings = has(events, "crossing");
  update_eligibility(world, who);
}

void remove(World& world, Character& who) {
  if (who.running != nullptr) stop(world, who, *who.running, "ended");
  for (auto& [name, run] : who.scripts) {
    if (run.place > Place::waiting) stop(world, who, run, "ended");
  }
  if (who.party != 0) leave_party(world, who);
  std::erase_if(world.messages, [&](const Message& message) { return message.to == &who; });
  world.positions.erase(who.id);
  world.characters.remove_if([&](const Character& each) { return &each == &who; });
}

bool remove_object(World& world, const std::string& id) {
  for (Character& who : world.characters) {
    if (who.use.id == id) who.use.id.clear();
  }
  world.positions.erase(id);
  return std::erase_if(world.objects, [&](const Placed& placed) { return placed.id == id; }) > 0;
}

bool apply_to(World& world, Character& who, const Input& input) {
  const auto amount = static_cast<double>(input.amount);
  const Value word{0, input.words.empty() ? "" : input.words[0]};
  const Values arguments = {{"k", {amount}}, {"who", word}};
  switch (input.kind) {
    case Input::set_fact:
    case Input::set_target:
      write_fact(world, &who, input.name, {amount, word.text});
      return true;
    case Input::set_sees:
    case Input::forget_target:
      if (word.text.empty()) return false;
      if (input.kind == Input::forget_target) {
        who.liked.erase(word.text);
        forget(world, who, "", word.text);
      }
      write_sees(world, who, word.text, input.kind == Input::set_sees && amount != 0);
      return true;
    case Input::set_axis:
    case Input::modify_axis:
      if (!who.axes.contains(input.name)) return false;
      write_axis(world, who, input.name, amount, input.kind == Input::modify_axis);
      return true;
    case Input::gain:
    case Input::lose:
      change_trait(world, who, input.name, input.kind == Input::gain);
      return true;
    case Input::remember:
    case Input::forget:
      (input.kind == Input::remember ? remember : forget)(world, who, input.name, word.text);
      return true;
    case Input::say:
      say(world, who, input.name, word.text);
      return true;
    case Input::feel:
      if (who.kind_name == "all") feel(world, who, input.amount);
      return who.kind_name == "all";
    case Input::use_verb:
      if (who.kind_name != "all") return false;
      run_instant(world, who, world.catalog.verb_steps, arguments, "act");
      hold_thoughts(world, who);
      return true;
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
      who.running->progress = input.kind == Input::finish ? Progress::done : Progress::failed;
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
      world.objects.push_back({input.who, input.name, input.words[0]});
      [[fallthrough]];
    case Input::move:
      world.positions[input.who] = amount;
      return true;
    case Input::remove_object:
      return remove_object(world, input.who);
    case Input::send_around:
      for (Character& who : world.characters) {
        if (std::abs(world.positions.at(who.id) - amount) > input.within) continue;
        post(world,
             {Message::event, &who, input.name, {{"k", {amount}}, {"who", {0, input.words[0]}}}});
      }
      return true;
    case Input::spawn:
      spawn(world, input.who, input.name);
      return true;
    default:
      return false;
  }
}

}  // namespace naive
