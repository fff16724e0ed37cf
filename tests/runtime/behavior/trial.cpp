#include "tests/runtime/behavior/trial.hpp"

#include <array>
#include <stdexcept>

#include "runtime/behavior/storage.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

constexpr std::array<std::string_view, 3> people{"ann", "bob", "cyd"};
constexpr std::array<std::string_view, 2> furniture{"bench", "table"};
constexpr WorldOptions trial_limits{.characters = 3, .names = 2, .objects = 2, .messages = 12};

void promise(bool kept, const char* what) {
  if (!kept) throw std::logic_error(what);
}

WorldOptions with_events(std::uint32_t events) {
  WorldOptions options = trial_limits;
  options.events = events;
  return options;
}

}  // namespace

Trial::Trial(const std::vector<std::byte>& blob, std::uint32_t seed, std::uint32_t events,
             Time longest_step)
    : game(blob, with_events(events)), random_(seed), longest_step_(longest_step) {
  for (std::size_t each = 0; each < people.size(); ++each) {
    const Character who = game.add(people[each], "c");
    promise(set_fact(game.world, who, "friend", people[(each + 1) % 3]) == Status::ok, "set up");
  }
  for (const std::string_view kind : furniture) {
    promise(place_object(game.world, kind, kind, {1, 0, 0}) == Status::ok, "set up");
  }
}

void Trial::make_a_call() {
  World& world = game.world;
  const std::string_view id = people[random_() % 3];
  const std::string_view thing = furniture[random_() % 2];
  const Character who = *find_character(world, id);
  const bool flag = random_() % 2 == 0;
  const std::array<Argument, 1> source{{{"source", flag ? "a stranger" : "ann"}}};
  const std::array<std::string_view, 2> states{"q", "p"};
  Status status = Status::ok;
  switch (random_() % 12) {
    case 0:
      status = set_fact(world, who, "a", flag);
      break;
    case 1:
      status = set_fact(world, who, "b", flag);
      break;
    case 2:
      status = set_fact(world, "w", flag);
      break;
    case 3:
      status = set(world, who, "hunger", flag ? 0 : 7);
      break;
    case 4:
      status = send_event(world, who, "ping");
      break;
    case 5:
      status = send_event(world, who, "poke", source);
      break;
    case 6:
      status = invoke_script(world, who, flag ? "s0" : "s2");
      break;
    case 7:
      status = flag ? disable_script(world, who, "s1") : enable_script(world, who, "s1");
      break;
    case 8:
      status = set_position(world, id, {flag ? 0.0 : 5.0, 0, 0});
      break;
    case 9:
      status = propose_states(world, who, "m", states);
      break;
    case 10:
      status = position_of(world, thing) ? remove_object(world, thing)
                                         : place_object(world, thing, thing, {2, 0, 0});
      break;
    default:
      status = remove(world, who);
      take_events();
      promise(set_fact(world, game.add(id, "c"), "friend", "bob") == Status::ok, "respawn");
  }
  log.emplace_back(name(status));
  take_events();
}

void Trial::take(const Event& event) {
  const std::uint32_t who = event.who.index;
  std::string line = std::to_string(event.time.count()) + " " + std::to_string(who) + " ";
  if (event.type == EventType::action_started) {
    const Time takes = event.action.id == go_to ? 3s * (event.action.handle.serial % 4 + 1)
                                                : event.action.takes.value_or(1000h);
    promise(live_.insert({who, {event.action.handle, event.time + takes}}).second,
            "one live action");
    line += "does " + std::string(event.action.name) + " " + std::string(event.action.object);
  } else if (event.type == EventType::action_cancelled) {
    promise(live_.contains(who) && live_[who].handle == event.action.handle, "one end");
    live_.erase(who);
    line += "cancels";
  } else if (event.type == EventType::cue) {
    const std::pair run(who, event.cue.arguments["which"].number);
    const bool fits =
        event.cue.name == "began" ? under_way_.insert(run).second : under_way_.erase(run) == 1;
    promise(fits || !checks_finally, "finally runs once for each run");
    line += event.cue.name;
  } else if (event.type == EventType::script) {
    line +=
        std::string(event.script.name) + " " + std::to_string(static_cast<int>(event.script.kind));
  } else if (event.type == EventType::transition) {
    line += event.transition.to;
  } else if (event.type == EventType::notice) {
    line += event.notice.kind == Notice::Kind::runaway ? "runaway" : "notice";
  }
  log.push_back(std::move(line));
}

void Trial::take_events() {
  for (const Event& event : drain_events(game.world)) take(event);
}

void Trial::finish_what_is_due() {
  for (auto live = live_.begin(); live != live_.end();) {
    const auto [handle, ends] = live->second;
    if (ends > now(game.world)) {
      ++live;
      continue;
    }
    const Outcome outcome = handle.serial % 7 == 0 ? Outcome::failed : Outcome::done;
    promise(finish_action(game.world, handle, outcome) == Status::ok, "a live action can end");
    promise(finish_action(game.world, handle) == Status::stale_action, "and only once");
    live = live_.erase(live);
  }
}

void Trial::check_claims() const {
  std::map<std::string_view, int> users;
  for (auto who = next_character(game.world); who; who = next_character(game.world, who)) {
    const Activity activity = *activity_of(game.world, *who);
    ++users[activity.object];
    promise(live_.contains(who->index) == !activity.action.empty(), "the game knows what is live");
  }
  promise(users["bench"] <= 1 && users["table"] <= 2, "no slot is overbooked");
}

void Trial::pass(Time length) {
  World& world = game.world;
  const Time end = now(world) + length;
  // The first step is zero, and so is the one after an action has been finished.
  for (Time step{};;) {
    Progress progress{.remaining = step};
    do {
      progress = advance(world, progress.remaining, {.stop_at_action = true});
      take_events();
    } while (progress.status == Status::events_full);
    check_claims();
    Time next = std::min(end, now(world) + longest_step_);
    const std::size_t before = live_.size();
    finish_what_is_due();
    for (const auto& [who, live] : live_) next = std::min(next, live.ends);
    step = live_.size() < before ? Time::zero() : next - now(world);
    if (now(world) == end && live_.size() == before) return;
  }
}

void Trial::play(int calls) {
  for (; calls > 0; --calls) {
    make_a_call();
    pass(1s * (random_() % 30));
  }
}

void Trial::wind_up() {
  World& world = game.world;
  for (const std::string_view id : people) {
    promise(remove(world, *find_character(world, id)) == Status::ok, "removal");
    take_events();
  }
  pass(1s);
  promise(live_.empty(), "every action has ended");
  promise(under_way_.empty() || !checks_finally, "every finally has run");
  const detail::ObjectIndex& objects = detail::behavior_storage(world).objects;
  for (std::uint32_t index = 0; index < objects.extent(); ++index) {
    const detail::PlacedObject& object = objects[detail::Link(index)];
    promise(!object.name || (!object.users && object.free_slots == object.kind + 1),
            "no claim is left");
  }
  for (const std::string_view thing : furniture) (void)remove_object(world, thing);
  promise(detail::core(world).names.room() ==
              trial_limits.characters + trial_limits.names + trial_limits.objects,
          "no name is left held");
}

}  // namespace mien::test
