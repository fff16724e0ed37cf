#include <fmt/format.h>

#include "runtime/world/layer.hpp"
#include "tests/runtime/state/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

void check_refused(const Game& game, Status expected, const auto& call) {
  const auto before = game.memory;
  CHECK(call() == expected);
  CHECK(game.memory == before);
}

}  // namespace

TEST_CASE("each limit, once reached, gives its status, changes nothing, and can be freed") {
  Game game(
      inn,
      {.characters = 2, .pairs = 2, .names = 1, .rates = 1, .name_length = 4, .reason_length = 3});
  World& world = game.world;
  const Character tom = game.add("tom");
  const Character ann = game.add("ann");
  const auto trust = [&](Character who, std::string_view toward) {
    return set(world, who, "trust", 5, {.toward = toward});
  };

  SECTION("characters") {
    check_refused(game, Status::characters_full, [&] { return spawn(world, "bo").status(); });
    REQUIRE(remove(world, tom) == Status::ok);
    CHECK(spawn(world, "bo").status() == Status::ok);
  }
  SECTION("pairs") {
    REQUIRE(trust(tom, "ann") == Status::ok);
    REQUIRE(trust(tom, "player") == Status::ok);
    check_refused(game, Status::pairs_full, [&] { return trust(ann, "bo"); });
    CHECK(trust(tom, "ann") == Status::ok);
    REQUIRE(forget(world, tom, "ann") == Status::ok);
    CHECK(trust(ann, "bo") == Status::ok);
  }
  SECTION("names") {
    REQUIRE(trust(tom, "bo") == Status::ok);
    check_refused(game, Status::names_full, [&] { return trust(tom, "cy"); });
    REQUIRE(remove(world, ann) == Status::ok);
    check_refused(game, Status::names_full,
                  [&] { return spawn(world, "cy", "", {.subject = "Cy"}).status(); });
    CHECK(spawn(world, "cy", "", {.subject = "cy"}).status() == Status::ok);
  }
  SECTION("rates") {
    REQUIRE(set_rate(world, tom, "hunger", 1) == Status::ok);
    check_refused(game, Status::rates_full, [&] { return set_rate(world, ann, "hunger", 1); });
    CHECK(set_rate(world, tom, "hunger", 2) == Status::ok);
    REQUIRE(clear_rate(world, tom, "hunger") == Status::ok);
    CHECK(set_rate(world, ann, "hunger", 1) == Status::ok);
  }
  SECTION("lengths") {
    check_refused(game, Status::too_long, [&] { return trust(tom, "12345"); });
    check_refused(game, Status::too_long,
                  [&] { return set(world, tom, "cheer", 1, {.reason = "1234"}); });
    CHECK(trust(tom, "1234") == Status::ok);
    CHECK(set(world, ann, "trust", 5, {.toward = "player", .reason = "123"}) == Status::ok);
    CHECK(game.drain() ==
          Lines{"0 tom trust(1234) guarded>warm up ", "0 ann trust(player) guarded>warm up 123"});
  }
}

TEST_CASE("a full event queue refuses only the writes that would cross") {
  Game game(inn, {.events = 1});
  const Character tom = game.add("tom");
  REQUIRE(set(game.world, tom, "cheer", 5) == Status::ok);
  check_refused(game, Status::events_full,
                [&] { return set(game.world, tom, "trust", 5, {.toward = "ann"}); });
  CHECK(set(game.world, tom, "cheer", 6) == Status::ok);
}

TEST_CASE("advance stops for a full queue, and takes writes even inside an instant") {
  Game game(inn, {.events = 1});
  const Character tom = game.add("tom");
  game.add("ann");

  Progress progress = advance(game.world, 7h);
  CHECK(progress.status == Status::events_full);
  CHECK(progress.reached == 3h);
  CHECK(progress.remaining == 4h);
  CHECK(game.drain() == Lines{"10800000000 tom hunger fed>peckish up drift"});
  CHECK(set(game.world, tom, "cheer", 1) == Status::ok);
  CHECK(remove(game.world, game.add("bo")) == Status::ok);
  CHECK(game.reload(game.blob) == Status::mid_instant);

  progress = advance(game.world, progress.remaining);
  CHECK(progress.status == Status::events_full);
  CHECK(progress.reached == 3h);
  CHECK(set(game.world, tom, "cheer", 1) == Status::ok);
  CHECK(game.play(progress.remaining).size() == 3);
  CHECK(now(game.world) == 7h);
}

TEST_CASE("a rate that is replaced inside an instant loses no crossing that was due") {
  Game game(inn, {.events = 1});
  game.add("tom");
  const Character ann = game.add("ann");
  REQUIRE(advance(game.world, 3h).status == Status::events_full);
  game.drain();
  REQUIRE(set_rate(game.world, ann, "hunger", 0) == Status::ok);
  CHECK(game.play(0h) == Lines{"10800000000 ann hunger fed>peckish up drift"});
}

TEST_CASE("limits that are left at their defaults grow with the characters, and others do not") {
  Game game(inn, {.characters = 500, .rates = 1});
  for (int each = 0; each < 500; ++each) {
    const Character who = game.add(fmt::format("npc{}", each));
    for (int other = 0; other < 8; ++other) {
      REQUIRE(set(game.world, who, "trust", 1, {.toward = fmt::format("npc{}", other)}) ==
              Status::ok);
    }
    REQUIRE(set(game.world, who, "hunger", 99) == Status::ok);
    REQUIRE(set_rate(game.world, who, "hunger", 1) ==
            (each == 0 ? Status::ok : Status::rates_full));
  }
}

TEST_CASE("an event's texts outlive a refilled queue and their character") {
  Game game(inn, {.events = 1});
  const Character tom = game.add("tom");
  REQUIRE(set(game.world, tom, "trust", 5, {.toward = "ann", .reason = "tea"}) == Status::ok);
  const Event event = next_event(game.world).value();
  REQUIRE(remove(game.world, tom) == Status::ok);
  REQUIRE(set(game.world, game.add("bo"), "trust", 5, {.toward = "cy", .reason = "ale"}) ==
          Status::ok);
  CHECK(event.crossing.target == "ann");
  CHECK(event.crossing.reason == "tea");
}

TEST_CASE("spawning and removing for ever leaks no capacity") {
  Game game(inn, {.characters = 1, .pairs = 2, .names = 3, .rates = 1});
  for (int round = 0; round < 200; ++round) {
    const auto fresh = [&](const char* stem) { return fmt::format("{}{}", stem, round); };
    const Character who = game.add(fresh("id"), "", {.subject = fresh("subject")});
    REQUIRE(set(game.world, who, "trust", 5, {.toward = fresh("a")}) == Status::ok);
    REQUIRE(set(game.world, who, "trust", 5, {.toward = fresh("b")}) == Status::ok);
    REQUIRE(set_rate(game.world, who, "hunger", 1) == Status::ok);
    REQUIRE(remove(game.world, who) == Status::ok);
    game.drain();
  }
}

TEST_CASE("a world is refused for bad limits, bad memory or a missing layer") {
  Game game(inn);
  const auto needed = [&](const WorldOptions& options) {
    return World::bytes_needed(game.catalog, options).status();
  };
  const Layers no_layers{};
  CHECK(needed({.events = 0}) == Status::bad_limits);
  CHECK(needed({.name_length = 65536}) == Status::bad_limits);
  CHECK(needed({.characters = UINT32_MAX - 1}) == Status::bad_limits);
  CHECK(needed({.start = 24h}) == Status::bad_time);
  CHECK(Catalog::open(game.blob, no_layers).status() == Status::missing_layer);
  CHECK(Catalog::open(game.blob, state_layers).status() == Status::ok);
  CHECK(needed({.characters = 0, .pairs = 0, .names = 0, .rates = 0}) == Status::ok);

  const std::size_t size = game.memory.size();
  std::vector<std::byte> room(size + 1);
  CHECK(World::create(game.catalog, {}, std::span(room).first(size - 1)).status() ==
        Status::buffer_too_small);
  CHECK(World::create(game.catalog, {}, std::span(room).last(size)).status() == Status::misaligned);
}

TEST_CASE("a character with 16 axes takes at most 512 bytes, its id included") {
  std::string yaml = "traits: {shy: {}}\naxes:\n";
  for (int axis = 0; axis < 16; ++axis) {
    yaml += fmt::format("  a{}: {{kind: need, range: [0, 1], rate: 1}}\n", axis);
  }
  const Game game(yaml);
  // The other limits have values of their own, so that they do not grow.
  WorldOptions options{
      .characters = 1000, .pairs = 1, .names = 1, .rates = 1, .events = 1, .kept_bytes = 1};
  const std::size_t fewer = *World::bytes_needed(game.catalog, options);
  options.characters = 2000;
  const std::size_t more = *World::bytes_needed(game.catalog, options);
  CHECK(more - fewer <= std::size_t{512} * 1000);
}

}  // namespace mien::test
