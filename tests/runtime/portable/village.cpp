#include "tests/runtime/portable/village.hpp"

#include <algorithm>
#include <cmath>

#include "tests/runtime/portable/check.hpp"

namespace mien::portable {
namespace {

using namespace std::chrono_literals;

WorldOptions options_for(std::uint32_t villagers, std::uint64_t seed) {
  return {.characters = villagers,
          .pairs = villagers * 6,
          .names = villagers + 32,
          .rates = villagers,
          .events = 128,
          .kept_bytes = villagers * 32,
          .objects = villagers,
          .messages = villagers + 16,
          .start = 5h,
          .seed = seed};
}

Character arrive(Village& village, std::size_t number) {
  const std::string id = "villager " + std::to_string(village.ledger.arrivals++);
  const Character who = TAKE(spawn(village.world, id, cast[number % cast.size()]));
  OK(set_position(village.world, id, village.ledger.dice.point()));
  return who;
}

/// Walks go straight, at a meter a second.
void begin(Village& village, const Event& event) {
  const Action& action = event.action;
  Chore chore{event.time, village.ledger.starts++, action.handle};
  if (action.id == go_to) {
    const Point from =
        position_of(village.world, id_of(village.world, event.who)).value_or(Point{});
    const Value point = action.arguments["point"];
    const Point to = point.kind == Value::Kind::point ? point.point : from;
    const double meters =
        std::sqrt((to.x - from.x) * (to.x - from.x) + (to.z - from.z) * (to.z - from.z));
    chore.due += Time(static_cast<Time::rep>(meters * 1e6));
    chore.arrival = to;
  } else if (action.takes) {
    chore.due += *action.takes;
  } else {
    return;
  }
  village.ledger.chores.push(chore);
}

void finish(Village& village, const Chore& chore) {
  const Status status = finish_action(village.world, chore.handle);
  if (status == Status::stale_action || status == Status::stale_character) return;
  OK(status);
  if (chore.arrival) {
    OK(set_position(village.world, std::string(id_of(village.world, chore.handle.who)),
                    *chore.arrival));
  }
}

void digest_event(const Event& event, Digest& digest) {
  digest.add(event.type, event.time, event.who.index);
  switch (event.type) {
    case EventType::crossing:
      return digest.add(event.crossing.axis.index, event.crossing.to.position,
                        event.crossing.target, event.crossing.reason);
    case EventType::restored:
      return digest.add(event.restored.kept_names);
    case EventType::action_started:
    case EventType::action_cancelled:
      return digest.add(event.action.name, event.action.object, event.action.arguments);
    case EventType::script:
      return digest.add(event.script.kind, event.script.name, event.script.goal);
    case EventType::transition:
      return digest.add(event.transition.machine, event.transition.to);
    case EventType::cue:
      return digest.add(event.cue.name, event.cue.arguments);
    case EventType::line:
      return digest.add(event.line.id, event.line.to, event.line.text);
    case EventType::notice:
      // A step that is refused has run out of room.
      OK(event.notice.status);
      return digest.add(event.notice.kind, event.notice.source);
  }
}

}  // namespace

Village::Village(const Catalog& catalog, std::uint32_t villagers, std::uint64_t seed)
    : options(options_for(villagers, seed)),
      memory(TAKE(World::bytes_needed(catalog, options))),
      world(TAKE(World::create(catalog, options, memory))),
      ledger{.dice = {seed}} {}

std::string furniture_id(std::size_t number) {
  return "thing " + std::to_string(number);
}

void place_furniture(Village& village, std::size_t number) {
  OK(place_object(village.world, furniture_id(number), furniture[number % furniture.size()],
                  village.ledger.dice.point()));
}

void settle(Village& village) {
  for (const std::string_view place : places) {
    OK(set_position(village.world, place, village.ledger.dice.point()));
  }
  for (std::size_t number = 0; number < village.options.characters; ++number) {
    village.ledger.villagers.push_back(arrive(village, number));
    place_furniture(village, number);
  }
}

void abandon(Village& village) {
  for (std::size_t number = 0; number < village.options.characters; ++number) {
    OK(remove(village.world, village.ledger.villagers[number]));
    OK(remove_object(village.world, furniture_id(number)));
    take_events(village);
  }
  village.ledger.villagers.clear();
  for (const std::string_view place : places) OK(clear_position(village.world, place));
  play(village, 0s);
}

void replace_villager(Village& village, std::size_t number) {
  Character& who = village.ledger.villagers[number];
  OK(remove(village.world, who));
  take_events(village);
  who = arrive(village, number);
}

void take_events(Village& village) {
  for (const Event& event : drain_events(village.world)) {
    ++village.ledger.events.at(static_cast<std::size_t>(event.type));
    digest_event(event, village.ledger.digest);
    if (event.type == EventType::action_started) begin(village, event);
  }
}

void play(Village& village, Time length, Time slice) {
  auto& chores = village.ledger.chores;
  const Time end = now(village.world) + length;
  for (;;) {
    const Time until = chores.empty() ? end : std::min(end, chores.top().due);
    const Time step = std::clamp(until - now(village.world), Time(0), slice);
    const Progress progress = advance(village.world, step, {.stop_at_action = true});
    take_events(village);
    if (progress.status == Status::events_full) continue;
    OK(progress.status);
    const auto is_due = [&] { return !chores.empty() && chores.top().due <= progress.reached; };
    if (progress.reached == end && !is_due()) return;
    for (; is_due(); chores.pop()) finish(village, chores.top());
  }
}

void reload_on(Village& village, const Catalog& catalog) {
  std::vector<std::byte> memory(TAKE(bytes_needed_to_reload(village.world, catalog)));
  village.world = TAKE(reload(village.world, catalog, memory));
  village.memory = std::move(memory);
  play(village, 0s);
}

void save_and_load(Village& village) {
  std::vector<char> buffer(export_world(village.world, {}).size);
  const Written save = export_world(village.world, buffer);
  OK(save.status);
  village.ledger.digest.add(save.text);
  OK(import_world(village.world, save.text));
  play(village, 0s);
}

}  // namespace mien::portable
