#include <utility>

#include "tests/runtime/naive/random_steps.hpp"

namespace naive {
namespace {

const Names events = {"e0", "e1"};
const Names cast = {"ann", "bob", "cy"};

bool binds(const std::string& event) {
  return has(events, event);
}

bool uses_objects(const Catalog& catalog, const Step& step) {
  if (step.kind == Step::call) return uses_objects(catalog, catalog.scripts.at(step.name).steps);
  for (const Step& inner : step.steps) {
    if (uses_objects(catalog, inner)) return true;
  }
  return step.kind == Step::use;
}

class RandomPlay {
 public:
  explicit RandomPlay(std::uint64_t seed) : dice_(seed) { play_.seed = seed; }

  Play make() {
    play_.start = dice_.percent(30) ? day - 10 * minute : 480 * minute;
    random_.nosiness = dice_.one_of<int>({0, 0, 20, 50});
    declare();
    if (dice_.percent(50)) add_thoughts();
    if (dice_.percent(50)) add_lines();
    Names earlier;
    for (auto& [name, goal] : catalog_.goals) {
      fill(goal, earlier);
      if (goal.roles.empty()) earlier.push_back(name);
    }
    for (auto& [name, script] : catalog_.scripts) fill(script, name);
    for (auto& [name, rule] : catalog_.rules) fill(rule);
    for (auto& [name, machine] : catalog_.machines) fill(machine);
    for (auto& [name, object] : catalog_.objects) fill(object);
    catalog_.verb_steps = random_.list({.params = true, .instant = true}, 1, 2);
    add_axes();
    add_kinds();
    add_inputs();
    return std::move(play_);
  }

 private:
  Names numbered(const char* prefix, int least, int most) {
    Names names;
    for (int i = dice_.between(least, most); i > 0; --i)
      names.push_back(prefix + std::to_string(i));
    return names;
  }

  Formula maybe(int chance, const Scope& scope) {
    return dice_.percent(chance) ? random_.condition(scope) : Formula{};
  }

  Formula when(bool filters, const Scope& scope) {
    if (!filters) return random_.condition(scope);
    return dice_.percent(35) ? random_.filter(scope) : Formula{};
  }

  std::string any_event() { return dice_.percent(15) ? "crossing" : dice_.one_of(events); }

  // Steps refer to all of these, so they come first.
  void declare() {
    for (const std::string& name : numbered("r", 0, 3)) catalog_.rules[name];
    for (const std::string& name : numbered("s", 2, 6)) {
      Script& script = catalog_.scripts[name];
      if (name != "s1" && dice_.percent(25)) script.trigger.event = any_event();
      script.has_params = name != "s1" && script.trigger.event.empty() && dice_.percent(10);
      if (dice_.percent(15)) script.role = "job";
      if (script.trigger.event.empty() && !script.has_params) plain_scripts_.push_back(name);
    }
    for (const std::string& name : numbered("m", 0, 2)) {
      for (const std::string& state : numbered("in", 2, 3)) catalog_.machines[name].states[state];
    }
    for (const std::string& name : numbered("o", 0, 2)) {
      catalog_.objects[name].tags = dice_.one_of<Names>({{"food"}, {"seat"}, {"food", "seat"}});
    }
    if (dice_.percent(40)) return;
    for (const std::string& name : numbered("g", 1, 4)) catalog_.goals[name];
  }

  void fill(Trigger& trigger) {
    trigger.once = dice_.percent(8);
    if (trigger.event.empty() && dice_.percent(20)) trigger.every = dice_.minutes(1, 7);
    const bool filters = !trigger.event.empty() || trigger.every > 0;
    trigger.at_random = trigger.every > 0 && dice_.percent(35);
    if (dice_.percent(15)) trigger.cooldown = dice_.minutes(1, 6);
    trigger.when = when(filters, {binds(trigger.event)});
    if (trigger.event == "crossing" && dice_.percent(50)) {
      trigger.when = operation(
          "==", {{Formula::parameter, "band"}, {Formula::word, dice_.one_of(band_names)}});
    }
    if (trigger.on_rise()) trigger.sample = dice_.minutes(1, 3);
  }

  void fill(Rule& rule) {
    if (dice_.percent(35)) rule.trigger.event = any_event();
    fill(rule.trigger);
    rule.steps = random_.list({.params = binds(rule.trigger.event),
                               .instant = true,
                               .answers = !rule.trigger.event.empty()},
                              1, 2);
  }

  void fill(Script& script, const std::string& name) {
    Scope scope = scopes_[name];
    const bool for_goal = has(goal_scripts_, name);
    if (!script.trigger.event.empty() ||
        (!script.has_params && dice_.percent(for_goal ? 15 : 85))) {
      fill(script.trigger);
    }
    scope.params = scope.params || script.has_params || binds(script.trigger.event);
    script.priority = dice_.between(0, 3);
    script.during = maybe(25, scope);
    if (script.trigger.on_rise() && dice_.percent(15)) script.during = script.trigger.when;
    if (dice_.percent(35)) script.patience = dice_.minutes(1, 6);
    if (dice_.percent(30)) script.resume = dice_.one_of({"restart", "never"});
    scope.instant = true;
    if (dice_.percent(35)) script.finally = random_.list(scope, 1, 2);
    scope.instant = dice_.percent(8);
    scope.may_use = !catalog_.objects.empty();
    scope.callable = callable_;
    script.steps = random_.list(scope, 1, 4);
    script.loop = dice_.percent(20);
    // Most of what starts again by itself takes time, so that few plays run away.
    if ((script.loop || for_goal) && dice_.percent(85)) {
      const Step wait{Step::wait, "", {}, {Formula::length, "", 1}};
      script.steps.steps.insert(script.steps.steps.begin(),
                                dice_.percent(50) ? wait : Step{Step::act, "a0"});
    }
    if (script.trigger.event != "crossing") callable_.push_back(name);
  }

  std::vector<Exit> exits(const Names& states, int least, int most) {
    std::vector<Exit> made(static_cast<std::size_t>(dice_.between(least, most)));
    for (Exit& exit : made) {
      if (dice_.percent(50)) exit.event = any_event();
      exit.when = when(!exit.event.empty(), {binds(exit.event)});
      exit.to = dice_.some_of(states, 40);
      if (exit.to.empty()) exit.to = {dice_.one_of(states)};
    }
    return made;
  }

  void fill(Machine& machine) {
    const Names states = names_of(machine.states);
    machine.start = dice_.one_of(states);
    machine.exits = exits(states, 0, 1);
    // Exits that can hold together run away, so most states have a `gate` that sets them apart.
    const Formula gate = random_.condition({});
    for (auto& [name, state] : machine.states) {
      state.exits = exits(states, 1, 2);
      state.accept = maybe(20, {});
      if (dice_.percent(15)) state.from = {dice_.one_of(states)};
      state.scripts = dice_.some_of(names_of(catalog_.scripts), 15);
      state.rules = dice_.some_of(names_of(catalog_.rules), 20);
      for (const auto& [kind, object] : catalog_.objects) {
        if (state.seeks.empty() && dice_.percent(50)) state.seeks = object.tags;
      }
      Scope scope{.instant = true, .answers = true};
      if (dice_.percent(25)) state.on_exit = random_.list(scope, 1, 2);
      for (const Exit& exit : machine.exits) scope.params = binds(exit.event) && has(exit.to, name);
      if (dice_.percent(40)) state.on_enter = random_.list(scope, 1, 2);
      for (Exit& exit : state.exits) keep_apart(exit, name, gate);
    }
    for (Exit& exit : machine.exits) {
      if (exit.event.empty()) exit = {"", operation("and", {gate, exit.when}), {states.back()}};
    }
  }

  void keep_apart(Exit& exit, const std::string& from, const Formula& gate) {
    if (!exit.event.empty() || dice_.percent(5)) return;
    const bool up = exit.to.back() > from;
    std::erase_if(exit.to, [&](const std::string& to) { return up && to < from; });
    const Formula side = up ? gate : operation("not", {gate});
    exit.when = dice_.percent(50) ? side : operation("and", {side, exit.when});
  }

  void fill(Object& object) {
    if (dice_.percent(60)) object.priority = random_.integer({});
    if (dice_.percent(20)) {
      object.priority = {
          Formula::distance, "", 0, {{Formula::parameter, dice_.one_of({"target", "owner"})}}};
    }
    object.when = dice_.percent(25) ? random_.object_condition() : maybe(30, {});
    object.slots = dice_.percent(75) ? 1 : 2;
    Scope scope{.targets = {"target"}};
    for (const std::string& name : callable_) {
      if (!uses_objects(catalog_, catalog_.scripts.at(name).steps)) scope.callable.push_back(name);
    }
    std::vector<Step>& parts = object.parts.steps;
    parts = {walk({Formula::parameter, "target"}), random_.list(scope, 0, 1, 1),
             random_.list(scope, 0, 2, 1), random_.list(scope, 0, 1, 1)};
    if (dice_.percent(35)) parts[0].timeout = dice_.minutes(1, 2);
    parts[1].kind = parts[3].kind = Step::atomic;
  }

  std::string script_for(const Goal& goal, bool shared) {
    std::string script = dice_.one_of(plain_scripts_);
    goal_scripts_.push_back(script);
    if (!goal.event.empty()) scopes_[script].params = true;
    if (shared) scopes_[script].targets = {"lead", "mate"};
    return script;
  }

  void fill(Goal& goal, const Names& earlier) {
    if (dice_.percent(20)) goal.event = dice_.one_of(events);
    const Scope scope{!goal.event.empty()};
    goal.serves["duty"] = random_.amount(scope);
    if (dice_.percent(50)) goal.serves["risk"] = random_.amount(scope);
    goal.when = maybe(60, scope);
    goal.until = maybe(25, scope);
    if (!goal.until && dice_.percent(40)) goal.again = dice_.minutes(1, 6);
    goal.once = !goal.until && goal.again == 0 && dice_.percent(20);
    if (dice_.percent(40)) goal.by = (play_.start + dice_.minutes(2, 25)) % day;
    if (dice_.percent(70)) goal.takes = dice_.minutes(1, 10);
    for (const std::string& other : dice_.some_of(earlier, 30)) {
      (dice_.percent(50) ? goal.required : goal.after).push_back(other);
    }
    if (dice_.percent(75)) {
      goal.script = script_for(goal, false);
      return;
    }
    const bool is_picky = dice_.percent(50);
    for (const char* name : {"lead", "mate", "aide"}) {
      if (goal.roles.size() == 2 && dice_.percent(80)) break;
      Role role{name, script_for(goal, true), dice_.percent(20) ? "all" : ""};
      const std::string before = goal.roles.empty() ? "" : goal.roles.back().name;
      if (is_picky && !before.empty() && dice_.percent(50)) role.within = dice_.between(0, 4);
      if (is_picky && dice_.percent(60)) role.best = random_.rank(scope, before);
      goal.roles.push_back(role);
    }
  }

  void add_thoughts() {
    const std::string axis = dice_.one_of({"fear", "fear", "hunger"});
    random_.remembered = {"k1", "k2"};
    for (const std::string& name : random_.remembered) {
      catalog_.thoughts[name] = {axis,
                                 dice_.between(-4, 5),
                                 axis == "fear" ? dice_.between(-2, 5) : 0,
                                 dice_.minutes(0, 8),
                                 dice_.between(1, 3),
                                 dice_.percent(25)};
    }
    // The first moves only `fear`, and does not read it. The second moves nothing.
    const Formula first =
        dice_.percent(50) ? random_.hunger_condition() : random_.plain_condition();
    catalog_.thoughts["w1"] = {"fear", dice_.between(-3, 5), dice_.between(0, 6)};
    catalog_.thoughts["w1"].held_while = random_.of_anyone(first, {});
    random_.held = {"w1"};
    catalog_.thoughts["w2"].held_while = random_.condition({});
    random_.held = {"w1", "w2"};
  }

  void add_lines() {
    for (const std::string& remark : numbered("talk", 1, 2)) {
      for (const std::string& name : numbered("l", 1, 5)) {
        Line& line = catalog_.remarks[remark][name];
        line.when = maybe(50, {.targets = {"target"}});
        if (dice_.percent(25)) line.priority = dice_.between(-1, 2);
        if (dice_.percent(40)) line.cooldown = dice_.minutes(1, 9);
        line.once = dice_.percent(20);
      }
    }
  }

  void add_axes() {
    catalog_.axes["fear"] = {true, dice_.between(0, 5), 1};
    Axis& hunger = catalog_.axes["hunger"];
    hunger = {false, dice_.between(0, axis_max), dice_.percent(70) ? 1 : -1};
    while (dice_.percent(40)) {
      const Formula when = random_.of_anyone(random_.plain_condition(), {});
      hunger.rates.emplace_back(when, dice_.between(-1, 1));
    }
    while (dice_.percent(30)) {
      const Formula when = random_.of_anyone(random_.hunger_condition(), {});
      catalog_.axes["fear"].rates.emplace_back(when, dice_.between(0, 1));
    }
    for (const std::string& name : trait_names) {
      catalog_.traits[name] = {dice_.one_of({"fear", "hunger"}), dice_.between(-2, 4),
                               dice_.percent(70) ? 1 : 0, dice_.percent(70) ? 1 : 0};
    }
  }

  Kind random_kind(int share) {
    Kind kind{names_of(catalog_.axes), dice_.some_of(names_of(catalog_.rules), share)};
    kind.traits = dice_.some_of(trait_names, 20);
    kind.thoughts = dice_.some_of(random_.held, share);
    bool has_job = false;
    for (const auto& [name, script] : catalog_.scripts) {
      if (!dice_.percent(has(goal_scripts_, name) ? 30 : share)) continue;
      if (!script.role.empty() && std::exchange(has_job, true)) continue;
      kind.scripts.push_back(name);
    }
    kind.machines = dice_.some_of(names_of(catalog_.machines), share);
    kind.goals = dice_.some_of(names_of(catalog_.goals), share);
    if (catalog_.goals.empty()) return kind;
    kind.values["duty"] = {1.0 * dice_.between(1, 4), maybe(15, {})};
    for (const auto& [name, goal] : catalog_.goals) {
      if (goal.serves.contains("risk"))
        kind.values["risk"] = {-1.0 * dice_.between(1, 3), maybe(30, {})};
    }
    return kind;
  }

  void add_kinds() {
    Kind& all = catalog_.kinds["all"] = random_kind(90);
    for (const std::string& script : dice_.some_of(plain_scripts_, 60)) {
      if (has(all.scripts, script)) all.verbs.push_back("ask_" + script);
    }
    all.verbs.insert(all.verbs.end(), {"act", "feel"});
    Kind& some = catalog_.kinds["some"] = random_kind(70);
    if (dice_.percent(50)) some.axes = {dice_.one_of(some.axes)};
    for (Kind* kind : {&all, &some}) {
      for (const std::string& axis : dice_.some_of(kind->axes, 25))
        kind->starts[axis] = dice_.between(0, axis_max);
    }
    // It is a target too, with no declaration of its own.
    (catalog_.kinds["cy"] = some).parent = "some";
  }

  Input placing() {
    if (catalog_.objects.empty()) return {Input::move, "well", "", dice_.between(-4, 4)};
    return {Input::place,
            dice_.one_of({"x1", "x2", "x3"}),
            dice_.one_of(names_of(catalog_.objects)),
            dice_.between(-4, 4),
            {dice_.one_of({"ann", "bob", "stranger", "", ""})}};
  }

  Input random_input() {
    const std::string who = dice_.one_of(cast);
    const std::string script = dice_.one_of(names_of(catalog_.scripts));
    const Names other = {dice_.one_of({"ann", "bob", "cy", "well", "stranger", ""})};
    if (dice_.percent(5)) {
      return {dice_.percent(85) ? Input::set_sees : Input::forget_target, who, "",
              dice_.percent(70) ? 1 : 0, other};
    }
    if (!random_.remembered.empty() && dice_.percent(8)) {
      return {dice_.percent(80) ? Input::remember : Input::forget, who,
              dice_.one_of(random_.remembered), 0, other};
    }
    if (dice_.percent(12)) {
      const Names listener = {dice_.one_of({"ann", "bob", "well", "stranger"})};
      if (!catalog_.remarks.empty() && dice_.percent(50))
        return {Input::say, who, dice_.one_of(names_of(catalog_.remarks)), 0, listener};
      if (dice_.percent(50)) return {Input::feel, who, "", dice_.one_of<int>({-2, 2, 3, 5})};
      return {Input::use_verb, who, "", dice_.between(0, 3), listener};
    }
    if (random_.nosiness > 0 && dice_.percent(4)) return {Input::set_target, who, "pal", 0, other};
    const int roll = dice_.between(1, 100);
    if (roll <= 36) return {roll <= 32 ? Input::finish : Input::fail, who};
    if (roll <= 38) return {roll == 37 ? Input::gain : Input::lose, who, dice_.one_of(trait_names)};
    if (roll <= 50) return {Input::set_fact, who, dice_.one_of({"p", "q"}), dice_.between(0, 1)};
    if (roll <= 56) return {Input::set_fact, "", "rain", dice_.between(0, 1)};
    if (roll <= 58) return {Input::set_fact, who, "n", dice_.between(0, integer_max)};
    if (roll <= 60) return {Input::set_fact, "", "stock", dice_.between(0, integer_max)};
    if (roll <= 62) return {Input::set_target, who, "pal", 0, other};
    if (roll <= 68) {
      return {roll <= 65 ? Input::set_axis : Input::modify_axis, who,
              dice_.one_of({"fear", "hunger"}), dice_.between(-4, 10)};
    }
    if (roll == 77) {
      return {Input::send_around,  "",    dice_.one_of(events),
              dice_.between(0, 3), other, dice_.between(1, 4)};
    }
    if (roll <= 77) return {Input::send, who, dice_.one_of(events), dice_.between(0, 3), other};
    if (roll <= 83 && catalog_.scripts.at(script).trigger.event != "crossing") {
      if (has(plain_scripts_, script)) return {Input::invoke, who, script};
      return {Input::invoke, who, script, dice_.between(0, 3), other};
    }
    if (roll <= 87) return {roll <= 86 ? Input::enable : Input::disable, who, script};
    if (roll <= 89 && !catalog_.machines.empty()) {
      return {Input::propose, who, "m1", 0, {dice_.one_of({"in1", "in2"}), "in1"}};
    }
    if (roll <= 92) return {Input::move, dice_.one_of({who, "well"}), "", dice_.between(-4, 4)};
    if (roll <= 95) return placing();
    if (roll <= 97) return {Input::remove_object, dice_.one_of({"x1", "x2", "x3"})};
    if (roll <= 99) return {Input::spawn, who, dice_.one_of({"all", "some"})};
    return {Input::remove, who};
  }

  void add_inputs() {
    std::vector<Input>& inputs = play_.inputs;
    inputs = {{Input::spawn, "bob", "all"}, {Input::spawn, "ann", "all"}, placing()};
    if (dice_.percent(70)) inputs.push_back({Input::spawn, "cy", dice_.one_of({"some", "cy"})});
    if (dice_.percent(50)) inputs.push_back(placing());
    for (int frame = 0; frame < 40; ++frame) {
      const Time step = dice_.one_of<Time>({0, 0, minute / 2, minute, minute, 3 * minute});
      inputs.push_back({Input::advance, "", "", step});
      for (int left = dice_.between(1, 4); left > 0; --left) inputs.push_back(random_input());
    }
    inputs.push_back({Input::advance, "", "", 5 * minute});
  }

  Dice dice_;
  Play play_;
  Catalog& catalog_ = play_.catalog;
  RandomSteps random_{dice_, play_};
  /// Those that need no arguments.
  Names plain_scripts_;
  Names goal_scripts_;
  Names callable_;
  std::map<std::string, Scope> scopes_;
};

}  // namespace

Play random_play(std::uint64_t seed) {
  return RandomPlay(seed).make();
}

}  // namespace naive
