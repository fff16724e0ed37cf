#include <fmt/format.h>

#include <cmath>
#include <map>
#include <random>

#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

/// The work of one frame, whose events are dropped.
std::uint64_t work_of_frame(Game& game) {
  const Progress progress = advance(game.world, 1s);
  REQUIRE(progress.status == Status::ok);
  game.drain();
  return progress.work;
}

std::vector<Character> add_many(Game& game, std::uint32_t count, const std::string& kind) {
  std::vector<Character> added;
  for (std::uint32_t number = 0; number < count; ++number)
    added.push_back(game.add(fmt::format("{}{}", kind, number), kind));
  return added;
}

/// A condition on distances, and the same in C++.
struct Closeness {
  const char* condition;
  bool (*holds)(double to_player, double to_pal, double pal_to_player, double limit);
};

constexpr std::array<Closeness, 7> closenesses{{
    {"distance(player) < 5", [](double a, double, double, double) { return a < 5; }},
    {"distance(player) >= 8", [](double a, double, double, double) { return a >= 8; }},
    {"limit > distance(pal)", [](double, double b, double, double limit) { return limit > b; }},
    {"distance(player) in 3..9", [](double a, double, double, double) { return a >= 3 && a < 9; }},
    {"distance(pal) < distance(player)", [](double a, double b, double, double) { return b < a; }},
    {"distance(pal) * 2 < 9", [](double, double b, double, double) { return b * 2 < 9; }},
    {"pal.distance(player) < 6", [](double, double, double c, double) { return c < 6; }},
}};

/// A machine follows each of these conditions.
std::string catalog_of(std::span<const std::size_t> chosen) {
  std::string machines;
  std::string listed;
  for (const std::size_t each : chosen) {
    machines += fmt::format(
        "  m{0}: {{start: out, states: {{out: {{exits: [{{when: '{1}', to: inside}}]}},"
        " inside: {{exits: [{{when: 'not ({1})', to: out}}]}}}}}}\n",
        each, closenesses.at(each).condition);
    listed += fmt::format("m{}, ", each);
  }
  return fmt::format(
      "facts: {{pal: target, limit: number}}\ncharacters: {{c: {{machines: [{}]}}}}\nmachines:\n{}",
      listed, machines);
}

double meters_between(const Point& a, const Point& b) {
  return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

constexpr const char* watchers = R"(
facts: {raining: {type: bool, scope: world}, wet: bool, near: bool}
rules:
  soak: {when: raining, steps: [{set: {wet: true}}]}
  greet: {when: distance(player) < 3, steps: [{set: {near: true}}]}
characters: {farmer: {rules: [soak]}, greeter: {rules: [greet]}}
)";

constexpr const char* arrests = R"(
events: {brawl: {}}
goals:
  arrest:
    event: brawl
    serves: {order: 1}
    roles: {escort: {script: escort, who: guard}, jailer: {script: lock, who: constable}}
scripts:
  escort: {params: {jailer: target}, steps: [{do: {bring: {to: jailer}}}]}
  lock: {steps: [{wait: 1h}]}
actions: {bring: {params: {to: target}}}
characters:
  guard: {values: {order: need}, goals: [arrest]}
  constable: {values: {order: need}, goals: [arrest]}
)";

}  // namespace

TEST_CASE("a condition on distances is never late, however its ends move") {
  const auto seed = GENERATE(range(0U, 40U));
  CAPTURE(seed);
  std::mt19937 random(seed);
  std::vector<std::size_t> chosen;
  for (std::size_t each = 0; each < closenesses.size(); ++each) {
    if (each == seed % closenesses.size() || random() % 3 == 0) chosen.push_back(each);
  }
  Game game(catalog_of(chosen));
  const std::vector<Character> cast = add_many(game, 6, "c");
  // The last is the player's.
  std::array<Point, 7> places{};
  std::array<std::size_t, 6> pals{};
  std::array<double, 6> limits{};
  std::uniform_real_distribution<double> about(-1, 1);

  const auto move = [&](std::size_t who, const Point& to) {
    places.at(who) = to;
    REQUIRE((who < cast.size() ? set_position(game.world, cast[who], to)
                               : set_position(game.world, "player", to)) == Status::ok);
  };
  const auto befriend = [&](std::size_t who) {
    pals.at(who) = (who + 1 + random() % 5) % 6;
    limits.at(who) = 6 + 5 * about(random);
    REQUIRE(set_fact(game.world, cast[who], "pal", fmt::format("c{}", pals.at(who))) == Status::ok);
    REQUIRE(set_fact(game.world, cast[who], "limit", limits.at(who)) == Status::ok);
  };
  const auto stir = [&] {
    const std::size_t who = random() % places.size();
    const Point at = places.at(who);
    const auto roll = random() % 40;
    if (roll == 0) befriend(who % 6);
    // A leap there and back leaves a count of meters in which a step could be lost.
    if (roll == 1) move(who, {9e14, 0, 0});
    const double stride = roll < 5 ? 6 : 0.7;
    move(who, {at.x * 0.98 + stride * about(random), 0, at.z * 0.98 + stride * about(random)});
  };
  for (std::size_t who = 0; who < places.size(); ++who)
    move(who, {8 * about(random), 0, 8 * about(random)});
  for (std::size_t who = 0; who < cast.size(); ++who) befriend(who);

  std::string late;
  for (int frame = 0; frame < 150; ++frame) {
    for (int each = 0; each < 4; ++each) stir();
    // Moves come in the middle of rounds too.
    for (int left = 6; advance(game.world, 0s, {.budget = left > 0 ? 1 + seed % 9 : 0}).status ==
                       Status::budget_spent;
         --left) {
      stir();
    }
    game.drain();
    for (std::size_t who = 0; who < cast.size(); ++who) {
      const Point& pal = places.at(pals.at(who));
      for (const std::size_t each : chosen) {
        const bool holds = closenesses.at(each).holds(
            meters_between(places.at(who), places.back()), meters_between(places.at(who), pal),
            meters_between(pal, places.back()), limits.at(who));
        if (*state_of(game.world, cast[who], fmt::format("m{}", each)) !=
            (holds ? "inside" : "out"))
          late +=
              fmt::format("{} of c{} in frame {}; ", closenesses.at(each).condition, who, frame);
      }
    }
  }
  CHECK(late.empty());
}

TEST_CASE("a move or a world fact costs no work for those whom it does not concern") {
  Game game(watchers, {.characters = 501});
  const Character farmer = game.add("tobin", "farmer");
  const std::vector<Character> greeters = add_many(game, 500, "greeter");
  for (const Character who : greeters) {
    REQUIRE(set_position(game.world, who, {10.0 * who.index, 0, 0}) == Status::ok);
  }
  REQUIRE(set_position(game.world, "player", {0, 0, 0}) == Status::ok);
  CHECK(work_of_frame(game) > 500);

  REQUIRE(set_position(game.world, "player", {6, 0, 0}) == Status::ok);
  REQUIRE(set_position(game.world, greeters[9], {50, 0, 0}) == Status::ok);
  CHECK(work_of_frame(game) == 0);

  REQUIRE(set_position(game.world, "player", {8, 0, 0}) == Status::ok);
  CHECK(work_of_frame(game) < 60);
  CHECK(fact_of(game.world, greeters[0], "near")->boolean);

  REQUIRE(set_fact(game.world, "raining", true) == Status::ok);
  CHECK(work_of_frame(game) < 60);
  CHECK(fact_of(game.world, farmer, "wet")->boolean);
}

TEST_CASE("a distance follows a target that loses its position and gets one again") {
  Game game(watchers);
  const Character ann = game.add("ann", "greeter");
  REQUIRE(set_position(game.world, "player", {100, 0, 0}) == Status::ok);
  game.play(1s);
  REQUIRE(clear_position(game.world, "player") == Status::ok);
  game.play(1s);
  CHECK_FALSE(fact_of(game.world, ann, "near")->boolean);
  REQUIRE(set_position(game.world, "player", {}) == Status::ok);
  game.play(1s);
  CHECK(fact_of(game.world, ann, "near")->boolean);
}

TEST_CASE("an object that was not reached is passed over, however many calls lead to its use") {
  const int calls = GENERATE(0, 1, 2, 3);
  CAPTURE(calls);
  std::string scripts = "  s0: {steps: [{use: seat}]}\n";
  for (int each = 1; each <= calls; ++each)
    scripts += fmt::format("  s{}: {{steps: [{{call: s{}}}]}}\n", each, each - 1);
  Game game(
      fmt::format("objects: {{bench: {{tags: [seat], timeout: 10s, run: [{{wait: 1h}}]}}}}\n"
                  "characters: {{sitter: {{scripts: [s{}]}}}}\nscripts:\n{}",
                  calls, scripts));
  const Character ann = game.add("ann", "sitter");
  REQUIRE(place_object(game.world, "near", "bench", {1, 0, 0}) == Status::ok);
  REQUIRE(place_object(game.world, "far", "bench", {9, 0, 0}) == Status::ok);
  const auto next_choice = [&] {
    REQUIRE(invoke_script(game.world, ann, fmt::format("s{}", calls)) == Status::ok);
    game.play(0s);
    std::string chosen(activity_of(game.world, ann)->object);
    game.play(11s);
    return chosen;
  };
  CHECK(next_choice() == "near");
  CHECK(next_choice() == "far");
  game.play(100s);
  CHECK(next_choice() == "near");
}

TEST_CASE(
    "a write between two rounds of one instant reaches a condition that has just begun to count") {
  // The first round takes it to `alert`, whose exit is the first to read `seen`.
  const auto budget = GENERATE(range(1U, 40U));
  CAPTURE(budget);
  Game game(R"(
facts: {noise: {type: bool}, seen: {type: bool}}
machines:
  watch:
    start: calm
    states:
      calm: {exits: [{when: noise, to: alert}]}
      alert: {exits: [{when: seen, to: chasing}]}
      chasing: {}
characters: {guard: {machines: [watch]}}
)");
  const Character guard = game.add("guard", "guard");
  game.play(1s);
  REQUIRE(set_fact(game.world, guard, "noise", true) == Status::ok);
  (void)advance(game.world, 0s, {.budget = budget});
  REQUIRE(set_fact(game.world, guard, "seen", true) == Status::ok);
  game.play(0s);
  CHECK(*state_of(game.world, guard, "watch") == "chasing");
}

TEST_CASE("a load before or in a round keeps a rate that a world fact has chosen") {
  // While hunger stands still the comparison is exact, and otherwise it waits for its sample.
  constexpr std::string_view catalog = R"(
facts: {rain: {type: bool, scope: world}, met: {type: bool}}
axes:
  hunger: {kind: need, range: [0, 12], baseline: 7, rate: 1/m, rates: [{when: rain, rate: 0/m}]}
  fear: {kind: mood, range: [0, 12], baseline: 1, rate: 1/m}
rules: {even: {when: hunger >= fear, sample: 3m, steps: [{set: {met: true}}]}}
characters: {c: {axes: [hunger, fear], rules: [even]}}
)";
  const auto budget = GENERATE(range(1U, 12U));
  CAPTURE(budget);
  Game game(catalog);
  REQUIRE(set_fact(game.world, "rain", true) == Status::ok);
  for (const Character who : add_many(game, 3, "c"))
    REQUIRE(set(game.world, who, "fear", 8) == Status::ok);
  game.play(59s);
  REQUIRE(advance(game.world, 1s, {.budget = budget}).status == Status::budget_spent);

  Game loaded(catalog);
  REQUIRE(import_world(loaded.world, game.save()) == Status::ok);
  CHECK(loaded.save() == game.save());
  loaded.play(0s);
  CHECK(fact_of(loaded.world, *find_character(loaded.world, "c2"), "met")->boolean);
}

TEST_CASE("many moves at once pass over those that are refused, and tell of the first") {
  Game game(watchers);
  const std::vector<Character> cast = add_many(game, 3, "greeter");
  REQUIRE(remove(game.world, cast[0]) == Status::ok);
  const std::array<Move, 3> moves{
      {{cast[0], {1, 0, 0}}, {cast[1], {NAN, 0, 0}}, {cast[2], {3, 2, 1}}}};
  CHECK(set_positions(game.world, moves) == Status::stale_character);
  CHECK(set_positions(game.world, std::span(moves).subspan(1)) == Status::not_finite);
  CHECK(set_position(game.world, cast[1], {2e15, 0, 0}) == Status::bad_value);
  CHECK(position_of(game.world, "greeter1") == Point{});
  CHECK(position_of(game.world, "greeter2") == Point{3, 2, 1});
}

TEST_CASE("ending many actions at once is as ending each, whichever are stale") {
  const std::string diggers = R"(
actions: {dig: {}, rest: {}}
scripts: {toil: {when: true, loop: true, steps: [{do: dig}, {do: rest}]}}
characters: {digger: {scripts: [toil]}}
)";
  Game together(diggers);
  Game singly(diggers);
  const std::vector<Character> cast = add_many(together, 40, "digger");
  add_many(singly, 40, "digger");
  std::mt19937 random(1);
  std::vector<ActionHandle> actions{{}, {{1'000'000, 1}, 1}};
  std::size_t all_ended = 0;
  for (std::size_t count = 0; count < 50; ++count) {
    REQUIRE(together.play(1s) == singly.play(1s));
    actions.resize(std::min<std::size_t>(actions.size(), 5));
    for (std::size_t each = 0; each < count; ++each)
      actions.push_back(activity_of(together.world, cast[random() % cast.size()])->handle);
    const auto ended =
        static_cast<std::size_t>(std::ranges::count_if(actions, [&](ActionHandle each) {
          return finish_action(singly.world, each) == Status::ok;
        }));
    REQUIRE(finish_actions(together.world, actions) == ended);
    REQUIRE(together.save() == singly.save());
    all_ended += ended;
  }
  CHECK(all_ended > 500);
  Game without_behavior("axes: {}");
  CHECK(finish_actions(without_behavior.world, actions) == 0);
}

TEST_CASE("a crowd is cast in spawn order, whatever its slots and the budget") {
  const auto budget = GENERATE(0U, 1U, 500U);
  Game game(arrests, {.characters = 1200, .events = 5000});
  // These leave their slots in reverse, so slots are not in spawn order.
  for (const Character who : add_many(game, 700, "guard"))
    REQUIRE(remove(game.world, who) == Status::ok);
  add_many(game, 600, "constable");
  add_many(game, 600, "guard");
  REQUIRE(send_event_around(game.world, {}, 1, "brawl").value_or(0) == 1200);

  Progress progress{Status::budget_spent, {}, 1s};
  std::uint64_t most_work = 0;
  while (progress.status == Status::budget_spent) {
    progress = advance(game.world, progress.remaining, {.budget = budget});
    most_work = std::max(most_work, progress.work);
  }
  REQUIRE(progress.status == Status::ok);
  CHECK(now(game.world) == 1s);
  // Lining up a round is one piece of work.
  CHECK((budget == 0 ? most_work > 10'000 : most_work < budget + 32 + 1200 / 2));
  int parties = 0;
  for (const Event& event : drain_events(game.world)) {
    if (event.type != EventType::action_started) continue;
    REQUIRE(id_of(game.world, event.who) == fmt::format("guard{}", parties));
    REQUIRE(event.action.arguments["to"].text == fmt::format("constable{}", parties++));
  }
  CHECK(parties == 600);
}

TEST_CASE("a crowd is cast by `best`, whether or not that reads a partner") {
  const auto* const best = GENERATE("skill", "-abs(skill - escort.skill)");
  std::string yaml = std::string(arrests) + "facts: {skill: number}\n";
  yaml.insert(yaml.find("who: guard"), "best: skill, ");
  yaml.insert(yaml.find("who: constable"), fmt::format("best: '{}', ", best));
  Game game(yaml, {.characters = 200, .events = 1000});
  // Each skill from 0 to 99 comes once in each kind.
  for (const auto& [kind, stride] : {std::pair("guard", 37U), std::pair("constable", 11U)}) {
    for (const Character who : add_many(game, 100, kind))
      REQUIRE(set_fact(game.world, who, "skill", who.index * stride % 100) == Status::ok);
  }
  REQUIRE(send_event_around(game.world, {}, 1, "brawl").value_or(0) == 200);
  REQUIRE(advance(game.world, 1s).status == Status::ok);
  int parties = 0;
  for (const Event& event : drain_events(game.world)) {
    if (event.type != EventType::action_started) continue;
    const Character jailer = *find_character(game.world, event.action.arguments["to"].text);
    CHECK(*fact_of(game.world, jailer, "skill") == *fact_of(game.world, event.who, "skill"));
    ++parties;
  }
  CHECK(parties == 100);
}

TEST_CASE("an instant ends under a budget, though everybody moves whenever it stops") {
  Game game(watchers, {.characters = 300});
  const std::vector<Character> cast = add_many(game, 300, "greeter");
  int frames = 0;
  for (Progress progress{Status::budget_spent, {}, 1s}; progress.status != Status::ok; ++frames) {
    REQUIRE(frames < 100);
    REQUIRE(set_position(game.world, "player", {-50, 0, 0.1 * frames}) == Status::ok);
    for (const Character who : cast)
      REQUIRE(set_position(game.world, who, {0.1 * frames, 0, 0}) == Status::ok);
    progress = advance(game.world, progress.remaining, {.budget = 200});
  }
  CHECK(frames > 10);
}

TEST_CASE("a character's pairs cross by time, then axis, then target, as they come and go") {
  const auto seed = GENERATE(range(0U, 10U));
  std::mt19937 random(seed);
  const char* axis =
      "{kind: relationship, range: [0, 100], baseline: 0, rate: 1, hysteresis: 0, bands: "
      "[{id: low, range: [0, 10], mention: never}, "
      "{id: high, range: [10, 100], mention: never}]}";
  Game game(fmt::format("axes: {{a: {0}, b: {0}}}", axis),
            {.pairs = 1000, .names = 500, .events = 1000});
  const Character ann = game.add("ann");
  std::map<std::pair<std::uint32_t, std::string>, int> hours_left;
  for (int write = 0; write < 1500; ++write) {
    const std::string target = fmt::format("t{}", random() % 300);
    if (random() % 4 == 0) {
      REQUIRE(forget(game.world, ann, target) == Status::ok);
      for (const std::uint32_t each : {0U, 1U}) hours_left.erase({each, target});
      continue;
    }
    const auto which = static_cast<std::uint32_t>(random() % 2);
    const int hours = hours_left[{which, target}] = 1 + static_cast<int>(random() % 20);
    REQUIRE(set(game.world, ann, AxisId{which}, 10 + hours, {.toward = target}) == Status::ok);
    game.drain();
  }
  std::vector<std::tuple<int, std::uint32_t, std::string>> expected;
  expected.reserve(hours_left.size());
  for (const auto& [key, hours] : hours_left) expected.emplace_back(hours, key.first, key.second);
  std::ranges::sort(expected);

  REQUIRE(advance(game.world, 48h).status == Status::ok);
  decltype(expected) crossed;
  for (const Event& event : drain_events(game.world))
    crossed.emplace_back(event.time / 1h, event.crossing.axis.index, event.crossing.target);
  CHECK(crossed == expected);
}

}  // namespace mien::test
