#include "mien/mien.h"

#include <array>
#include <span>
#include "tests/support/c_game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {

TEST_CASE("thoughts are remembered, listed and worded through the C API") {
  mien_world_options options{.struct_size = sizeof options};
  REQUIRE(mien_default_world_options(&options) == MIEN_OK);
  options.thoughts = 2;
  const CGame game(R"(
axes: {opinion: {kind: relationship, range: [-10, 10]}}
thoughts: {hurt: {adds: {opinion(target): -3}, lasts: 1h, stack: 9, text: "resents {target}"}}
)",
                   &options);
  mien_world* const world = game.world;
  const mien_text hurt = mien_text_of("hurt");
  const mien_text bo = mien_text_of("bo");
  mien_character ada{};
  REQUIRE(mien_spawn(world, mien_text_of("ada"), {}, nullptr, &ada) == MIEN_OK);
  for (int time = 0; time < 3; ++time) CHECK(mien_remember(world, ada, hurt, bo) == MIEN_OK);
  CHECK(mien_remember(world, ada, hurt, {}) == MIEN_BAD_TARGET);
  CHECK(mien_remember(world, ada, bo, bo) == MIEN_UNKNOWN_THOUGHT);

  std::size_t count = 0;
  mien_thought thought{.struct_size = sizeof thought};
  REQUIRE(mien_list_thoughts(world, ada, &thought, 1, &count) == MIEN_OK);
  CHECK((count == 1 && thought.copies == 2 && thought.ends != 0 && thought.left == 3'600'000'000));
  mien_thought_amount amount{.struct_size = sizeof amount};
  REQUIRE(mien_list_thought_amounts(world, ada, thought.name, thought.about, &amount, 1, &count) ==
          MIEN_OK);
  CHECK((count == 1 && amount.adds == -6 && amount.toward.size == 2));
  double own = 1;
  CHECK((mien_own_value_of(world, ada, amount.axis, bo, &own) == MIEN_OK && own == 0));

  std::string buffer(10, ' ');
  const mien_describe_options about{.struct_size = sizeof about, .toward = bo};
  CHECK(mien_describe_thought(world, ada, hurt, &about, buffer.data(), buffer.size(), nullptr) ==
        MIEN_OK);
  CHECK(buffer == "resents bo");
  CHECK(mien_forget_thought(world, ada, hurt, {}) == MIEN_OK);
  CHECK((mien_list_thoughts(world, ada, nullptr, 0, &count) == MIEN_OK && count == 0));
}

TEST_CASE("a crowd moves by handle, and advances with a budget, through the C API") {
  const CGame game(R"(
actions: {wave: {}}
scripts: {greet: {when: distance(player) < 3, steps: [{do: wave}]}}
characters: {c: {scripts: [greet]}}
)");
  mien_world* const world = game.world;
  std::array<mien_move, 3> moves{};
  REQUIRE(mien_spawn(world, mien_text_of("ada"), mien_text_of("c"), nullptr, &moves[1].who) ==
          MIEN_OK);
  REQUIRE(mien_spawn(world, mien_text_of("bo"), mien_text_of("c"), nullptr, &moves[2].who) ==
          MIEN_OK);
  REQUIRE(mien_set_position(world, mien_text_of("player"), {20, 0, 0}) == MIEN_OK);
  moves[2].point = {19, 0, 0};
  CHECK(mien_set_positions(world, nullptr, 1) == MIEN_BAD_CALL);
  CHECK(mien_set_positions(world, moves.data(), moves.size()) == MIEN_STALE_CHARACTER);
  CHECK(mien_set_character_position(world, moves[1].who, {21, 0, 0}) == MIEN_OK);

  std::uint32_t budget = 0;
  mien_time remaining = 0;
  CHECK(mien_advance_with_budget(world, 5, nullptr, &budget, &remaining) == MIEN_BAD_CALL);
  budget = 1;
  CHECK(mien_advance_with_budget(world, 5, nullptr, &budget, &remaining) == MIEN_BUDGET_SPENT);
  CHECK((budget == 0 && remaining == 5));
  budget = 1000;
  CHECK(mien_advance_with_budget(world, 5, nullptr, &budget, &remaining) == MIEN_OK);
  CHECK((budget > 0 && budget < 1000 && remaining == 0));
  // The call works through them in batches, so one lies past the first of those.
  std::array<mien_action_handle, 300> actions{};
  for (const mien_move& move : std::span(moves).subspan(1)) {
    mien_activity activity{.struct_size = sizeof activity};
    CHECK(mien_activity_of(world, move.who, &activity) == MIEN_OK);
    CHECK(std::string_view(activity.action.data, activity.action.size) == "wave");
    actions.at(std::size_t{move.who.index} * 299) = activity.handle;
  }
  std::size_t ended = 0;
  CHECK(mien_finish_actions(world, nullptr, 1, &ended) == MIEN_BAD_CALL);
  CHECK(mien_finish_actions(world, actions.data(), actions.size(), &ended) == MIEN_OK);
  CHECK(ended == 2);
  CHECK(mien_finish_actions(world, actions.data(), actions.size(), nullptr) == MIEN_OK);
}

TEST_CASE("traits come and go, and objects have owners, through the C API") {
  const CGame game(R"(
traits: {tired: {}}
objects: {bed: {tags: [rest], when: owner == self, run: [{wait: 1h}]}}
scripts: {nap: {when: has(tired), steps: [{use: rest}]}}
characters: {cook: {scripts: [nap]}}
)");
  mien_world* const world = game.world;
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
