#include <array>
#include <cmath>

#include "runtime/behavior/round.hpp"
#include "runtime/conditions/inputs.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view gatehouse = R"(
axes:
  hunger: {kind: need, range: [0, 100], rate: 5, bands: [
    {id: fed, range: [0, 50], mention: never}, {id: hungry, range: [50, 100], mention: never}]}
facts: {heard: {type: number}, fuel: {type: number}, up: {type: bool}, open: {type: bool}}
events: {hail: {params: {source: target, loud: bool}}}
actions: {answer: {params: {whom: target, line: text}, takes: 3s}, sit: {}}
objects: {bench: {tags: [comfort], run: [{do: sit}]}}
rules: {count: {event: crossing, steps: [{modify: {heard: 1}}]}}
verbs: {greet: {text: Greet them, script: greet}}
scripts:
  reply: {event: hail, priority: 5, finally: [{set: {hunger: 90}}], steps: [{do: {answer: {whom: source,
    line: Who goes there at this hour of the night with neither a lantern nor a friend?}}}]}
  greet: {steps: [{do: {answer: {whom: target, line: Hello}}}]}
  rest: {steps: [{use: comfort}]}
  chore: {steps: [{wait: 1h}]}
machines:
  legs:
    start: walking
    states: {walking: {exits: [{when: up, to: [flying]}]}, flying: {accept: fuel > 0}}
goals:
  post: {serves: {duty: 1}, when: open, by: "01:00", takes: 45m, script: chore}
  nap: {serves: {ease: 1}, when: open, takes: 30m, script: chore}
characters:
  guard: {rules: [count], scripts: [reply, greet, rest], machines: [legs], goals: [post, nap],
          values: {duty: need, ease: like}, verbs: [greet]}
)";

const std::array<Argument, 1> from_tom{{{"source", "tom"}}};

/// Its texts last until the next event is taken.
Action next_action(Game& game) {
  REQUIRE(advance(game.world, 0s).status == Status::ok);
  for (const Event& event : drain_events(game.world)) {
    if (event.type == EventType::action_started) return event.action;
  }
  FAIL("no action has started");
  return {};
}

/// When a rule on this condition first fires, and how many rounds it takes to get there.
std::pair<Time, int> first_firing(const std::string& when) {
  Game game(
      "axes: {hunger: {kind: need, range: [0, 100], rate: 5}}\n"
      "facts: {wet: {type: bool, default: true}}\ncues: {now: {}}\n"
      "rules: {watch: {steps: [{cue: now}], when: " +
      when +
      "}}\n"
      "characters: {c: {rules: [watch]}}");
  REQUIRE(set_fact(game.world, game.add("ann", "c"), "wet", false) == Status::ok);
  for (int rounds = 1; rounds < 1000; ++rounds) {
    REQUIRE(advance(game.world, detail::next_round_due(game.world) - now(game.world)).status ==
            Status::ok);
    if (const auto event = next_event(game.world)) return {event->time, rounds};
  }
  return {};
}

}  // namespace

TEST_CASE("a condition is looked at when its threshold is reached, and not before") {
  CHECK(first_firing("hunger >= 50") == std::pair<Time, int>(10h, 2));
  CHECK(first_firing("50 < hunger") == std::pair<Time, int>(10h + 1us, 2));
  CHECK(first_firing("hunger in 20..30") == std::pair<Time, int>(4h, 2));
  CHECK(first_firing("clock in 22:00..06:00 and clock > 12:00").first == 22h);
  CHECK(first_firing("since(wet) >= 90m") == std::pair<Time, int>(90min, 2));
  CHECK(first_firing("day == 3") == std::pair<Time, int>(48h, 3));
  CHECK(first_firing("hunger * 2 > 11, sample: 30m") == std::pair<Time, int>(90min, 4));
}

TEST_CASE("a remainder that wraps around more than once a second is sampled") {
  // Hunger is 0.0833 after a minute, and 0.1667 after two.
  CHECK(first_firing("hunger % 0.001 > 0.0006") == std::pair<Time, int>(2min, 3));
  CHECK(first_firing("hunger * 1000 % 1 > 0.6") == std::pair<Time, int>(2min, 3));
  CHECK(first_firing("hunger % 0.001 >= 0.0005, sample: 100ms") == std::pair<Time, int>(360ms, 2));
  CHECK(first_firing("hunger % 0.01 >= 0.005") == std::pair<Time, int>(3600ms, 2));
  CHECK(first_firing("since(wet) % 1ms > 0s or hunger >= 1") == std::pair<Time, int>(12min, 13));
}

TEST_CASE("an average waits for its `when`, and is not woken meanwhile") {
  const auto [time, rounds] = first_firing("hunger >= 50, average: 1s");
  CHECK(time > 10h);
  CHECK(time < 10h + 30s);
  // The spawn, a moment that is too early, the threshold, and the moment after it.
  CHECK(rounds == 4);
}

TEST_CASE("an action carries its arguments, and a late report on it is ignored") {
  Game game(gatehouse);
  const Character gus = game.add("gus", "guard");
  REQUIRE(send_event(game.world, gus, "hail", from_tom) == Status::ok);
  const Action action = next_action(game);
  CHECK(action.id == *find_action(game.catalog, "answer"));
  CHECK(action.takes == Time(3s));
  CHECK(action.arguments["whom"].text == "tom");
  CHECK(action.arguments.at(1).value.text.size() > WorldOptions().name_length);
  CHECK(disable_script(game.world, gus, "reply") == Status::ok);
  game.play(0s);
  CHECK(finish_action(game.world, action.handle) == Status::stale_action);
  CHECK(enable_script(game.world, gus, "reply") == Status::ok);
  CHECK(next_action(game).handle != action.handle);
}

TEST_CASE("a verb invokes its script, toward whom the character talks to") {
  Game game(gatehouse);
  const Character gus = game.add("gus", "guard");
  std::array<char, 128> room{};
  const auto reply = R"({"say":"Hi","action":{"verb":"greet","params":{}}})";
  REQUIRE(accept_reply(game.world, gus, reply, room, {.toward = "tom"}).status == Status::ok);
  CHECK(next_action(game).arguments["whom"].text == "tom");
}

TEST_CASE("behavior's calls refuse bad input, and change nothing") {
  Game game(gatehouse, {.characters = 2, .names = 0, .objects = 1, .messages = 1});
  World& world = game.world;
  const Character gus = game.add("gus", "guard");
  const Character plain = game.add("plain");
  REQUIRE(place_object(world, "bench1", "bench", {}) == Status::ok);
  game.play(0s);
  const auto before = game.memory;
  const std::array<std::string_view, 1> swimming{"swimming"};
  CHECK(send_event(world, gus, "howl") == Status::unknown_event);
  CHECK(send_event(world, gus, "hail", std::array{Argument{"whom", "x"}}) == Status::bad_params);
  CHECK(send_event(world, gus, "hail", std::array{Argument{"loud", 1}}) == Status::wrong_type);
  CHECK(send_event(world, gus, "hail", from_tom) == Status::names_full);
  CHECK(send_event(world, {}, "hail") == Status::stale_character);
  CHECK(invoke_script(world, plain, "rest") == Status::unknown_script);
  CHECK(propose_states(world, gus, "legs", swimming) == Status::unknown_state);
  CHECK(state_of(world, plain, "legs").status() == Status::unknown_machine);
  CHECK(place_object(world, "bench2", "bench", {}) == Status::objects_full);
  CHECK(place_object(world, "gus", "bench", {}) == Status::duplicate_id);
  CHECK(place_object(world, "x", "sofa", {}) == Status::unknown_object);
  CHECK(remove_object(world, "gus") == Status::unknown_object);
  CHECK(set_position(world, "gus", {NAN, 0, 0}) == Status::not_finite);
  CHECK(set_position(world, "well", {}) == Status::names_full);
  CHECK(clear_position(world, "bench1") == Status::bad_target);
  CHECK(game.memory == before);

  REQUIRE(invoke_script(world, gus, "rest") == Status::ok);
  CHECK(send_event(world, gus, "hail") == Status::messages_full);
  CHECK(set(world, gus, "hunger", 80) == Status::messages_full);
  CHECK(game.reload(game.blob) == Status::ok);
  CHECK(next_action(game).object == "bench1");
}

TEST_CASE("every crossing of a crowd is heard, however few messages fit") {
  Game game(gatehouse, {.events = 3, .messages = 2});
  for (int each = 0; each < 20; ++each) game.add(std::to_string(each), "guard");
  game.play(11h);
  for (auto who = next_character(game.world); who; who = next_character(game.world, who)) {
    CHECK(fact_of(game.world, *who, "heard")->number == 1);
  }
}

TEST_CASE("removing a character waits for room for an event, and then loses none") {
  Game game(gatehouse, {.events = 1});
  const Character gus = game.add("gus", "guard");
  REQUIRE(send_event(game.world, gus, "hail", from_tom) == Status::ok);
  game.play(0s);
  REQUIRE(set(game.world, game.add("other"), "hunger", 80) == Status::ok);
  CHECK(remove(game.world, gus) == Status::events_full);
  game.drain();
  CHECK(remove(game.world, gus) == Status::ok);
  std::vector<EventType> types;
  for (const Event& event : drain_events(game.world)) types.push_back(event.type);
  CHECK(types == std::vector{EventType::action_cancelled, EventType::crossing, EventType::script});
}

TEST_CASE("explain gives the agenda, refused candidates, and each goal's worth and cost") {
  Game game(gatehouse);
  const Character gus = game.add("gus", "guard");
  REQUIRE(set_fact(game.world, gus, "up", true) == Status::ok);
  REQUIRE(set_fact(game.world, gus, "open", true) == Status::ok);
  game.play(1min);
  REQUIRE(send_event(game.world, gus, "hail", from_tom) == Status::ok);
  game.play(0s);
  std::vector<Reason> reasons(*explain(game.world, gus, {}));
  REQUIRE(explain(game.world, gus, reasons));
  std::string told;
  for (const Reason& each : reasons)
    told += std::string(each.name) + ":" + name(each.standing) + " ";
  CHECK(told ==
        "reply:current greet:idle rest:idle chore:paused walking:current flying:not_accepted "
        "post:current nap:waiting ");
  CHECK(reasons.back().worth == 1);
  CHECK(reasons.back().cost == 4);
}

TEST_CASE("rules that flip a rate at one threshold do not hang advance") {
  Game game(R"(
axes: {x: {kind: need, range: [0, 10], rate: 9, rates: [{when: down, rate: -9}]}}
facts: {down: {type: bool}}
rules:
  fall: {when: x > 5, steps: [{set: {down: true}}]}
  rise: {when: x < 5, steps: [{set: {down: false}}]}
characters: {c: {rules: [fall, rise]}})");
  game.add("ann", "c");
  REQUIRE(advance(game.world, 24h).status == Status::ok);
  const auto event = next_event(game.world);
  REQUIRE((event && event->type == EventType::notice));
  CHECK(event->notice.kind == Notice::Kind::runaway);
}

TEST_CASE("messages that go round together or multiply are still a runaway") {
  for (const char* echo : {
           "rules: {r: {event: e, steps: [{send: e}]}}\nscripts: {s: {steps: [{wait: 1s}]}}",
           "rules: {r: {event: e, steps: [{send: e}, {send: e}]}}\n"
           "scripts: {s: {steps: [{wait: 1s}]}}",
           "rules: {r: {every: 1d, steps: [{send: e}]}}\nscripts: {s: {when: true, steps: "
           "[{await: e}, {send: e}, {repeat: [{await: e}, {send: e}, {await: e}, {send: e}]}]}}",
       }) {
    Game game(std::string(echo) + "\nevents: {e: {}}\ncharacters: {c: {rules: [r], scripts: [s]}}",
              {.events = 2000});
    const Character ann = game.add("ann", "c");
    game.play(0s);
    for (int sent = 0; sent < 4; ++sent) REQUIRE(send_event(game.world, ann, "e") == Status::ok);
    REQUIRE(advance(game.world, 1s).status == Status::ok);
    int runaways = 0;
    while (const auto event = next_event(game.world))
      runaways += event->type == EventType::notice && event->notice.kind == Notice::Kind::runaway;
    CHECK(runaways == 1);
  }
}

TEST_CASE("a reload onto a catalog with no behavior cancels each live action, or is refused") {
  Game game(gatehouse, {.events = 3});
  const auto plain = blob_of("characters: {guard: {}}");
  const auto hail = [&](Character who) {
    game.play(0s);
    REQUIRE(send_event(game.world, who, "hail", from_tom) == Status::ok);
    const ActionHandle handle = next_action(game).handle;
    game.play(0s);
    return handle;
  };
  const ActionHandle first = hail(game.add("gus", "guard"));
  const ActionHandle second = hail(game.add("hal", "guard"));
  const ActionHandle third = hail(game.add("ida", "guard"));
  CHECK(game.reload(plain) == Status::events_full);

  REQUIRE(finish_action(game.world, first) == Status::ok);
  game.play(0s);
  REQUIRE(game.reload(plain) == Status::ok);
  std::vector<ActionHandle> cancelled;
  for (const Event& event : drain_events(game.world)) {
    if (event.type == EventType::action_cancelled) cancelled.push_back(event.action.handle);
  }
  CHECK(cancelled == std::vector{second, third});
  CHECK(finish_action(game.world, second) == Status::stale_action);
}

TEST_CASE("the inputs keep the bits that saves hold") {
  using detail::Input;
  CHECK(detail::fact_bit(10, false) == 1U << 10U);
  CHECK(detail::fact_bit(11, false) == 1U);
  CHECK(detail::fact_bit(4, true) == 1U << 16U);
  CHECK(detail::fact_bit(5, true) == 1U << 12U);
  CHECK(detail::axis_bit(8) == 1U << 26U);
  CHECK(detail::axis_bit(9) == 1U << 18U);
  CHECK(detail::every_axis_bit == 0x1FFU << 18U);
  CHECK(bit_of(Input::undeclared_places) == 1U << 11U);
  CHECK(bit_of(Input::vacancy) == 1U << 17U);
  CHECK(bit_of(Input::eligibility) == 1U << 27U);
  CHECK(bit_of(Input::message) == 1U << 28U);
  CHECK(bit_of(Input::states) == 1U << 29U);
  CHECK(bit_of(Input::places) == 1U << 30U);
  CHECK(bit_of(Input::time) == 1U << 31U);
}

}  // namespace mien::test
