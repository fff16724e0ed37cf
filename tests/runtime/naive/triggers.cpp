#include <algorithm>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

/// Returns whether it has ceased to be eligible.
bool set_eligible(World& world, Character& who, const Trigger& trigger, Watch& watch, bool now) {
  if (watch.eligible == now) return false;
  watch = {now, false, watch.spent,
           trigger.every > 0 ? world.now + next_period(world, who, trigger) : never,
           watch.cooldown_ends};
  world.changed = who.unsettled = true;
  return !now;
}

bool has_samples(const Formula& formula) {
  return formula.sampled || std::ranges::any_of(formula.operands, has_samples);
}

}  // namespace

bool is_cooling(const World& world, const Watch& watch) {
  return world.now < watch.cooldown_ends;
}

bool in_a_state(const World& world, const Character& who, Names State::*list,
                const std::string& name) {
  for (const auto& [machine, state] : who.states) {
    if (has(world.catalog.machines.at(machine).states.at(state).*list, name)) return true;
  }
  return false;
}

void update_eligibility(World& world, Character& who) {
  for (const auto& [name, rule] : world.catalog.rules) {
    set_eligible(world, who, rule.trigger, who.rules[name],
                 has(who.kind->rules, name) || in_a_state(world, who, &State::rules, name));
  }
  for (auto& [name, run] : who.scripts) {
    const bool by_role = !run.script->role.empty() && !who.adopted.empty();
    const bool own = by_role ? who.adopted == name : has(who.kind->scripts, name);
    if (set_eligible(world, who, run.script->trigger, run.watch,
                     own || in_a_state(world, who, &State::scripts, name)) &&
        run.place != Place::off && run.cause != Cause::goal) {
      run.ending = true;
      world.reached.insert("script no longer eligible");
    }
  }
}

bool has_risen(const World& world, const Character& who, const Trigger& trigger, Watch& watch) {
  const bool before = watch.held;
  watch.held = holds_now(before, world, who, trigger.when, {}, trigger.sample);
  return watch.held && !before;
}

void note_fall(const World& world, const Character& who, const Trigger& trigger, Watch& watch) {
  watch.held = watch.held && holds_now(true, world, who, trigger.when, {}, trigger.sample);
}

bool has_period_ended(World& world, const Character& who, const Trigger& trigger, Watch& watch) {
  if (!watch.eligible || watch.spent) return false;
  if (trigger.at_random && watch.period_ends == never && holds(world, who, trigger.when)) {
    watch.period_ends = world.now + next_period(world, who, trigger);
    world.reached.insert("random moments went on");
  }
  if (watch.period_ends > world.now) return false;
  watch.period_ends += next_period(world, who, trigger);
  world.reached.insert(trigger.at_random ? "random moment came" : "period ended");
  if (is_cooling(world, watch)) return false;
  if (holds(world, who, trigger.when)) return true;
  if (trigger.at_random && !draws(trigger.when) && !has_samples(trigger.when))
    watch.period_ends = never;
  return false;
}

bool hears(const World& world, const Trigger& trigger, const Watch& watch, const Message& message) {
  return message.kind == Message::event && message.name == trigger.event && watch.eligible &&
         !watch.spent && !is_cooling(world, watch) &&
         holds(world, *message.to, trigger.when, message.arguments);
}

void run_rules(World& world, Character& who, const Message* message) {
  for (const auto& [name, rule] : world.catalog.rules) {
    const Trigger& trigger = rule.trigger;
    Watch& watch = who.rules.at(name);
    if (!watch.eligible || watch.spent) continue;
    const bool fires = message != nullptr  ? hears(world, trigger, watch, *message)
                       : trigger.on_rise() ? has_risen(world, who, trigger, watch)
                                           : has_period_ended(world, who, trigger, watch);
    if (fires && is_cooling(world, watch)) world.reached.insert("rise dropped in a cooldown");
    if (!fires || is_cooling(world, watch)) continue;
    if (draws(trigger.when)) world.reached.insert("rule by chance");
    world.reached.insert("rule on " + (message != nullptr ? message->name : "its own"));
    if (trigger.when.sampled) world.reached.insert("rule on a sample");
    if (message != nullptr) note_hearing(world, who);
    count_activation(world, who);
    watch.spent = trigger.once;
    watch.cooldown_ends = world.now + trigger.cooldown;
    run_instant(world, who, rule.steps, message != nullptr ? message->arguments : Values{}, name);
    hold_thoughts(world, who);
    if (trigger.on_rise()) note_fall(world, who, trigger, watch);
  }
}

}  // namespace naive
