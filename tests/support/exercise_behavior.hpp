#pragma once

#include <array>

#include "mien/mien.hpp"
#include "runtime/behavior/program.hpp"
#include "runtime/behavior/round.hpp"

namespace mien::test {

/// Runs one instant, and ends most actions that start in it. False if an event is out of order.
inline bool exercise_instant(World& world, Time step) {
  std::array<ActionHandle, 8> started{};
  bool sound = true;
  Progress progress{.remaining = step};
  do {
    progress = advance(world, progress.remaining);
    for (const Event& event : drain_events(world)) {
      sound = sound && event.time <= now(world);
      if (event.type != EventType::action_started) continue;
      started[event.who.index % started.size()] = event.action.handle;
      sound = sound && event.action.arguments["no such name"] == Value();
    }
  } while (progress.status == Status::events_full);
  for (const ActionHandle& action : started) {
    if (action.serial % 5 == 0) continue;
    (void)finish_action(world, action, action.serial % 3 == 0 ? Outcome::failed : Outcome::done);
  }
  return sound;
}

/// Places objects, sends events and invokes scripts, for a world whose catalog has behavior. It
/// goes from one due time to the next, since a catalog may have something due every microsecond.
/// It allocates nothing.
inline bool exercise_behavior(World& world) {
  const detail::Program program(world.catalog());
  constexpr std::array<std::string_view, 2> things{"thing 1", "thing 2"};
  std::array<Reason, 8> reasons;
  bool sound = true;
  for (std::uint32_t turn = 0; turn < 24; ++turn) {
    if (turn % 4 == 0 && !program.objects.empty()) {
      const std::string_view id = things[turn / 4 % 2];
      (void)remove_object(world, id);
      const auto& kind = program.objects[turn / 4 % program.objects.size()];
      (void)place_object(world, id, program.texts[kind.name()], {1, 0, 2},
                         turn % 8 == 0 ? "an owner" : "");
    }
    if (turn % 6 == 1) (void)send_event_around(world, {1, 0, 2}, 5, EventId{turn / 6});
    for (auto who = next_character(world); who; who = next_character(world, who)) {
      if (turn % 2 == 0) (void)send_event(world, *who, EventId{turn / 2});
      if (turn % 3 == 0) (void)invoke_script(world, *who, ScriptId{turn / 3});
      sound = sound && explain(world, *who, reasons) && activity_of(world, *who);
    }
    sound = exercise_instant(world, Time::zero()) && sound;
    const Time wait = detail::next_round_due(world) - now(world);
    sound = exercise_instant(world, wait < std::chrono::hours(48) ? wait : Time(1)) && sound;
  }
  return sound;
}

}  // namespace mien::test
