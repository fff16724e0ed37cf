#include "tests/runtime/naive/random_steps.hpp"
#include <algorithm>

namespace naive {
namespace {

const Names orders = {"<", "<=", ">", ">="};

Formula sampled(Formula formula) {
  formula.sampled = true;
  return formula;
}

/// Makes what it reads of a character be read of `other`. Some of it may stay the reader's own.
void read_of(Formula& formula, const Formula& other, Dice& dice) {
  if (formula.kind == Formula::operation) {
    const auto is_axis = [](const Formula& each) { return each.kind == Formula::axis; };
    // next_instant() finds where two values meet only within one character.
    if (formula.name != "*" && std::ranges::all_of(formula.operands, is_axis)) return;
    for (Formula& operand : formula.operands) read_of(operand, other, dice);
  } else if (formula.kind >= Formula::fact && formula.kind != Formula::parameter &&
             formula.kind != Formula::clock && !is_world_fact(formula.name) && dice.percent(90)) {
    formula.of = {other};
  }
}

}  // namespace

Formula RandomSteps::of_anyone(Formula condition, const Scope& scope) {
  if (!dice.percent(nosiness)) return condition;
  const Formula other = dice.percent(30) ? Formula{Formula::fact, "pal"} : target(scope);
  if (other.name != "target") read_of(condition, other, dice);
  return condition;
}

Formula RandomSteps::target(const Scope& scope) {
  if (!scope.targets.empty() && dice.percent(50)) {
    return {Formula::parameter, dice.one_of(scope.targets)};
  }
  if (scope.params && dice.percent(40)) return {Formula::parameter, "who"};
  if (dice.percent(10)) return {Formula::fact, "pal"};
  if (dice.percent(10)) return {Formula::self, "self"};
  return {Formula::word, dice.one_of({"ann", "bob", "cy", "well"})};
}

Formula RandomSteps::integer(const Scope& scope) {
  if (scope.params && dice.percent(50)) return {Formula::parameter, "k"};
  if (dice.percent(50)) return {Formula::fact, dice.one_of({"n", "n", "stock"})};
  return constant(dice.between(0, 3));
}

Formula RandomSteps::thought_condition(const Names& thoughts, const Scope& scope) {
  Formula count{Formula::thought, dice.one_of(thoughts)};
  if (dice.percent(40)) count.operands = {target(scope)};
  return operation(dice.one_of({">=", "<"}), {count, constant(dice.percent(70) ? 1 : 2)});
}

Formula RandomSteps::plain_condition() {
  if (!remembered.empty() && dice.percent(10)) return thought_condition(remembered, {});
  const int roll = dice.between(1, 10);
  if (roll <= 2 && !play.catalog.machines.empty()) {
    const std::string machine = dice.one_of(names_of(play.catalog.machines));
    const Names states = names_of(play.catalog.machines.at(machine).states);
    return operation("==", {{Formula::machine, machine}, {Formula::word, dice.one_of(states)}});
  }
  if (roll == 3) {
    const Time from = play.start + dice.minutes(0, 20);
    const Time to = from + dice.minutes(1, 20);
    const auto at = [](Time time) {
      const Time minutes = time % day / minute;
      return Formula{Formula::time_of_day, "", static_cast<double>(minutes)};
    };
    const Formula clock{Formula::clock, "clock"};
    if (dice.percent(70)) return operation("in", {clock, at(from), at(to)});
    return operation(dice.one_of(orders), {clock, at(to)});
  }
  if (roll == 4 && dice.percent(60)) return {Formula::trait, dice.one_of(trait_names)};
  const Formula fact{Formula::fact, dice.one_of({"p", "q", "rain"})};
  return dice.percent(40) ? operation("not", {fact}) : fact;
}

Formula RandomSteps::hunger_condition() {
  const std::string order = dice.one_of(orders);
  const Formula hunger{Formula::axis, "hunger"};
  if (dice.percent(50)) return operation(order, {hunger, constant(dice.between(1, axis_max - 1))});
  if (dice.percent(50))
    return operation(order, {{Formula::band, "hunger"}, {Formula::number, "mid", 1}});
  return sampled(
      operation(order, {operation("*", {hunger, hunger}), constant(dice.between(1, 99) + 0.37)}));
}

Formula RandomSteps::object_condition() {
  const Formula owner{Formula::parameter, "owner"};
  const Formula is_own = operation("==", {owner, {Formula::self, "self"}});
  if (dice.percent(40))
    return operation("or", {is_own, operation("==", {owner, {Formula::word, "none"}})});
  return operation("or", {is_own, comparison({.targets = {"target", "owner"}})});
}

Formula RandomSteps::bent_comparison(const std::string& order) {
  const Formula axis{Formula::axis, dice.one_of({"fear", "hunger", "hunger"})};
  const auto minutes = [](int count) { return Formula{Formula::length, "", 1.0 * count}; };
  const Formula off_center = operation("-", {axis, constant(dice.between(2, 8))});
  const Formula mark = constant(dice.between(1, 3));
  const std::string extreme = dice.one_of({"min", "max"});
  switch (dice.between(1, 6)) {
    case 1:
      return operation(order,
                       {operation(extreme, {{Formula::axis, "hunger"}, {Formula::axis, "fear"}}),
                        constant(dice.between(1, 8))});
    case 2:
      return operation(order, {mark, operation("abs", {off_center})});
    case 3:
      return operation(order, {operation("%", {off_center, constant(4)}), mark});
    case 4:
      return operation(order,
                       {operation("%", {{Formula::clock, "clock"}, minutes(5)}), minutes(2)});
    case 5: {
      const Formula since = operation("min", {{Formula::since, "p"}, minutes(9)});
      return operation(order, {operation("%", {since, minutes(4)}), minutes(2)});
    }
    default: {
      const Formula bounded = operation(extreme, {off_center, {Formula::fact, "n"}});
      return operation(order, {operation("+", {bounded, constant(-1)}), mark});
    }
  }
}

Formula RandomSteps::own_comparison(const Scope& scope) {
  if (!held.empty() && dice.percent(12))
    return thought_condition(dice.percent(50) ? held : remembered, scope);
  const std::string order = dice.one_of(orders);
  const std::string axis = dice.one_of({"fear", "hunger", "hunger"});
  const Formula fear{Formula::axis, "fear"};
  const Formula hunger{Formula::axis, "hunger"};
  switch (dice.between(1, 21)) {
    case 1:
    case 2:
      return operation(order, {{Formula::axis, axis}, constant(dice.between(1, axis_max - 1))});
    case 3:
      return operation(order, {{Formula::band, axis}, {Formula::number, "mid", 1}});
    case 4:
      return operation(order, {{Formula::since, dice.one_of({"p", "q", "rain"})},
                               {Formula::length, "", 1.0 * dice.between(1, 5)}});
    case 5:
      return operation(order,
                       {{Formula::distance, "", 0, {target(scope)}}, constant(dice.between(1, 6))});
    case 6:
      return sampled(operation(
          order, {operation("*", {hunger, hunger}), constant(dice.between(1, 99) + 0.37)}));
    case 7:
      return sampled(
          operation(order, {operation("*", {hunger, fear}), constant(dice.between(1, 40) + 0.37)}));
    case 8:
    case 9:
      return operation(order, {integer(scope), {Formula::fact, dice.one_of({"n", "stock"})}});
    case 10:
      return operation(dice.one_of({"==", "!="}), {{Formula::fact, "pal"}, target(scope)});
    case 11:
      return sampled(operation(order, {hunger, fear}));
    case 12:
    case 13:
      return bent_comparison(order);
    case 14:
      if (dice.percent(30)) return {Formula::family, dice.one_of({"all", "some", "cy"})};
      return {Formula::sees, "", 0, {target(scope)}};
    default:
      return plain_condition();
  }
}

Formula RandomSteps::condition(const Scope& scope) {
  if (dice.percent(75)) return comparison(scope);
  const std::string name = dice.one_of({"and", "or", "or"});
  return operation(name, {comparison(scope), condition(scope)});
}

Formula RandomSteps::filter(const Scope& scope) {
  if (dice.percent(75)) return condition(scope);
  Formula chance = operation("chance", {constant(dice.between(2, 8) / 10.0)});
  if (dice.percent(50)) return chance;
  const std::string name = dice.one_of({"and", "or"});
  return operation(name, {condition(scope), chance});
}

Formula RandomSteps::argument(const Scope& scope) {
  if (dice.percent(85)) return integer(scope);
  return operation("random", {constant(dice.between(0, 3)), integer(scope)});
}

Step RandomSteps::pick(const Scope& scope, int depth) {
  Step step{Step::pick, "", {}, {}, {list(scope, 1, 2, depth + 1), list(scope, 1, 2, depth + 1)}};
  for (Step& each : step.steps) {
    if (dice.percent(35)) each.formula = argument(scope);
  }
  return step;
}

Formula RandomSteps::amount(const Scope& scope) {
  Formula base = constant(dice.between(100'000, 3'000'000) / 1e6);
  if (dice.percent(50)) return base;
  const Formula input = dice.percent(40) ? Formula{Formula::axis, "hunger"} : integer(scope);
  const Formula factor = constant(dice.between(-200'000, 600'000) / 1e6);
  return sampled(operation("+", {base, operation("*", {input, factor})}));
}

Formulas RandomSteps::arguments(const Scope& scope, const std::string& script) {
  if (!script.empty()) {
    const Script& callee = play.catalog.scripts.at(script);
    if (!callee.has_params && callee.trigger.event.empty()) return {};
  }
  return {{"k", argument(scope)}, {"who", target(scope)}};
}

Step RandomSteps::write(const Scope& scope) {
  if (dice.percent(8)) return {Step::set, "", {{"sees", plain_condition()}}, target(scope)};
  Step step{dice.percent(60) ? Step::set : Step::modify};
  do {
    if (dice.percent(25)) {
      const int amount = step.kind == Step::set ? dice.between(0, axis_max) : dice.between(-6, 6);
      step.values[dice.one_of({"fear", "hunger"})] = constant(amount);
    } else if (step.kind == Step::modify) {
      const Formula amount = dice.percent(50) ? constant(-1) : argument(scope);
      step.values[dice.one_of({"n", "stock"})] = amount;
    } else if (dice.percent(15)) {
      step.values["pal"] = target(scope);
    } else {
      const bool on = dice.percent(50);
      const Formula truth{Formula::number, on ? "true" : "false", on ? 1.0 : 0.0};
      const Formula value = dice.percent(85) ? truth : filter(scope);
      step.values[dice.one_of({"p", "q", "rain"})] = value;
    }
  } while (dice.percent(20));
  return step;
}

Formula RandomSteps::rank(const Scope& scope, const std::string& whom) {
  if (whom.empty() || dice.percent(30)) return integer(scope);
  const Formula far{Formula::distance, "", 0, {{Formula::parameter, whom}}};
  return dice.percent(50) ? far : operation("-", {integer(scope), far});
}

Search RandomSteps::search(Scope scope, bool for_one) {
  scope.targets = {"met"};
  Search made{.about = dice.percent(25)};
  if (!made.about && dice.percent(35)) made.among = dice.one_of({"all", "some"});
  if (dice.percent(40)) made.within = dice.between(0, 5);
  if (dice.percent(25)) made.where = filter(scope);
  if (for_one && dice.percent(60))
    made.best = dice.percent(80) ? rank(scope, "met") : argument(scope);
  return made;
}

Step RandomSteps::instant_step(const Scope& scope, int depth) {
  if (!remembered.empty() && dice.percent(15)) {
    Step step{dice.percent(75) ? Step::remember : Step::forget, dice.one_of(remembered)};
    if (dice.percent(50)) step.values["about"] = target(scope);
    return step;
  }
  if (!play.catalog.remarks.empty() && dice.percent(10)) {
    Step step{Step::say, dice.one_of(names_of(play.catalog.remarks))};
    if (dice.percent(50)) step.values["to"] = target(scope);
    return step;
  }
  const std::string script = dice.one_of(names_of(play.catalog.scripts));
  const Script& named = play.catalog.scripts.at(script);
  const Formula to = dice.percent(40) ? target(scope) : Formula{};
  const int roll = dice.between(1, 30);
  if (roll <= 12 || (roll <= 16 && scope.answers && dice.percent(70))) return write(scope);
  const auto addressed = [&](Step step) {
    if (!step.formula && dice.percent(35)) step.search = search(scope, false);
    return step;
  };
  if (roll <= 14) return addressed({Step::send, dice.one_of({"e0", "e1"}), arguments(scope), to});
  if (roll <= 16 && named.trigger.event != "crossing") {
    return addressed({Step::invoke, script, arguments(scope, script), to});
  }
  if (roll == 17) return {Step::enable, script};
  if (roll == 18) return {Step::disable, script};
  if (roll <= 21 && !named.role.empty()) return {Step::adopt, script};
  if (roll == 22 && dice.percent(30)) return {Step::emote};
  if (roll == 22)
    return {dice.percent(50) ? Step::look : Step::unlook, "", {{"at", target(scope)}}};
  if (roll == 23 || roll == 24)
    return {roll == 23 ? Step::gain : Step::lose, dice.one_of(trait_names)};
  if (roll == 26 && scope.instant && depth < 2) return pick(scope, depth);
  if (roll == 27 && scope.instant && depth < 2) {
    Step step{
        Step::first, "", {}, {}, {list(scope, 1, 2, depth + 1), list(scope, 1, 1, depth + 1)}};
    // This fails while there is no `pal`.
    if (dice.percent(50))
      step.steps[0].steps.push_back({Step::look, "", {{"at", {Formula::fact, "pal"}}}});
    return step;
  }
  if (roll >= 28 && depth < 3) {
    Step step{Step::branch, "", {}, filter(scope), {list(scope, 1, 2, depth + 1)}};
    if (dice.percent(50)) step.steps.push_back(list(scope, 1, 2, depth + 1));
    return step;
  }
  return {Step::cue, "say", {{"k", argument(scope)}, {"line", constant(++lines)}}};
}

Step RandomSteps::use() {
  const std::string object = dice.one_of(names_of(play.catalog.objects));
  Step step{Step::use,
            dice.percent(20) ? "seeks" : dice.one_of(play.catalog.objects.at(object).tags)};
  if (dice.percent(20)) step.within = dice.between(1, 4);
  if (dice.percent(25)) step.distance_cost = dice.between(0, 2);
  return step;
}

Step RandomSteps::nested_step(const Scope& scope, int depth) {
  const auto inner = [&] { return list(scope, 1, 2, depth + 1); };
  switch (dice.between(1, 7)) {
    case 1:
      return {Step::branch, "", {}, filter(scope), {inner(), inner()}};
    case 2:
      return pick(scope, depth);
    case 3:
    case 4: {
      Step step{Step::first, "", {}, {}, {inner(), inner()}};
      if (!scope.may_use || dice.percent(60)) return step;
      for (Step& each : step.steps) each.steps.insert(each.steps.begin(), use());
      return step;
    }
    case 5:
      return {Step::atomic, "", {}, {}, inner().steps};
    default:
      break;
  }
  Step step{Step::repeat, "", {}, {}, inner().steps};
  if (dice.percent(50)) {
    step.times = dice.between(0, 3);
    return step;
  }
  if (dice.percent(70)) step.formula = filter(scope);
  if (dice.percent(90)) step.steps.push_back({Step::act, "a0"});
  return step;
}

Step RandomSteps::timed_step(const Scope& scope, int depth) {
  const int roll = dice.between(1, 24);
  if (roll <= 5 && depth < 2) return nested_step(scope, depth);
  if (roll >= 6 && roll <= 11 && scope.may_use) return use();
  if (roll == 12) return {Step::until, "", {}, condition(scope), {}, {}, 0, dice.minutes(1, 2)};
  if (roll == 13) return {Step::await, dice.one_of({"e0", "e1"})};
  if (roll == 14 && !scope.callable.empty()) {
    const std::string script = dice.one_of(scope.callable);
    return {Step::call, script, arguments(scope, script)};
  }
  if (roll == 15 && dice.percent(50)) return {Step::fail};
  if (roll == 16) {
    return {Step::wait, "", {}, operation("*", {argument(scope), {Formula::length, "", 1}})};
  }
  if (dice.percent(45))
    return {Step::wait, "", {}, {Formula::length, "", 1.0 * dice.between(1, 4)}};
  if (dice.percent(10)) return walk(target(scope));
  Step act = {Step::act, "a0"};
  if (dice.percent(50)) act = {Step::act, "a1", {{"k", argument(scope)}}};
  if (dice.percent(75)) return act;
  return {Step::act_at, "", {}, {}, {walk(target(scope)), act}};
}

Step RandomSteps::list(Scope scope, int least, int most, int depth) {
  Step steps;
  for (int left = dice.between(least, most); left > 0; --left) {
    if (dice.percent(4)) steps.steps.push_back({Step::like, "", {{"whom", target(scope)}}});
    if (dice.percent(6)) {
      steps.steps.push_back({.kind = Step::choose, .search = search(scope, true)});
      scope.targets.emplace_back("met");
      if (dice.percent(50))
        steps.steps.push_back({Step::set, "", {{"pal", {Formula::parameter, "met"}}}});
    }
    if (scope.instant || dice.percent(40)) {
      steps.steps.push_back(instant_step(scope, depth));
      continue;
    }
    Step step = timed_step(scope, depth);
    if (step.kind != Step::fail && dice.percent(15)) step.timeout = dice.minutes(1, 5);
    if (step.kind == Step::await) scope.params = true;
    steps.steps.push_back(std::move(step));
  }
  return steps;
}

}  // namespace naive
