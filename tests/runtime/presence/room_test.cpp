#include <fmt/format.h>

#include "mien/presence.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {

TEST_CASE("a catalog without emotes sets no memory aside for them") {
  const auto bytes_of_a_face = [](std::string_view emotes) {
    const Game game(fmt::format("profiles: {{human: {{face: {{smile: 0}}}}}}\n{}", emotes));
    return *World::bytes_needed(game.catalog, {.profiles = 11}) -
           *World::bytes_needed(game.catalog, {.profiles = 10});
  };
  CHECK(bytes_of_a_face("emotes: {grin: {sustain: 1s, face: {smile: 1}}}") >=
        bytes_of_a_face("") + 200);
}

}  // namespace mien::test
