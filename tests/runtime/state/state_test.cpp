#include <array>
#include <limits>
#include <type_traits>

#include "tests/runtime/state/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {

using namespace std::chrono_literals;

static_assert(!std::is_convertible_v<Answer, bool>);

TEST_CASE("a need crosses at the exact time, and pace slows it from there") {
  Game game(inn);
  const Character tom = game.add("tom");
  CHECK(game.play(8h) == Lines{"10800000000 tom hunger fed>peckish up drift",
                               "21600000000 tom hunger peckish>starving up drift"});
  CHECK(game.value(tom, "hunger") == 80);
  CHECK(game.play(1000h).empty());
  CHECK(game.value(tom, "hunger") == 100);
}

TEST_CASE("a mood returns to the baseline, stops on it, and leaves its band late") {
  Game game(inn);
  const Character tom = game.add("tom");
  REQUIRE(set_rate(game.world, tom, "hunger", 0) == Status::ok);
  REQUIRE(set(game.world, tom, "cheer", 6, {.reason = "a song"}) == Status::ok);
  // The margin is 0.08 * 8, so high is held down to 1.36.
  CHECK(game.play(24h) ==
        Lines{"0 tom cheer level>high up a song", "8352000000 tom cheer high>level down drift"});
  CHECK(game.value(tom, "cheer") == 0);
}

TEST_CASE("a sticky band is given up at the baseline") {
  Game game(R"(axes: {a: {kind: mood, range: [0, 100], baseline: 9, hysteresis: 0.5,
                  bands: [{id: low, range: [0, 10]}, {id: high, range: [10, 100]}]}})");
  const Character tom = game.add("tom");
  for (const double value : {50.0, 9.001}) REQUIRE(set(game.world, tom, "a", value) == Status::ok);
  CHECK(game.band(tom, "a") == "high");
  REQUIRE(set(game.world, tom, "a", 9) == Status::ok);
  CHECK(game.band(tom, "a") == "low");
}

TEST_CASE("shifts add and multipliers multiply, for traits of the catalog and of the spawn") {
  Game game(inn);
  const std::array<std::string_view, 2> traits{"grim", "shy"};
  const Character mara = game.add("mara", "mara", {.traits = traits});
  CHECK(*baseline_of(game.world, mara, "cheer") == -4);
  CHECK(game.band(mara, "cheer") == "low");
  REQUIRE(modify(game.world, mara, "trust", 1, {.toward = "tom"}) == Status::ok);
  CHECK(game.value(mara, "trust", "tom") == 3);
  REQUIRE(set(game.world, mara, "cheer", 8) == Status::ok);
  game.play(1h);
  CHECK(game.value(mara, "cheer") == 5);
}

TEST_CASE("stretches with no band are entered and left with events, and answer unknown") {
  Game game(R"(axes: {a: {kind: need, range: [0, 10], rate: 1, hysteresis: 0,
                  bands: [{id: middle, range: [2, 4]}]}})");
  const Character tom = game.add("tom");
  CHECK(at_least_band(game.world, tom, "a", "middle") == Answer::unknown);
  CHECK(game.play(20h) ==
        Lines{"7200000000 tom a ->middle up drift", "14400000001 tom a middle>- up drift"});
}

TEST_CASE("a band that no microsecond falls in raises no event") {
  Game game(R"(axes: {a: {kind: need, range: [0, 10], rate: 1000000/s,
                  bands: [{id: sliver, range: [2.2, 2.4]}]}})");
  game.add("tom");
  CHECK(game.play(1s).empty());
}

TEST_CASE("band questions answer yes, no or unknown, by name or by id") {
  Game game(inn);
  const Character tom = game.add("tom");
  const AxisId hunger = *game.catalog.find_axis("hunger");
  const BandId peckish = *game.catalog.find_band(hunger, "peckish");
  REQUIRE(set(game.world, tom, hunger, 50) == Status::ok);
  CHECK(at_least_band(game.world, tom, hunger, peckish) == Answer::yes);
  CHECK(at_least_band(game.world, tom, hunger, "starving") == Answer::no);
  CHECK(at_most_band(game.world, tom, "hunger", "starving") == Answer::yes);
  CHECK(at_most_band(game.world, tom, "hunger", "fed") == Answer::no);
  CHECK(in_band(game.world, tom, std::string("hunger"), "peckish") == Answer::yes);
  CHECK(in_band(game.world, tom, "hunger", "pekish") == Answer::unknown);
  CHECK(in_band(game.world, tom, "hungr", "peckish") == Answer::unknown);
  CHECK(in_band(game.world, tom, "cheer", peckish) == Answer::unknown);
  CHECK(in_band(game.world, tom, hunger, BandId{hunger, 3}) == Answer::unknown);
  CHECK(in_band(game.world, tom, "trust", "guarded") == Answer::unknown);
  CHECK(in_band(game.world, tom, "trust", "guarded", "a stranger") == Answer::yes);
}

TEST_CASE("a refused call says why and changes no byte") {
  constexpr double huge = std::numeric_limits<double>::max();
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  Game game(inn);
  const Character mara = game.add("mara", "mara");
  const Character cat = game.add("cat", "cat");
  game.play(1h);
  World& world = game.world;
  const auto before = game.memory;
  const std::array<std::string_view, 1> misspelt{"shi"};

  CHECK(set(world, mara, "cheer", nan) == Status::not_finite);
  CHECK(modify(world, mara, "cheer", -huge * 2) == Status::not_finite);
  CHECK(modify(world, mara, "trust", huge, {.toward = "tom"}) == Status::not_finite);
  CHECK(set(world, mara, "trust", 1) == Status::bad_target);
  CHECK(set(world, mara, "cheer", 1, {.toward = "tom"}) == Status::bad_target);
  CHECK(set(world, mara, "trust", 5, {.toward = "\xC0\xAF"}) == Status::bad_text);
  CHECK(set(world, mara, "cheer", 1, {.reason = "\xED\xA0\x80"}) == Status::bad_text);
  CHECK(set(world, mara, "mirth", 1) == Status::unknown_axis);
  CHECK(set(world, mara, AxisId{}, 1) == Status::unknown_axis);
  CHECK(set(world, cat, "cheer", 1) == Status::unknown_axis);
  CHECK(set(world, Character{}, "cheer", 1) == Status::stale_character);
  CHECK(set_rate(world, mara, "cheer", -1) == Status::bad_value);
  CHECK(set_rate(world, mara, "hunger", nan) == Status::not_finite);
  CHECK(forget(world, mara, "") == Status::bad_target);
  CHECK(advance(world, -1us).status == Status::bad_time);
  CHECK(advance(world, Time::max() - 1h).status == Status::bad_time);
  CHECK(advance(world, std::chrono::hours::max()).status == Status::bad_time);
  CHECK(advance(world, 0us).status == Status::ok);
  CHECK(spawn(world, "mara").status() == Status::duplicate_id);
  CHECK(spawn(world, "").status() == Status::bad_text);
  CHECK(spawn(world, "tom", "dog").status() == Status::unknown_character);
  CHECK(spawn(world, "tom", "", {.traits = misspelt}).status() == Status::unknown_trait);
  CHECK(spawn(world, "tom", "", {.subject = "\xE3\x81"}).status() == Status::bad_text);
  CHECK(game.memory == before);
}

TEST_CASE("a replaced rate holds until cleared, scaled by pace, toward every target") {
  Game game(inn);
  const Character tom = game.add("tom");
  REQUIRE(set(game.world, tom, "hunger", 90) == Status::ok);
  REQUIRE(set(game.world, tom, "trust", 9, {.toward = "ann"}) == Status::ok);
  game.play(1h);
  REQUIRE(set_rate(game.world, tom, "hunger", -20) == Status::ok);
  REQUIRE(set_rate(game.world, tom, "trust", 3) == Status::ok);
  REQUIRE(set(game.world, tom, "trust", 9, {.toward = "bo"}) == Status::ok);
  game.play(1h);
  CHECK(game.value(tom, "hunger") == 85);
  CHECK(game.value(tom, "trust", "ann") == 5);
  CHECK(game.value(tom, "trust", "bo") == 6);
  REQUIRE(clear_rate(game.world, tom, "hunger") == Status::ok);
  game.play(1h);
  CHECK(game.value(tom, "hunger") == 90);
}

TEST_CASE("repeating a rate every frame changes no bit") {
  Game game(inn);
  const Character once = game.add("once");
  const Character often = game.add("often");
  REQUIRE(set_rate(game.world, once, "hunger", 0.7) == Status::ok);
  for (int frame = 0; frame < 500; ++frame) {
    REQUIRE(set_rate(game.world, often, "hunger", 0.7) == Status::ok);
    game.play(16667us);
  }
  CHECK(game.value(often, "hunger") == game.value(once, "hunger"));
}

TEST_CASE("events of one instant go by spawn order, catalog order and target") {
  Game game(inn);
  const Character gone = game.add("gone");
  const Character first = game.add("first");
  REQUIRE(remove(game.world, gone) == Status::ok);
  game.add("second");  // in the lower slot
  for (const char* target : {"bo", "ann", "cy"}) {
    REQUIRE(set(game.world, first, "trust", 5.44, {.toward = target}) == Status::ok);
  }
  game.drain();
  CHECK(game.play(3h) == Lines{"10800000000 first hunger fed>peckish up drift",
                               "10800000000 first trust(ann) warm>guarded down drift",
                               "10800000000 first trust(bo) warm>guarded down drift",
                               "10800000000 first trust(cy) warm>guarded down drift",
                               "10800000000 second hunger fed>peckish up drift"});
}

TEST_CASE("a removed character's handle is stale, and its successor starts afresh") {
  Game game(inn, {.characters = 1});
  const Character old = game.add("tom", "mara");
  REQUIRE(set(game.world, old, "trust", 9, {.toward = "ann"}) == Status::ok);
  REQUIRE(set_rate(game.world, old, "hunger", 50) == Status::ok);
  game.drain();
  REQUIRE(remove(game.world, old) == Status::ok);
  CHECK(game.play(100h).empty());
  CHECK(!next_character(game.world));

  const Character fresh = game.add("tom");
  CHECK(remove(game.world, old) == Status::stale_character);
  CHECK(value_of(game.world, old, "hunger").status() == Status::stale_character);
  CHECK(describe(game.world, old, {}).status == Status::stale_character);
  CHECK(id_of(game.world, old).empty());
  CHECK(*find_character(game.world, "tom") == fresh);
  CHECK(next_character(game.world) == fresh);
  CHECK(!next_character(game.world, fresh));
  game.play(1h);
  CHECK(game.value(fresh, "hunger") == 20);
  CHECK(game.value(fresh, "cheer") == 0);
  CHECK(game.value(fresh, "trust", "ann") == 0);
}

TEST_CASE("forgetting a target drops its pairs and their crossings") {
  Game game(inn);
  const Character tom = game.add("tom");
  for (const char* target : {"ann", "bo"}) {
    REQUIRE(set(game.world, tom, "trust", 3, {.toward = target}) == Status::ok);
  }
  game.drain();
  REQUIRE(forget(game.world, tom, "ann") == Status::ok);
  std::array<Pair, 2> pairs;
  CHECK(*list_pairs(game.world, tom, {}) == 1);
  CHECK(*list_pairs(game.world, tom, pairs) == 1);
  CHECK(pairs[0].toward == "bo");
  CHECK(game.play(1h) == Lines{"2016000000 tom trust(bo) warm>guarded down drift"});
}

TEST_CASE("an axis with a bad range reads 0 and refuses writes, and a trait axis only holds") {
  Game game(blob_of(R"(axes:
    broken: {kind: need, range: [5, 5], rate: 1, bands: [{id: b, range: [0, 5], mention: always, text: x}]}
    old: {kind: trait, range: [0, 9], rate: 1, bands: [{id: b, range: [0, 9], mention: always, text: y}]})",
                    true));
  const Character tom = game.add("tom");
  CHECK(set(game.world, tom, "broken", 5) == Status::bad_range);
  CHECK(set_rate(game.world, tom, "broken", 5) == Status::bad_range);
  REQUIRE(set(game.world, tom, "old", 7) == Status::ok);
  CHECK(game.play(5h).empty());
  CHECK(game.value(tom, "broken") == 0);
  CHECK(game.value(tom, "old") == 7);
  CHECK(game.prompt(tom).empty());
}

TEST_CASE("a rate that overflows leaves the value alone, and the last microsecond is reachable") {
  Game game(R"(
    axes: {fast: {kind: need, range: [0, 9], rate: 1e300}, slow: {kind: need, range: [0, 9], rate: 1e-9,
           bands: [{id: a, range: [0, 2], mention: never}, {id: b, range: [2, 3], mention: never}, {id: c, range: [3, 9], mention: never}]}}
    traits: {wild: {axes: {fast: {rate_scale: 1e300}}}}
    characters: {wild: {traits: [wild]}})");
  const Character tom = game.add("tom", "wild");
  CHECK(game.play(Time::max() - 1us).size() == 1);
  CHECK(game.value(tom, "fast") == 0);
  CHECK(game.band(tom, "slow") == "b");
  CHECK(advance(game.world, 1us).status == Status::bad_time);
}

TEST_CASE("a copy of a world's memory is the same world elsewhere") {
  Game game(inn);
  Game copy(inn);
  const Character tom = game.add("tom", "", {.subject = "Tom"});
  REQUIRE(set(game.world, tom, "trust", 9, {.toward = "ann", .reason = "tea"}) == Status::ok);
  std::copy(game.memory.begin(), game.memory.end(), copy.memory.begin());
  const Lines events = game.play(9h);
  CHECK(events.size() == 4);
  CHECK(copy.play(9h) == events);
  CHECK(copy.memory == game.memory);
}

}  // namespace mien::test
