#include <utility>

#include "tests/runtime/naive/world.hpp"

// One script's way onto the agenda, and off it.

namespace naive {
namespace {

void rewind(Run& run) {
  run.frames.clear();
  push(run, run.script->steps, run.arguments);
}

void poll_while(World& world, Character& who, Run& run) {
  const Script& script = *run.script;
  run.while_holds =
      holds_now(run.while_holds, world, who, script.during, run.arguments, script.trigger.sample);
  if (run.while_holds || (run.place == Place::waiting && run.cause != Cause::loop)) return;
  run.ending = true;
  world.reached.insert("ended by while");
}

void unseat(World& world, Character& who, const Run& run) {
  if (&run == who.newcomer) who.newcomer = nullptr;
  if (&run != who.running) return;
  cancel_action(world, who);
  who.running = nullptr;
  who.use = {};
  who.at_checkpoint = false;
}

bool when_holds(const World& world, const Character& who, const Run& run) {
  return holds(world, who, run.script->trigger.when, {}, run.script->trigger.sample);
}

}  // namespace

void announce(World& world, const Character& who, const Run& run, const std::string& change) {
  report(world, who,
         change + " " + run.name + (&run == who.goal_script ? " for " + who.acting : ""));
}

void announce_last_round(World& world, Character& who) {
  if (const Run* run = std::exchange(who.between_rounds, nullptr)) {
    announce(world, who, *run, "finished");
  }
}

void join_agenda(World& world, Character& who, Run& run, Cause cause) {
  run.place = Place::waiting;
  run.cause = cause;
  run.while_holds = true;
  run.told_to_wait = false;
  run.patience_ends = cause == Cause::message ? world.now + run.script->patience : never;
  rewind(run);
  poll_while(world, who, run);
  world.changed = true;
}

void leave_agenda(Run& run) {
  run = {run.name, run.script, run.watch, run.disabled};
}

void poll_when(World& world, Character& who, Run& run) {
  const Trigger& trigger = run.script->trigger;
  if (!run.watch.eligible || !trigger.on_rise()) return;
  const bool is_resting = run.place == Place::off && is_cooling(world, run.watch);
  if (run.ending || is_resting || (run.place == Place::waiting && run.cause != Cause::rise)) {
    note_fall(world, who, trigger, run.watch);
  } else if (has_risen(world, who, trigger, run.watch)) {
    if (run.place != Place::off || run.watch.spent) return;
    if (world.now > 0 && world.now == run.watch.cooldown_ends && trigger.cooldown > 0)
      world.reached.insert("rise outlasted a cooldown");
    join_agenda(world, who, run, Cause::rise);
  } else if (!run.watch.held && run.cause == Cause::rise && run.place != Place::off &&
             run.place != Place::running) {
    run.ending = true;
  }
}

void poll_script(World& world, Character& who, Run& run) {
  if (run.place != Place::off) poll_while(world, who, run);
  poll_when(world, who, run);
  if (has_period_ended(world, who, run.script->trigger, run.watch) && run.place == Place::off) {
    join_agenda(world, who, run, Cause::message);
  }
}

void start(World& world, Character& who, Run& run, Run*& seat) {
  const bool is_new = run.place == Place::waiting;
  if (is_new) count_activation(world, who);
  if (who.between_rounds == &run) {
    who.between_rounds = nullptr;
    world.reached.insert("loop went round");
  } else {
    if (&seat == &who.running) announce_last_round(world, who);
    announce(world, who, run, is_new ? "started" : "resumed");
    if (is_new && run.cause != Cause::goal)
      run.watch.cooldown_ends = world.now + run.script->trigger.cooldown;
  }
  if (run.place == Place::no_object) world.reached.insert("object came free");
  if (run.told_to_wait && is_new) world.reached.insert("patience rewarded");
  for (Frame& frame : run.frames) {
    for (Time* time : {&frame.wait_ends, &frame.times_out}) {
      if (*time != never && run.place == Place::paused) *time += world.now - run.paused_at;
    }
  }
  if (is_new && run.cause != Cause::rise && run.script->trigger.on_rise() && run.watch.eligible) {
    run.watch.held = run.watch.held || when_holds(world, who, run);
  }
  if (run.script->trigger.once && run.cause != Cause::goal) run.watch.spent = true;
  run.place = Place::running;
  seat = &run;
}

void rewind_step(const World& world, Run& run) {
  run.paused_at = world.now;
  const bool has_walk = run.frames.size() > 1 && run.frames.end()[-2].step->kind == Step::act_at;
  if (has_walk) run.frames.pop_back();
  if (has_walk || run.place == Place::no_object ||
      (run.progress == Progress::blocked && run.step().kind != Step::wait)) {
    run.progress = Progress::before;
    run.frames.back().times_out = never;
  }
}

void pause(World& world, Character& who, Run& run, Place place) {
  unseat(world, who, run);
  if (place == Place::paused) {
    if (run.script->resume == "restart") rewind(run);
    world.reached.insert("paused to " + run.script->resume);
    rewind_step(world, run);
  }
  run.place = place;
  announce(world, who, run, "paused");
}

void stop(World& world, Character& who, Run& run, const std::string& how) {
  const Script& script = *run.script;
  const bool begun = run.place != Place::waiting;
  if (begun) {
    who.script_stopped = who.script_stopped || run.place == Place::running;
    unseat(world, who, run);
    if (!script.finally.steps.empty()) world.reached.insert("finally after " + how);
    run_instant(world, who, script.finally, run.arguments, run.name);
  }
  const bool loops = script.loop && begun && run.cause != Cause::goal && run.watch.eligible;
  if (loops && how == "finished" && !run.ending) {
    announce_last_round(world, who);
    who.between_rounds = &run;
    if (!script.trigger.on_rise()) return join_agenda(world, who, run, Cause::loop);
    if (when_holds(world, who, run)) return join_agenda(world, who, run, Cause::rise);
  } else if (begun || run.cause == Cause::message) {
    announce(world, who, run, begun ? how : "dropped");
  }
  const bool concerns_goals = run.cause == Cause::goal || run.ending;
  leave_agenda(run);
  world.changed = true;
  if (concerns_goals) tell_goals_of_stop(world, who, run, how);
  if (loops) run.watch.held = false;
  poll_when(world, who, run);
}

}  // namespace naive
