#include <algorithm>
#include <utility>

#include "tests/naive/world.hpp"

namespace naive {
namespace {

void play_round(World& world) {
  const std::vector<Message> messages = std::exchange(world.messages, {});
  for (Character& who : world.characters) who.unsettled = false;
  for (Character& who : world.characters) choose_rates(world, who);
  for (const Message& message : messages) run_rules(world, *message.to, &message);
  for (Character& who : world.characters) run_rules(world, who, nullptr);
  for (const Message& message : messages) run_machines(world, *message.to, &message);
  for (Character& who : world.characters) run_machines(world, who, nullptr);
  for (const Message& message : messages) open_goals(world, message);
  for (Character& who : world.characters) choose_goal(world, who);
  fill_roles(world);
  for (const Message& message : messages) offer(world, message);
  for (Character& who : world.characters) run_agenda(world, who);
}

void play_instant(World& world) {
  for (Character& who : world.characters) {
    for (const auto& [axis, drift] : who.axes) note_crossing(world, who, axis);
  }
  do {
    world.changed = false;
    play_round(world);
  } while (world.changed || !world.messages.empty());
}

/// All lengths and thresholds are whole minutes. So nothing can change but a whole number of minutes
/// from some time that the world remembers, or one microsecond later, when a `>` turns true.
Time next_instant(const World& world) {
  Time next = never;
  const auto from = [&](Time time) {
    if (time == never) return;
    const Time past = ((world.now - time) % minute + minute) % minute;
    next = std::min(next, world.now + (past == 0 ? 1 : minute - past));
  };
  from(0);
  for (const auto& [fact, time] : world.facts.last_true) from(time);
  for (const Character& who : world.characters) {
    for (const auto& [fact, time] : who.facts.last_true) from(time);
    for (const auto& [object, time] : who.passed_over) from(time);
    for (const auto& [name, watch] : who.rules) from(watch.period_ends);
    for (const auto& [name, drift] : who.axes) {
      from(drift.time - drift.units);
      from(drift.time + drift.units);
    }
    for (const auto& [name, pursuit] : who.goals) {
      for (const Time time : {pursuit.rests_until, pursuit.opens_again, pursuit.spent}) from(time);
    }
    for (const auto& [name, run] : who.scripts) {
      from(run.watch.period_ends);
      from(run.patience_ends);
      for (const Frame& frame : run.frames) {
        from(frame.ends);
        from(frame.times_out);
      }
    }
  }
  return next;
}

}  // namespace

void count_activation(Character& who) {
  if (++who.activations > 256) throw Runaway{};
}

void advance(World& world, Time step) {
  const Time end = world.now + step;
  for (play_instant(world); world.now < end; play_instant(world)) {
    const Time next = std::min(end, next_instant(world));
    for (Character& who : world.characters) {
      who.activations = 0;
      if (who.running != nullptr && !who.running->goal.empty()) {
        who.goals.at(who.running->goal).spent += next - world.now;
      }
    }
    world.now = next;
  }
}

}  // namespace naive
