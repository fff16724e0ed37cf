#include <fmt/format.h>

#include "runtime/behavior/storage.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view nursery = R"(
axes: {hunger: {kind: need, range: [0, 100], rate: 1}, mood: {kind: mood, range: [0, 100]}}
facts: {ward: target, asleep: bool, alarms: integer}
rules: {mind: {when: ward.hunger > 60, steps: [{modify: {alarms: 1}}]}}
characters: {c: {rules: [mind]}}
)";

/// How many characters the next round begins with.
std::uint32_t count_awake(const Game& game) {
  return detail::behavior_storage(game.world).awake_count;
}

}  // namespace

TEST_CASE("a write wakes only those who read it") {
  Game game(nursery, {.characters = 200});
  std::vector<Character> all;
  // Each of the first ten is the ward of twenty.
  for (int number = 0; number < 200; ++number) {
    all.push_back(game.add(std::to_string(number), "c"));
    REQUIRE(set_fact(game.world, all.back(), "ward", std::to_string((number + 1) % 10)) ==
            Status::ok);
  }
  const auto woken_by = [&](const auto& write) {
    game.play(1s);
    REQUIRE(count_awake(game) == 0);
    REQUIRE(write() == Status::ok);
    return count_awake(game);
  };
  CHECK(woken_by([&] { return set(game.world, all[3], "hunger", 70); }) == 20);
  CHECK(woken_by([&] { return set(game.world, all[50], "hunger", 70); }) == 0);
  CHECK(woken_by([&] { return set(game.world, all[3], "mood", 70); }) == 0);
  CHECK(woken_by([&] { return set_fact(game.world, all[3], "asleep", true); }) == 0);
  CHECK(woken_by([&] { return set_fact(game.world, all[12], "ward", "50"); }) == 1);
  CHECK(woken_by([&] { return set_rate(game.world, all[3], "hunger", 2); }) == 19);
  CHECK(woken_by([&] { return remove(game.world, all[3]); }) == 19);
  CHECK(woken_by([&] { return spawn(game.world, "3", "c").status(); }) == 20);
  CHECK(fact_of(game.world, all[2], "alarms")->number == 1);
  CHECK(fact_of(game.world, all[3 + 10], "alarms")->number == 0);
}

TEST_CASE("one who reads more characters than it has room to list misses none of them") {
  constexpr std::uint32_t count = detail::max_watches + 8;
  std::string characters = "characters:\n  warden: {rules: [";
  std::string inmates;
  std::string rules = "rules:\n";
  for (std::uint32_t number = 0; number < count; ++number) {
    characters += fmt::format("r{}, ", number);
    inmates += fmt::format("  c{}: {{}}\n", number);
    rules +=
        fmt::format("  r{0}: {{when: c{0}.out, steps: [{{modify: {{alarms: 1}}}}]}}\n", number);
  }
  Game game("facts: {out: bool, alarms: integer}\n" + rules + characters + "]}\n" + inmates);
  const Character warden = game.add("warden", "warden");
  for (std::uint32_t number = 0; number < count; ++number) {
    const Character inmate = game.add(fmt::format("c{}", number));
    game.play(1s);
    REQUIRE(set_fact(game.world, inmate, "out", true) == Status::ok);
    game.play(0s);
    CHECK(fact_of(game.world, warden, "alarms")->number == number + 1);
  }
}

TEST_CASE("loading one character wakes those who read it") {
  Game game(nursery);
  const Character ann = game.add("ann", "c");
  const Character kit = game.add("kit", "c");
  REQUIRE(set_fact(game.world, ann, "ward", "kit") == Status::ok);
  game.play(1s);
  REQUIRE(import_character(game.world, kit, R"({"schemaVersion":1,"values":{"hunger":59}})") ==
          Status::ok);
  game.play(59min);
  CHECK(fact_of(game.world, ann, "alarms")->number == 0);
  game.play(2min);
  CHECK(fact_of(game.world, ann, "alarms")->number == 1);
}

TEST_CASE("a spawn with no room for the relationships that it starts with changes nothing") {
  Game game(R"(
axes: {trust: {kind: relationship, range: [0, 9]}}
characters: {c: {starts: {trust(player): 1, trust(c): 2}}}
)",
            {.pairs = 3});
  const Character ann = game.add("ann", "c");
  const std::string before = game.save();
  CHECK(spawn(game.world, "bob", "c").status() == Status::pairs_full);
  CHECK(game.save() == before);

  REQUIRE(forget(game.world, ann, "c") == Status::ok);
  game.add("bob", "c");
  const std::string full = game.save();
  REQUIRE(import_world(game.world, full) == Status::ok);
  CHECK(game.save() == full);
  CHECK(game.value(ann, "trust", "c") == 0);
  CHECK(Catalog::open(game.blob, state_layers).status() == Status::missing_layer);
}

}  // namespace mien::test
