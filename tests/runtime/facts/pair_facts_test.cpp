#include <array>

#include "mien/mien.h"
#include "tests/support/c_game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

constexpr std::string_view lookout = R"(
facts:
  sees: {type: bool, scope: relationship}
  blames: {type: target, default: player, scope: relationship}
  alone: bool
rules:
  lose_sight: {when: not sees(player), steps: [{set: {alone: true}}]}
  scan: {when: blames(player) == none, steps: [{set: {alone: false, sees(self): true, sees(c): true}}]}
characters: {c: {rules: [lose_sight, scan]}}
)";

}  // namespace

TEST_CASE("a relationship fact takes room only while it is not at its default") {
  Game game(lookout, {.characters = 1, .pairs = 2, .names = 2});
  World& world = game.world;
  const Character ada = game.add("ada");
  for (const char* other : {"a", "b", "d", "e"}) {
    REQUIRE(set_fact(world, ada, "sees", true, other) == Status::ok);
    REQUIRE(set_fact(world, ada, "blames", "fox", other) == Status::ok);
    const std::string full = game.save();
    CHECK(set_fact(world, ada, "sees", true, "player") == Status::pairs_full);
    CHECK(set_fact(world, ada, "sees", false, "stranger") == Status::ok);
    CHECK(game.save() == full);
    REQUIRE(import_world(world, full) == Status::ok);
    CHECK(game.save() == full);
    REQUIRE(set_fact(world, ada, "sees", false, other) == Status::ok);
    REQUIRE(set_fact(world, ada, "blames", "player", other) == Status::ok);
  }
  CHECK(*list_fact_pairs(world, ada, {}) == 0);
  CHECK(import_character(world, ada,
                         R"({"schemaVersion":1,"values":{},"facts":)"
                         R"({"sees/c":true,"sees/ada":true,"sees/player":true}})") ==
        Status::pairs_full);
}

TEST_CASE("a relationship fact needs a target, and no other fact takes one") {
  Game game(lookout);
  const Character ada = game.add("ada");
  CHECK(set_fact(game.world, ada, "sees", true) == Status::bad_target);
  CHECK(set_fact(game.world, ada, "alone", true, "boris") == Status::bad_target);
  CHECK(set_fact(game.world, "sees", true) == Status::unknown_fact);
  CHECK(set_fact(game.world, ada, "sees", true, std::string(99, 'x')) == Status::too_long);
  CHECK(fact_of(game.world, ada, "sees").status() == Status::bad_target);
  CHECK(fact_of(game.world, ada, "blames", "boris")->text == "player");
}

TEST_CASE("forgetting a target drops the facts toward it, and wakes what reads them") {
  Game game(lookout);
  const Character ada = game.add("ada", "c");
  for (const char* other : {"boris", "player"})
    REQUIRE(set_fact(game.world, ada, "sees", true, other) == Status::ok);
  game.play(Time(1));
  CHECK(!fact_of(game.world, ada, "alone")->boolean);

  REQUIRE(forget(game.world, ada, "player") == Status::ok);
  game.play(Time(0));
  CHECK(fact_of(game.world, ada, "alone")->boolean);
  std::array<FactPair, 2> pairs{};
  CHECK(*list_fact_pairs(game.world, ada, pairs) == 1);
  CHECK(pairs[0].toward == "boris");
}

TEST_CASE("a step with no room for all its relationship facts writes nothing") {
  Game game(lookout, {.pairs = 2});
  const Character ada = game.add("ada", "c");
  REQUIRE(set_fact(game.world, ada, "blames", Value(), "player") == Status::ok);
  game.play(Time(0));
  CHECK(fact_of(game.world, ada, "alone")->boolean);
  CHECK(*list_fact_pairs(game.world, ada, {}) == 1);
}

TEST_CASE("the C API writes, reads and lists relationship facts") {
  const CGame game(lookout);
  const mien_catalog* catalog = game.catalog;
  mien_world* world = game.world;
  mien_character ada{};
  REQUIRE(mien_spawn(world, mien_text_of("ada"), {}, nullptr, &ada) == MIEN_OK);

  const mien_id blames = mien_find_fact(catalog, mien_text_of("blames"));
  const mien_text boris = mien_text_of("boris");
  mien_value value{};
  REQUIRE(mien_fact_toward(world, ada, blames, boris, &value) == MIEN_OK);
  CHECK(std::string_view(value.text.data, value.text.size) == "player");
  CHECK(mien_set_fact(world, ada, blames, nullptr) == MIEN_BAD_TARGET);
  CHECK(mien_set_fact_toward(nullptr, ada, blames, boris, nullptr) == MIEN_BAD_CALL);
  REQUIRE(mien_set_fact_toward(world, ada, blames, boris, nullptr) == MIEN_OK);

  std::size_t size = 0;
  mien_fact_pair pair{.struct_size = sizeof pair};
  REQUIRE(mien_list_fact_pairs(world, ada, &pair, 1, &size) == MIEN_OK);
  CHECK(size == 1);
  CHECK(pair.fact == blames);
  CHECK(std::string_view(pair.toward.data, pair.toward.size) == "boris");
}

}  // namespace mien::test
