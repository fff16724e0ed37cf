#include <algorithm>

#include "tests/naive/world.hpp"

namespace naive {
namespace {

void announce(World& world, const Character& who, const Run& run, const std::string& change) {
  report(world, who, change + " " + run.name + (run.goal.empty() ? "" : " for " + run.goal));
}

bool about_to_commit(const Run& run) {
  const Frame& frame = run.frames.back();
  const Step::Kind kind = frame.step->kind;
  return !frame.entered && (kind == Step::act || kind == Step::use || kind == Step::atomic);
}

bool can_be_interrupted(const Run& run) {
  return std::ranges::none_of(run.frames, [](const Frame& frame) {
    return frame.entered && (frame.step->kind == Step::atomic ||
                             (frame.step->kind == Step::use && frame.position % 2 == 1));
  });
}

void proceed(World& world, Character& who) {
  while (who.running != nullptr && !about_to_commit(*who.running) &&
         take_step(world, who, *who.running)) {
  }
}

void start(World& world, Character& who, Run& run) {
  count_activation(who);
  announce(world, who, run, run.place == Place::waiting ? "started" : "resumed");
  for (Frame& frame : run.frames) {
    for (Time* time : {&frame.ends, &frame.times_out}) {
      if (*time != never && run.place == Place::paused) *time += world.now - run.paused_at;
    }
  }
  if (run.frames.empty()) push(run, run.script->steps, run.arguments);
  run.place = Place::running;
  run.watch.spent = run.script->trigger.once;
  run.patience_ends = never;
}

void interrupt(World& world, Character& who, Run& run) {
  if (leave_object(world, who, run, Outcome::none)) return;
  if (run.ending || run.script->resume == "never" || (who.party != 0 && !run.goal.empty())) {
    return stop(world, who, run, "ended");
  }
  cancel_action(world, who);
  if (run.frames.back().step->kind == Step::act) run.frames.back().entered = false;
  if (run.script->resume == "restart") run.frames.clear();
  run.place = Place::paused;
  run.paused_at = world.now;
  who.running = nullptr;
  announce(world, who, run, "paused");
}

void poll(World& world, Character& who, Run& run) {
  const Script& script = *run.script;
  const bool eligible = is_eligible(world, who, run);
  update(run.may_go_on, world, who, script.during, run.arguments, script.trigger.sample);
  if (fires(world, who, script.trigger, run.watch, eligible) && run.place == Place::off) {
    if (script.trigger.on_rise() || !run.disabled) {
      join(run, script.trigger.on_rise() ? Cause::rise : Cause::message, {});
    }
  }
  if (run.place == Place::off) return;
  const bool awaits_start = run.place == Place::waiting && run.cause == Cause::rise;
  if ((!eligible && run.cause != Cause::goal) || (!run.may_go_on && !awaits_start)) run.ending = true;
  if (run.cause == Cause::rise && run.place != Place::running && !run.watch.held &&
      !run.watch.spent) {
    run.ending = true;
  }
  if (run.patience_ends <= world.now) run.ending = true;
}

Run* best_rival(const World& world, Character& who) {
  const auto rank = [](const Run& run) {
    return std::pair(run.script->priority, run.place != Place::waiting);
  };
  Run* best = nullptr;
  for (auto& [name, run] : who.scripts) {
    if (run.place == Place::off || run.place == Place::running) continue;
    if (run.disabled || !run.may_go_on) continue;
    if (run.place == Place::no_object &&
        best_object(world, who, run.frames.back().step->name) == nullptr) {
      continue;
    }
    if (best == nullptr || rank(run) > rank(*best)) best = &run;
  }
  return best;
}

bool move_agenda(World& world, Character& who) {
  for (auto& [name, run] : who.scripts) {
    if (run.place != Place::off && run.ending && &run != who.running) stop(world, who, run, "ended");
  }
  Run* rival = best_rival(world, who);
  Run* running = who.running;
  if (running == nullptr) {
    if (rival == nullptr) return false;
    start(world, who, *rival);
    who.running = rival;
    return true;
  }
  if (!can_be_interrupted(*running)) return false;
  const bool beaten = rival != nullptr && rival->script->priority > running->script->priority;
  if (!beaten && !running->ending && !running->disabled) return false;
  if (beaten && !running->ending && !running->disabled) {
    if (!is_sure_to_take_time(world, who, *rival)) start(world, who, *rival);
    while (rival->place == Place::running && !is_sure_to_take_time(world, who, *rival)) {
      take_step(world, who, *rival);
    }
    if (rival->place == Place::off || rival->place == Place::no_object) return true;
  }
  interrupt(world, who, *running);
  if (beaten && rival->place == Place::running) who.running = rival;
  return true;
}

}  // namespace

bool is_eligible(const World& world, const Character& who, const Run& run) {
  if (!run.script->role.empty() && !who.job.empty()) return who.job == run.name;
  return has(who.kind->scripts, run.name) || in_a_state(world, who, &State::scripts, run.name);
}

void join(Run& run, Cause cause, const Values& arguments) {
  run.place = Place::waiting;
  run.cause = cause;
  run.arguments = arguments;
  run.is_new = cause == Cause::message;
}

void offer(World& world, const Message& message) {
  Character& who = *message.to;
  proceed(world, who);
  if (who.running != nullptr && message.kind == Message::event) {
    Frame& frame = who.running->frames.back();
    if (frame.step->kind == Step::await && frame.step->name == message.name) {
      for (const auto& [name, value] : message.arguments) frame.arguments[name] = value;
      who.running->outcome = Outcome::done;
    }
  }
  for (auto& [name, run] : who.scripts) {
    const bool invoked = message.kind == Message::invocation && message.name == name;
    const bool able = is_eligible(world, who, run) && !run.disabled && !run.watch.spent;
    if (!invoked && !(able && hears(world, run.script->trigger, run.watch, message))) continue;
    if (able && run.place == Place::off) {
      join(run, Cause::message, message.arguments);
    } else {
      report(world, who, "dropped " + name);
    }
  }
}

void stop(World& world, Character& who, Run& run, const std::string& how) {
  const bool begun = run.place != Place::waiting;
  if (&run == who.running) {
    cancel_action(world, who);
    who.running = nullptr;
  }
  if (begun) run_instant(world, who, run.script->finally, run.arguments, run.name);
  if (begun || run.cause == Cause::message) announce(world, who, run, begun ? how : "dropped");
  const std::string goal = run.goal;
  run = {run.name, run.script, run.watch, run.disabled, run.may_go_on};
  const Trigger& trigger = run.script->trigger;
  if (trigger.on_rise()) {
    bool held = run.watch.held;
    update(held, world, who, trigger.when, {}, trigger.sample);
    run.watch.held = run.watch.held && held;
  }
  world.changed = true;
  if (!goal.empty()) goal_script_stopped(world, who, goal, how);
}

void finish(World& world, Character& who, Run& run, Outcome outcome) {
  const Script& script = *run.script;
  if (script.loop && !run.ending &&
      holds(world, who, script.trigger.when, run.arguments, script.trigger.sample)) {
    count_activation(who);
    run_instant(world, who, script.finally, run.arguments, run.name);
    return push(run, script.steps, run.arguments);
  }
  stop(world, who, run, outcome == Outcome::done ? "finished" : "failed");
}

void end_ineligible(World& world, Character& who) {
  for (auto& [name, run] : who.scripts) {
    if (run.place == Place::off || run.cause == Cause::goal || is_eligible(world, who, run)) continue;
    run.ending = true;
    if (&run != who.running || (can_be_interrupted(run) && use_of(run) == nullptr)) {
      stop(world, who, run, "ended");
    }
  }
}

void wait_for_object(World& world, Character& who, Run& run) {
  if (&run == who.running) who.running = nullptr;
  run.place = Place::no_object;
  announce(world, who, run, "paused");
}

void run_agenda(World& world, Character& who) {
  proceed(world, who);
  for (auto& [name, run] : who.scripts) poll(world, who, run);
  for (bool moved = true; moved; proceed(world, who)) {
    const bool commits = who.running != nullptr && about_to_commit(*who.running);
    if (who.unsettled && commits && who.running->frames.back().step->kind != Step::use) return;
    moved = move_agenda(world, who) || (commits && take_step(world, who, *who.running));
  }
  for (auto& [name, run] : who.scripts) {
    if (run.place != Place::waiting || !run.is_new) continue;
    if (who.running != nullptr && run.script->priority > who.running->script->priority) continue;
    run.is_new = false;
    if (run.script->patience == 0) {
      stop(world, who, run, "ended");
    } else {
      run.patience_ends = world.now + run.script->patience;
      announce(world, who, run, "waiting");
    }
  }
}

}  // namespace naive
