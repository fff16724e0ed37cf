#include <algorithm>
#include <utility>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

void play_round(World& world) {
  const std::vector<Message> messages = std::exchange(world.messages, {});
  if (messages.size() > 1024) throw Flood{};
  for (Character& who : world.characters) {
    who.unsettled = who.polled = who.script_stopped = false;
    who.hearing_from = 0;
  }
  for (Character& who : world.characters) {
    hold_thoughts(world, who);
    if (choose_rates(world, who)) hold_thoughts(world, who);
  }
  for (const Message& message : messages) run_rules(world, *message.to, &message);
  for (Character& who : world.characters) run_rules(world, who, nullptr);
  for (const Message& message : messages) run_machines(world, *message.to, &message);
  for (Character& who : world.characters) run_machines(world, who, nullptr);
  for (const Message& message : messages) offer_to_goals(world, message);
  for (Character& who : world.characters) choose_goal(world, who);
  fill_roles(world);
  for (const Message& message : messages) offer_to_agenda(world, message);
  for (Character& who : world.characters) run_agenda(world, who);
}

void play_instant(World& world) {
  for (Character& who : world.characters) {
    for (const auto& [axis, drift] : who.axes) note_crossing(world, who, axis);
  }
  for (Character& who : world.characters) end_thoughts(world, who);
  int rounds = 0;
  do {
    if (++rounds > 10'000) throw Endless{};
    world.changed = false;
    play_round(world);
  } while (world.changed);
}

/// All lengths and thresholds are whole minutes. So nothing can change but a whole number of
/// minutes from some time that the world remembers, or one microsecond later, when a `>` turns
/// true.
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
    for (const Copy& copy : who.thoughts) from(copy.ends);
    for (const auto& [name, watch] : who.rules) from(watch.period_ends);
    for (const auto& [name, drift] : who.axes) {
      from(drift.time - drift.units);
      from(drift.time + drift.units);
      for (const auto& [other, resting] : who.axes) {
        from(drift.time + (drift.units - resting.units));
        from(drift.time - (drift.units - resting.units));
      }
    }
    for (const auto& [name, pursuit] : who.goals) {
      from(pursuit.rests_until);
      if (who.goal_script != who.running) from(pursuit.time_spent);
    }
    for (const auto& [name, run] : who.scripts) {
      from(run.watch.period_ends);
      from(run.watch.cooldown_ends);
      from(run.patience_ends);
      for (const Frame& frame : run.frames) {
        from(frame.wait_ends);
        from(frame.times_out);
      }
    }
  }
  return next;
}

void renew_allowance(const World& world, Character& who) {
  if (world.now - who.first_activation < 1000 || who.activations > 256) return;
  who.first_activation = world.now;
  who.activations = 0;
}

}  // namespace

void note_hearing(World& world, Character& who) {
  renew_allowance(world, who);
  if (who.hearing_from == 0) who.hearing_from = who.activations + 1;
  if (who.hearing_from < 128) who.activations = std::min(who.activations, who.hearing_from);
}

void count_activation(World& world, Character& who) {
  renew_allowance(world, who);
  if (++who.activations > 256) world.runaways.insert(who.id);
  if (who.activations > 600) throw Endless{};
}

void advance(World& world, Time step) {
  const Time end = world.now + step;
  for (play_instant(world); world.now < end; play_instant(world)) {
    const Time next = std::min(end, next_instant(world));
    for (Character& who : world.characters) {
      if (who.running != nullptr && who.running == who.goal_script) {
        who.goals.at(who.acting).time_spent += next - world.now;
      }
    }
    world.now = next;
  }
}

}  // namespace naive
