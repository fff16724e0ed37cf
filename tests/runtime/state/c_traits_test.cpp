#include "mien/mien.h"
#include "tests/support/c_game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {

TEST_CASE("traits come and go, and objects have owners, through the C API") {
  const CGame game(R"(
traits: {tired: {}}
objects: {bed: {tags: [rest], when: owner == self, run: [{wait: 1h}]}}
scripts: {nap: {when: has(tired), steps: [{use: rest}]}}
characters: {cook: {scripts: [nap]}}
)");
  mien_world* world = game.world;
  const auto text = mien_text_of;
  mien_character ada{};
  REQUIRE(mien_spawn(world, text("ada"), text("cook"), nullptr, &ada) == MIEN_OK);
  REQUIRE(mien_set_position(world, text("ada"), {0, 0, 0}) == MIEN_OK);
  CHECK(mien_place_owned_object(world, text("near"), text("bed"), {1, 0, 0}, text("bo")) ==
        MIEN_OK);
  CHECK(mien_place_owned_object(world, text("far"), text("bed"), {9, 0, 0}, text("ada")) ==
        MIEN_OK);

  const auto has = [&](const char* trait) -> std::string_view {
    const mien_answer answer = mien_has_trait(world, ada, text(trait));
    return answer.yes != 0 ? "yes" : answer.no != 0 ? "no" : "unknown";
  };
  CHECK(has("tired") == "no");
  CHECK(mien_gain_trait(world, ada, text("tired")) == MIEN_OK);
  CHECK(has("tired") == "yes");
  REQUIRE(mien_advance(world, 0, nullptr, nullptr) == MIEN_OK);
  mien_activity activity{.struct_size = sizeof activity};
  REQUIRE(mien_activity_of(world, ada, &activity) == MIEN_OK);
  CHECK(std::string_view(activity.object.data, activity.object.size) == "far");

  CHECK(mien_lose_trait(world, ada, text("tired")) == MIEN_OK);
  CHECK(has("tired") == "no");
  CHECK(has("tall") == "unknown");
  CHECK(mien_gain_trait(world, ada, text("tall")) == MIEN_UNKNOWN_TRAIT);
  CHECK(mien_lose_trait(world, {}, text("tired")) == MIEN_STALE_CHARACTER);
}

}  // namespace mien::test
