#include <algorithm>
#include <utility>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

bool is_about_to_commit(const Character& who) {
  const Run& run = *who.running;
  const Step::Kind kind = run.step().kind;
  return run.progress < Progress::blocked &&
         (who.at_checkpoint || kind == Step::act || kind == Step::use || kind == Step::atomic);
}

/// Makes one move toward stopping the running script, if it can be interrupted.
bool interrupt(World& world, Character& who) {
  if (is_atomic(who)) return false;
  Run& run = *who.running;
  const bool has_lapsed = run.cause == Cause::rise && !run.watch.held;
  if (who.use.kind != nullptr) {
    cut_use_short(world, who, Progress::again);
  } else if (run.ending || has_lapsed || run.script->resume == "never" ||
             (run.cause == Cause::goal && who.party != 0)) {
    stop(world, who, run, "ended");
  } else {
    pause(world, who, run, Place::paused);
  }
  return true;
}

bool move_newcomer(World& world, Character& who) {
  if (who.newcomer == nullptr || is_atomic(who)) return false;
  if (!is_sure_to_take_time(world, who, *who.newcomer)) {
    take_step(world, who, *who.newcomer);
  } else if (who.running == nullptr) {
    announce_last_round(world, who);
    who.running = std::exchange(who.newcomer, nullptr);
    world.reached.insert("newcomer took over");
  } else {
    return (who.running->progress == Progress::blocked || is_about_to_commit(who)) &&
           interrupt(world, who);
  }
  return true;
}

/// Takes the steps that commit the running script to nothing.
void proceed(World& world, Character& who) {
  while (true) {
    if (move_newcomer(world, who)) continue;
    if (who.running == nullptr) return;
    if (end_overdue_step(world, who)) continue;
    if (who.running->progress == Progress::blocked || is_about_to_commit(who)) return;
    take_step(world, who, *who.running);
  }
}

bool could_run(const World& world, const Character& who, const Run& run) {
  return run.place != Place::off && run.place != Place::running && !run.disabled &&
         run.while_holds && (run.place != Place::no_object || could_go_on(world, who, run.step()));
}

Run* best_rival(const World& world, Character& who) {
  const auto rank = [](const Run& run) {
    return std::pair(run.script->priority, run.place != Place::waiting);
  };
  Run* best = nullptr;
  for (auto& [name, run] : who.scripts) {
    if (could_run(world, who, run) && (best == nullptr || rank(run) > rank(*best))) best = &run;
  }
  return best;
}

bool would_win(const Run& rival, const Run& running) {
  return running.ending || running.disabled || rival.script->priority > running.script->priority;
}

bool end_one_that_is_due(World& world, Character& who) {
  const auto is_overdue = [&](const Frame& frame) { return frame.times_out <= world.now; };
  for (auto& [name, run] : who.scripts) {
    if (&run == who.running) continue;
    if (run.ending ||
        (run.place == Place::no_object && std::ranges::any_of(run.frames, is_overdue))) {
      if (!run.ending) world.reached.insert("timed out with no object");
      stop(world, who, run, run.ending ? "ended" : "failed");
      return true;
    }
  }
  return false;
}

bool let_best_run(World& world, Character& who) {
  Run* rival = best_rival(world, who);
  const Run* running = who.running;
  if (running != nullptr && (running->ending || running->disabled)) return interrupt(world, who);
  if (rival == nullptr || (running != nullptr && !would_win(*rival, *running))) return false;
  const bool takes_time = is_sure_to_take_time(world, who, *rival);
  if (running != nullptr && is_atomic(who)) world.reached.insert("rival held off by atomic");
  if (running != nullptr && (takes_time || is_atomic(who))) return interrupt(world, who);
  const bool is_taken =
      running != nullptr || (who.between_rounds != nullptr && who.between_rounds != rival);
  if (is_taken && !takes_time) world.reached.insert("newcomer ran beside");
  start(world, who, *rival, is_taken && !takes_time ? who.newcomer : who.running);
  return true;
}

bool commit(World& world, Character& who) {
  if (who.running == nullptr || who.running->progress == Progress::blocked) return false;
  who.at_checkpoint = false;
  if (is_about_to_commit(who)) take_step(world, who, *who.running);
  return true;
}

bool deal_with_a_loser(World& world, Character& who) {
  for (auto& [name, run] : who.scripts) {
    if (run.place != Place::waiting) continue;
    if (could_run(world, who, run) && would_win(run, *who.running)) continue;
    if (run.cause == Cause::goal ? who.party != 0 : run.patience_ends <= world.now) {
      stop(world, who, run, run.while_holds ? "ended" : "failed");
      return true;
    }
    if (run.cause == Cause::message && !std::exchange(run.told_to_wait, true)) {
      announce(world, who, run, "waiting");
      return true;
    }
  }
  return false;
}

bool waits_for_next_round(const Character& who) {
  if (!who.unsettled && !who.goals_unsettled) return false;
  if (who.running == nullptr || who.running->progress == Progress::blocked) {
    return who.script_stopped;
  }
  return who.running->step().kind != Step::use;
}

}  // namespace

bool is_atomic(const Character& who) {
  if (who.running == nullptr) return false;
  if (who.use.kind != nullptr && part_in_use(who) == Use::exit) return true;
  const std::vector<Frame>& frames = who.running->frames;
  return std::any_of(frames.begin(), frames.end() - 1,
                     [](const Frame& frame) { return frame.step->kind == Step::atomic; });
}

void offer_to_agenda(World& world, const Message& message) {
  Character& who = *message.to;
  proceed(world, who);
  if (Run* run = who.running; run != nullptr && run->progress == Progress::blocked &&
                              run->step().kind == Step::await && run->step().name == message.name) {
    for (const auto& [name, value] : message.arguments) run->frames.back().arguments[name] = value;
    run->progress = Progress::done;
    note_hearing(world, who);
    world.reached.insert("await answered");
  }
  for (auto& [name, run] : who.scripts) {
    const bool is_invoked = message.kind == Message::invocation && message.name == name;
    if (!is_invoked && !hears(world, run.script->trigger, run.watch, message)) continue;
    if (run.place == Place::off && run.watch.eligible && !run.watch.spent &&
        !is_cooling(world, run.watch)) {
      run.arguments = message.arguments;
      join_agenda(world, who, run, Cause::message);
    } else {
      announce(world, who, run, "dropped");
    }
  }
}

void run_agenda(World& world, Character& who) {
  proceed(world, who);
  for (auto& [name, run] : who.scripts) poll_script(world, who, run);
  who.polled = true;
  while (!waits_for_next_round(who)) {
    if (!end_one_that_is_due(world, who) && !let_best_run(world, who) && !commit(world, who) &&
        !deal_with_a_loser(world, who)) {
      return announce_last_round(world, who);
    }
    proceed(world, who);
  }
  world.changed = true;
}

}  // namespace naive
