#include <fmt/format.h>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

void write_all(World& world, Character& who, const Step& step, const Values& values) {
  const bool adds = step.kind == Step::modify;
  for (auto [name, value] : values) {
    if (!world.catalog.axes.contains(name)) {
      if (adds) value.number += (is_world_fact(name) ? world.facts : who.facts).values[name].number;
      write_fact(world, &who, name, value);
    } else if (who.axes.contains(name)) {
      write_axis(world, who, name, value.number, adds);
    } else {
      world.reached.insert("write passed over");
    }
  }
}

bool set_sees(World& world, Character& who, const Step& step, const Values& arguments, bool sees,
              const std::string& source) {
  const auto target = evaluate(world, who, step.formula, arguments);
  if (!target) {
    report(world, who, "unknown_argument " + source);
    return false;
  }
  write_sees(world, who, target->text, sees);
  world.reached.insert("fact set toward a target");
  return true;
}

bool send(World& world, Character& who, const Step& step, const Values& arguments,
          const Values& given, const std::string& source) {
  const auto kind = step.kind == Step::send ? Message::event : Message::invocation;
  const auto can_hear = [&](const Character* hearer) {
    return hearer != nullptr && (kind == Message::event || hearer->scripts.contains(step.name));
  };
  if (step.search) {
    for (const std::string& id : search_for(world, who, *step.search, arguments)) {
      if (!can_hear(find(world, id))) continue;
      post(world, {kind, find(world, id), step.name, given});
      world.reached.insert("sent to a search");
    }
    return true;
  }
  const std::string to =
      step.formula ? evaluate(world, who, step.formula, arguments).value_or(Value{}).text : who.id;
  Character* hearer = find(world, to);
  if (to.empty()) {
    report(world, who, "unknown_argument " + source);
  } else if (!can_hear(hearer)) {
    report(world, who, "unheard " + source);
  } else {
    post(world, {kind, hearer, step.name, given});
  }
  return !to.empty();
}

}  // namespace

std::optional<Values> arguments_of(World& world, Character& who, const Step& step,
                                   const Values& arguments, const std::string& source) {
  Values values;
  for (const auto& [name, formula] : step.values) {
    if (const auto value = evaluate(world, who, formula, arguments)) values[name] = *value;
  }
  if (values.size() == step.values.size()) return values;
  report(world, who, "unknown_argument " + source);
  return {};
}

bool run_instant(World& world, Character& who, const Step& step, const Values& arguments,
                 const std::string& source) {
  const auto values = arguments_of(world, who, step, arguments, source);
  if (!values) return false;
  world.changed = world.changed || step.kind != Step::list;
  world.reached.insert(fmt::format("step {}", static_cast<int>(step.kind)));
  switch (step.kind) {
    case Step::list: {
      Values seen = arguments;
      for (const Step& inner : step.steps) {
        if (inner.kind == Step::choose ? !choose_one(world, who, *inner.search, seen)
                                       : !run_instant(world, who, inner, seen, source)) {
          return false;
        }
      }
      break;
    }
    case Step::like:
      who.liked.insert(values->at("whom").text);
      who.unsettled = true;
      break;
    case Step::branch: {
      const std::size_t taken = holds(world, who, step.formula, arguments) ? 0 : 1;
      return taken == step.steps.size() ||
             run_instant(world, who, step.steps[taken], arguments, source);
    }
    case Step::pick: {
      world.reached.insert("instant pick");
      const auto list = pick_list(world, who, step, arguments, source);
      return list && (*list == step.steps.size() ||
                      run_instant(world, who, step.steps[*list], arguments, source));
    }
    case Step::first:
      for (const Step& list : step.steps) {
        if (run_instant(world, who, list, arguments, source)) return true;
        world.reached.insert("instant first caught a failure");
      }
      return false;
    case Step::modify:
    case Step::set:
      if (values->contains("sees"))
        return set_sees(world, who, step, arguments, values->at("sees").number != 0, source);
      write_all(world, who, step, *values);
      break;
    case Step::send:
    case Step::invoke:
      return send(world, who, step, arguments, *values, source);
    case Step::enable:
    case Step::disable:
      if (who.scripts.contains(step.name)) {
        who.scripts.at(step.name).disabled = step.kind == Step::disable;
      }
      break;
    case Step::adopt:
      who.adopted = step.name;
      update_eligibility(world, who);
      break;
    case Step::gain:
    case Step::lose:
      change_trait(world, who, step.name, step.kind == Step::gain);
      break;
    case Step::remember:
    case Step::forget:
      (step.kind == Step::remember ? remember : forget)(
          world, who, step.name, values->empty() ? "" : values->at("about").text);
      break;
    case Step::say:
      say(world, who, step.name, values->empty() ? "player" : values->at("to").text);
      break;
    case Step::cue:
      report(world, who,
             fmt::format("cue k={} line={}", values->at("k").number, values->at("line").number));
      break;
    default:
      break;
  }
  return true;
}

}  // namespace naive
