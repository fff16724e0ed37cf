#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <random>

#include "tests/runtime/state/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

using std::chrono::hours;
using std::chrono::minutes;

constexpr std::string_view slights = R"(
languages: [en, de]
axes:
  mood: {kind: mood, range: [0, 100], baseline: 50, rate: 10, hysteresis: 0,
         bands: [{id: low, range: [0, 40], mention: never}, {id: fine, range: [40, 100], mention: never}]}
  opinion: {kind: relationship, range: [-100, 100], hysteresis: 0,
            bands: [{id: foe, range: [-100, -10], mention: never}, {id: civil, range: [-10, 100], mention: never}]}
traits: {touchy: {axes: {opinion: {sensitivity: 2}}}}
thoughts:
  insulted: {adds: {opinion(target): -16}, pulls: {mood: -12}, lasts: 2h, stack: 3, falloff: 0.5,
             text: {en: "was insulted by {target}", de: "wurde von {target} beleidigt"}}
  stung: {adds: {mood: -20}, lasts: 1h, fades: true}
  shamed: {adds: {mood: -20, opinion(player): -20}}
  glad: {adds: {mood: 1}, lasts: 9h}
)";

std::vector<Thought> thoughts_of(const Game& game, Character who) {
  std::vector<Thought> thoughts(*list_thoughts(game.world, who, {}));
  REQUIRE(list_thoughts(game.world, who, thoughts));
  return thoughts;
}

/// One thought of a random catalog. It moves `mood`, and `opinion` of its target.
struct Remembered {
  int adds, pulls, opinion, minutes, stack;
  double falloff;
  bool fades;
};

/// The rules of docs/thoughts.md, a minute at a time.
struct MinuteByMinute {
  struct Copy {
    std::size_t thought;
    std::string about;
    int left;
  };
  std::vector<Remembered> thoughts;
  double rate;
  double sensitivity = 1;
  double own = 50;
  /// The newest first.
  std::vector<Copy> copies;

  [[nodiscard]] double sum(int Remembered::*part, const std::string& about = "") const {
    double total = 0;
    std::map<std::pair<std::size_t, std::string>, int> newer;
    for (const Copy& copy : copies) {
      const Remembered& thought = thoughts[copy.thought];
      double amount =
          thought.*part * std::pow(thought.falloff, newer[{copy.thought, copy.about}]++);
      if (thought.fades && part != &Remembered::pulls)
        amount = amount * copy.left / thought.minutes;
      if (about.empty() || about == copy.about) total += amount;
    }
    return about.empty() ? total * sensitivity : total;
  }

  void remember(std::size_t thought, const std::string& about) {
    copies.insert(copies.begin(), {thought, about, thoughts[thought].minutes});
    int seen = 0;
    std::erase_if(copies, [&](const Copy& copy) {
      return copy.thought == thought && copy.about == about && ++seen > thoughts[thought].stack;
    });
  }

  void pass_a_minute() {
    const double point = std::clamp(50 + sum(&Remembered::pulls), 0.0, 100.0);
    own = std::clamp(point, own - rate / 60, own + rate / 60);
    for (Copy& copy : copies) --copy.left;
    std::erase_if(copies, [](const Copy& copy) { return copy.left == 0; });
  }
};

/// Bands with a gap between them. If they are `sticky`, they have hysteresis and a pace too.
std::string catalog_of(const MinuteByMinute& model, bool sticky) {
  std::string yaml = fmt::format(R"(
axes:
  mood: {{kind: mood, range: [0, 100], baseline: 50, rate: {0}, hysteresis: {1},
         bands: [{{id: low, range: [0, 30], pace: {2}}}, {{id: fine, range: [35, 60]}}, {{id: high, range: [60, 100]}}]}}
  opinion: {{kind: relationship, range: [-50, 50], hysteresis: {1},
            bands: [{{id: foe, range: [-50, -10]}}, {{id: civil, range: [-10, 50]}}]}}
traits: {{touchy: {{axes: {{mood: {{sensitivity: 1.5}}}}}}}}
thoughts:
)",
                                 model.rate, sticky ? 0.1 : 0, sticky ? 0.3 : 1);
  for (const Remembered& each : model.thoughts) {
    yaml += fmt::format(
        "  t{}: {{adds: {{mood: {}, opinion(target): {}}}, pulls: {{mood: {}}}, lasts: {}m, "
        "stack: {}, falloff: {}, fades: {}, text: 'thinks {{target}}'}}\n",
        &each - model.thoughts.data(), each.adds, each.opinion, each.pulls, each.minutes,
        each.stack, each.falloff, each.fades);
  }
  return yaml;
}

}  // namespace

TEST_CASE("a crossing that a thought causes has its name as the reason, at the exact time") {
  Game game(slights);
  const Character ada = game.add("ada");
  REQUIRE(remember(game.world, ada, "insulted", "bob") == Status::ok);
  CHECK(game.play(hours(3)) == Lines{"0 ada opinion(bob) civil>foe down insulted",
                                     "3600000001 ada mood fine>low down insulted",
                                     "7200000000 ada opinion(bob) foe>civil up insulted",
                                     "7920000000 ada mood low>fine up drift"});
  game.play(hours(1));
  REQUIRE(remember(game.world, ada, "stung") == Status::ok);
  CHECK(game.play(hours(3)) == Lines{"14400000000 ada mood fine>low down stung",
                                     "16200000000 ada mood low>fine up stung"});
}

TEST_CASE("a game can list thoughts with their texts, amounts and time left") {
  Game game(slights);
  const std::string_view touchy = "touchy";
  const Character ada = game.add("ada", {}, {.traits = {&touchy, 1}});
  game.add("bob", {}, {.subject = "Bob"});
  REQUIRE(remember(game.world, ada, "insulted", "bob") == Status::ok);
  REQUIRE(remember(game.world, ada, "shamed") == Status::ok);
  game.play(minutes(30));
  REQUIRE(remember(game.world, ada, "insulted", "bob") == Status::ok);
  game.play(minutes(30));

  const auto thoughts = thoughts_of(game, ada);
  REQUIRE(thoughts.size() == 2);
  CHECK((thoughts[0].name == "insulted" && thoughts[0].about == "bob" && thoughts[0].copies == 2));
  CHECK(thoughts[0].left == minutes(90));
  CHECK((thoughts[1].name == "shamed" && thoughts[1].about.empty() && !thoughts[1].left));

  std::array<ThoughtAmount, 2> amounts;
  REQUIRE(*list_thought_amounts(game.world, ada, "insulted", "bob", amounts) == 2);
  CHECK((amounts[0].toward == "bob" && amounts[0].adds == -48 && amounts[0].pulls == 0));
  CHECK((amounts[1].axis == *game.catalog.find_axis("mood") && amounts[1].pulls == -18));
  CHECK(*list_thought_amounts(game.world, ada, "insulted", "cy", amounts) == 0);
  CHECK(*own_value_of(game.world, ada, "mood") == 40);
  CHECK(game.value(ada, "mood") == 20);

  std::array<char, 23> buffer{};
  const DescribeOptions german{.language = "de", .toward = "bob"};
  CHECK(describe_thought(game.world, ada, "insulted", buffer, german).text ==
        "wurde von Bob beleidigt");
  CHECK(describe_thought(game.world, ada, "insulted", std::span(buffer).first(22), german).status ==
        Status::buffer_too_small);
}

TEST_CASE("with no room, the copy that is nearest its end gives way with a notice") {
  Game game(slights, {.thoughts = 2});
  const Character ada = game.add("ada");
  for (const char* thought : {"glad", "stung", "glad"})
    REQUIRE(remember(game.world, ada, thought) == Status::ok);
  CHECK(game.drain() == Lines{"0 ada mood fine>low down stung"});
  REQUIRE(remember(game.world, ada, "insulted", "bob") == Status::ok);
  const auto notice = next_event(game.world);
  REQUIRE((notice && notice->type == EventType::notice));
  CHECK((notice->notice.kind == Notice::Kind::displaced && notice->notice.source == "stung"));
  CHECK(game.value(ada, "mood") == 51);

  Game smaller(slights, {.thoughts = 1});
  SaveFault fault;
  CHECK(import_world(smaller.world, game.save(), &fault) == Status::thoughts_full);
  CHECK((fault.limit == "thoughts" && fault.needed == 2));
}

TEST_CASE("a memory with no end is pushed out neither by a crowd of others nor by a passing one") {
  constexpr std::string_view yaml = "thoughts: {met: {}, murderer: {}, debt: {}, fed: {lasts: 1h}}";
  const auto known = [](const Game& game, Character who) {
    Lines lines;
    for (const Thought& each : thoughts_of(game, who))
      lines.push_back(std::string(each.name) + " " + std::string(each.about));
    std::ranges::sort(lines);
    return lines;
  };
  Game game(yaml, {.thoughts = 3});
  const Character ada = game.add("ada");
  REQUIRE(remember(game.world, ada, "murderer", "doctor") == Status::ok);
  for (const char* guest : {"a", "b", "c", "d"})
    REQUIRE(remember(game.world, ada, "met", guest) == Status::ok);
  CHECK(known(game, ada) == Lines{"met c", "met d", "murderer doctor"});
  REQUIRE(remember(game.world, ada, "fed") == Status::ok);
  CHECK(known(game, ada) == Lines{"fed ", "met d", "murderer doctor"});
  REQUIRE(remember(game.world, ada, "debt") == Status::ok);
  REQUIRE(remember(game.world, ada, "met", "e") == Status::ok);
  game.drain();

  REQUIRE(remember(game.world, ada, "fed") == Status::ok);
  CHECK(known(game, ada) == Lines{"debt ", "met e", "murderer doctor"});
  const auto notice = next_event(game.world);
  REQUIRE((notice && notice->type == EventType::notice));
  CHECK((notice->notice.kind == Notice::Kind::displaced && notice->notice.source == "fed"));
}

TEST_CASE("a description counts the thoughts with `always` that it has no room for") {
  Game game(R"(
prompt: {max_tokens: 30}
thoughts:
  clue: {mention: always, text: "saw {target} leave the library a little after ten with a bag"}
  whim: {text: would dearly like to be somewhere else altogether on this evening}
)");
  const Character ada = game.add("ada");
  REQUIRE(remember(game.world, ada, "whim") == Status::ok);
  std::array<char, 256> buffer{};
  std::uint32_t unsaid = 0;
  for (const char* suspect : {"Bo", "Cy", "Di"}) {
    REQUIRE(remember(game.world, ada, "clue", suspect) == Status::ok);
    const Description said = describe(game.world, ada, buffer);
    CHECK(said.text.ends_with(std::string(suspect) +
                              " leave the library a little after ten with a bag."));
    CHECK(said.left_out == unsaid++);
  }
}

TEST_CASE("a thought with no room for its pair or its name changes nothing, and frees both") {
  Game game(slights, {.characters = 1, .pairs = 1, .names = 1});
  const Character ada = game.add("ada");
  for (const char* guest : {"bob", "cy", "dan"}) {
    REQUIRE(remember(game.world, ada, "insulted", guest) == Status::ok);
    const std::string before = game.save();
    CHECK(remember(game.world, ada, "insulted", "eve") == Status::names_full);
    CHECK(remember(game.world, ada, "shamed") == Status::pairs_full);
    CHECK(game.save() == before);
    CHECK(import_character(game.world, ada, game.save(ada)) == Status::ok);
    game.play(hours(2));
  }
}

TEST_CASE("forgetting a target drops the thoughts about it, and keeps the amounts of others") {
  Game game(slights);
  const Character ada = game.add("ada");
  REQUIRE(remember(game.world, ada, "insulted", "player") == Status::ok);
  REQUIRE(remember(game.world, ada, "shamed") == Status::ok);
  REQUIRE(set(game.world, ada, "opinion", -5, {.toward = "player"}) == Status::ok);
  game.drain();
  REQUIRE(forget(game.world, ada, "player") == Status::ok);
  CHECK(game.value(ada, "opinion", "player") == -20);
  CHECK(game.band(ada, "opinion", "player") == "foe");
  CHECK(thoughts_of(game, ada).size() == 1);
  CHECK(game.play(hours(9)).empty());
}

TEST_CASE("thoughts need their layer") {
  const auto blob = blob_of(slights);
  CHECK(Catalog::open(blob, state_layers).status() == Status::missing_layer);
}

TEST_CASE("thoughts agree with a model that goes a minute at a time, however they are played") {
  int crossings = 0;
  for (unsigned seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const auto roll = [&](int low, int high) {
      return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
    };
    MinuteByMinute model{.rate = roll(0, 4) * 7.0};
    for (int count = 0; count < 3; ++count) {
      model.thoughts.push_back({roll(-30, 30), roll(-30, 30), roll(-30, 30), roll(10, 300),
                                roll(1, 3), roll(0, 4) / 4.0, roll(0, 1) == 1});
    }
    const bool sticky = seed % 2 == 1;
    const auto blob = blob_of(catalog_of(model, sticky), true);
    // The second has its time sliced and a tiny queue, and the third is saved and loaded.
    std::array<Game, 3> games{Game(blob), Game(blob, {.events = 1}), Game(blob)};
    Character ada;
    for (Game& game : games) ada = game.add("ada");

    for (int turn = 0; turn < 30; ++turn) {
      CAPTURE(turn);
      const int move = roll(0, 9);
      const auto thought = static_cast<std::size_t>(roll(0, 2));
      const std::string about = roll(0, 1) == 0 ? "bob" : "cy";
      const int amount = roll(0, 100);
      const int length = roll(0, 3) * roll(0, 40);
      const bool was_touchy = model.sensitivity != 1;
      const auto act = [&](World& world) {
        if (move < 6) return remember(world, ada, fmt::format("t{}", thought), about);
        if (move < 7) return forget_thought(world, ada, fmt::format("t{}", thought), about);
        if (move < 9) return set(world, ada, "mood", amount);
        return (was_touchy ? lose_trait : gain_trait)(world, ada, "touchy");
      };
      if (move < 6) model.remember(thought, about);
      std::erase_if(model.copies, [&](const auto& copy) {
        return move == 6 && copy.thought == thought && copy.about == about;
      });
      if (move == 7 || move == 8) model.own = amount;
      if (move == 9) model.sensitivity = was_touchy ? 1 : 1.5;
      for (int minute = 0; minute < length; ++minute) model.pass_a_minute();

      std::array<Lines, 3> events;
      for (Game& game : games) REQUIRE(act(game.world) == Status::ok);
      const Time part = Time(minutes(length)) * amount / 101;
      events[0] = games[0].play(minutes(length));
      for (const std::size_t other : {1U, 2U}) {
        events[other] = games[other].play(part);
        if (other == 2) {
          REQUIRE(import_world(games[2].world, games[2].save()) == Status::ok);
          games[2].drain();
        }
        for (std::string& line : games[other].play(minutes(length) - part))
          events[other].push_back(std::move(line));
        REQUIRE(events[other] == events[0]);
        REQUIRE(games[other].save() == games[0].save());
        REQUIRE(games[other].prompt(ada) == games[0].prompt(ada));
      }
      crossings += static_cast<int>(events[0].size());
      if (sticky) continue;

      const double mood = std::clamp(model.own + model.sum(&Remembered::adds), 0.0, 100.0);
      const double opinion = std::clamp(model.sum(&Remembered::opinion, about), -50.0, 50.0);
      REQUIRE(std::abs(games[0].value(ada, "mood") - mood) < 1e-6);
      REQUIRE(std::abs(games[0].value(ada, "opinion", about) - opinion) < 1e-6);
      const double near = mood + 1e-11;
      REQUIRE(games[0].band(ada, "mood") == (mood - 1e-11 <= 30 ? "low"
                                             : near < 35        ? "-"
                                             : near < 60        ? "fine"
                                                                : "high"));
      REQUIRE(games[0].band(ada, "opinion", about) == (opinion + 1e-11 < -10 ? "foe" : "civil"));
    }
    games[0].play(hours(5));
    CHECK(*list_pairs(games[0].world, ada, {}) == 0);
  }
  CHECK(crossings > 2000);
}

TEST_CASE("a relationship that was written at its baseline outlasts a thought, also after a load") {
  const bool loads = GENERATE(false, true);
  Game game(R"(
axes: {trust: {kind: relationship, range: [-10, 10], baseline: 0}}
thoughts: {helped: {adds: {trust(target): 3}, lasts: 1h}}
)");
  const Character ada = game.add("ada");
  REQUIRE(set(game.world, ada, "trust", 0, {.toward = "bo"}) == Status::ok);
  for (const char* about : {"bo", "cy", "di"})
    REQUIRE(remember(game.world, ada, "helped", about) == Status::ok);
  REQUIRE(modify(game.world, ada, "trust", 0, {.toward = "di"}) == Status::ok);
  if (loads) REQUIRE(import_character(game.world, ada, game.save(ada)) == Status::ok);
  game.play(std::chrono::hours(2));

  std::array<Pair, 3> pairs;
  REQUIRE(*list_pairs(game.world, ada, pairs) == 2);
  CHECK((pairs[0].toward == "di" && pairs[1].toward == "bo"));
}

}  // namespace mien::test
