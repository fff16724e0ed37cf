#include "tests/runtime/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {

TEST_CASE("a save holds needs, relationships and sticky bands, and what is unknown comes back") {
  Game game(inn);
  const Character tom = game.add("tom");
  constexpr std::string_view save =
      R"({"schemaVersion":1,"values":{"hunger":38.5,"trust/guild/east":7,"trust/\"q\"":1,)"
      R"("awe/player":4},"bands":{"hunger":"peckish"},"quest":[1, {"a":null}]})";
  REQUIRE(set(game.world, tom, "cheer", 1) == Status::ok);
  REQUIRE(import_character(game.world, tom, save) == Status::ok);

  const Event event = next_event(game.world).value();
  CHECK(event.type == EventType::restored);
  CHECK(event.restored.kept_names == "awe/player, quest");
  CHECK(!next_event(game.world));
  CHECK(game.band(tom, "hunger") == "peckish");
  CHECK(game.value(tom, "trust", "\"q\"") == 1);
  CHECK(game.value(tom, "cheer") == 1);
  std::string buffer(save.size(), '\0');
  CHECK(export_character(game.world, tom, buffer).text == save);
}

}  // namespace mien::test
