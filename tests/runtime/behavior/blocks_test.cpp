#include <fmt/format.h>

#include <random>

#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

/// A peasant has one script, and a dragon has so many more.
std::string realm(int more) {
  std::string scripts = "  toil: {when: true, loop: true, steps: [{do: dig}, {wait: 1m}]}\n";
  std::string listed = "toil";
  for (int number = 0; number < more; ++number) {
    scripts += fmt::format(
        "  s{0}: {{every: {1}m, priority: {1}, steps: [{{do: {{go_to: {{to: player}}}}}}]}}\n",
        number, number + 2);
    listed += fmt::format(", s{}", number);
  }
  return fmt::format(
      "actions: {{dig: {{}}}}\nscripts:\n{}"
      "characters: {{peasant: {{scripts: [toil]}}, dragon: {{scripts: [{}]}}}}\n",
      scripts, listed);
}

Capacity behavior_bytes_of(const World& world) {
  std::array<Capacity, 16> all;
  const auto listed = std::span(all).first(list_capacities(world, all));
  const auto found = std::ranges::find(listed, "behavior_bytes", &Capacity::name);
  REQUIRE(found != listed.end());
  return *found;
}

std::uint32_t bytes_for(const std::string& yaml, std::uint32_t peasants, std::uint32_t dragons) {
  Game game(yaml, {.characters = peasants + dragons});
  for (std::uint32_t number = 0; number < peasants + dragons; ++number)
    game.add(fmt::format("c{}", number), number < peasants ? "peasant" : "dragon");
  return behavior_bytes_of(game.world).peak;
}

TEST_CASE("with behavior_bytes, a crowd does not pay for the scripts of a rare character") {
  const auto memory_for = [](int more, bool is_limited) {
    const Game game(realm(more));
    const std::uint32_t limit = is_limited ? bytes_for(realm(more), 999, 1) : UINT32_MAX;
    return *World::bytes_needed(game.catalog, {.characters = 1000, .behavior_bytes = limit});
  };
  const std::size_t for_all = memory_for(200, false) - memory_for(1, false);
  CHECK(for_all > sizeof(Time) * 1000 * 200);
  CHECK(memory_for(200, true) - memory_for(1, true) < for_all / 20);
}

TEST_CASE("a spawn, a load or a reload that would pass behavior_bytes changes nothing") {
  const std::uint32_t limit = bytes_for(realm(20), 1, 1);
  Game game(realm(20), {.behavior_bytes = limit});
  const Character ann = game.add("ann", "peasant");
  game.add("smaug", "dragon");
  CHECK(behavior_bytes_of(game.world).used == limit);
  CHECK(behavior_bytes_of(game.world).limit == limit);
  game.play(10min);
  const std::string with_ann = game.save();
  const std::vector<std::byte> before = game.memory;
  CHECK(spawn(game.world, "bob", "peasant").status() == Status::behavior_full);
  CHECK(spawn(game.world, "bob").status() == Status::behavior_full);
  CHECK(game.memory == before);
  CHECK(import_world(game.world, with_ann) == Status::ok);

  REQUIRE(remove(game.world, ann) == Status::ok);
  game.play(0s);
  game.add("bob", "peasant");
  const std::string with_bob = game.save();
  // He has only just been spawned, so the load would leave him there.
  SaveFault fault;
  CHECK(import_world(game.world, with_ann, &fault) == Status::behavior_full);
  CHECK(fault.limit == "behavior_bytes");
  CHECK(fault.needed == bytes_for(realm(20), 2, 1));
  CHECK(game.reload(blob_of(realm(21))) == Status::behavior_full);
  CHECK(game.save() == with_bob);
  CHECK(game.reload(blob_of(realm(19))) == Status::ok);
}

TEST_CASE("characters who come and go under an exact behavior_bytes play as with no limit") {
  const std::string yaml = realm(5);
  const auto play = [&](std::uint32_t seed, std::uint32_t& limit) {
    Game game(yaml, {.characters = 12, .behavior_bytes = limit});
    std::mt19937 random(seed);
    std::vector<std::string> log;
    for (int turn = 0; turn < 300; ++turn) {
      const std::string id = fmt::format("c{}", random() % 12);
      const Result<Character> who = find_character(game.world, id);
      if (!who) {
        game.add(id, std::array{"", "peasant", "dragon"}.at(random() % 3));
      } else if (random() % 3 == 0) {
        REQUIRE(remove(game.world, *who) == Status::ok);
      } else {
        (void)finish_action(game.world, activity_of(game.world, *who)->handle);
      }
      if (turn % 50 == 49) REQUIRE(import_world(game.world, game.save()) == Status::ok);
      std::ranges::move(game.play(Time(20s) * (random() % 3)), std::back_inserter(log));
      log.push_back(game.save());
    }
    limit = behavior_bytes_of(game.world).peak;
    return log;
  };
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    CAPTURE(seed);
    std::uint32_t limit = UINT32_MAX;
    const std::vector<std::string> unlimited = play(seed, limit);
    CHECK(limit < bytes_for(yaml, 0, 12));
    CHECK(play(seed, limit) == unlimited);
  }
}

}  // namespace
}  // namespace mien::test
