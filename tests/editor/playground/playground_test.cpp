#include <limits>

#include "tests/editor/playground/playing.hpp"

using namespace mien;
using namespace mien::test;
using namespace std::chrono_literals;
using editor::Playground;

TEST_CASE("the playground drifts, logs crossings and describes in every language") {
  Playground playground(playable(inn_catalog), "mara");
  REQUIRE(playground.advance(9h) == Status::ok);
  CHECK(played_value(playground, "hunger") == 72);
  REQUIRE(playground.log().size() == 2);
  CHECK(playground.log()[0].crossing.to == "starving");
  CHECK(std::chrono::round<std::chrono::seconds>(playground.log()[1].time) == 5h);
  REQUIRE(playground.prompts().size() == 3);
  CHECK(playground.prompts()[0].text.find("Mara is starving") != std::string::npos);
  CHECK(playground.prompts()[0].tokens > 5);
  CHECK(playground.prompts()[1].text.find("飢えている") != std::string::npos);

  playground.restart();
  CHECK(playground.time() == 0h);
  CHECK(played_value(playground, "hunger") == 0);
  CHECK(playground.log().empty());
}

TEST_CASE("a picked character joins the same world, and the others keep their values") {
  Playground playground(playable(inn_catalog), "mara");
  drag(playground, "hunger", {50});
  REQUIRE(playground.advance(2h) == Status::ok);
  playground.pick("");
  playground.set_traits({"hardy"});
  CHECK(played_value(playground, "hunger") == 8);
  playground.pick("someone");
  CHECK(playground.shown().id == "someone_2");
  CHECK(playground.axes().size() == 1);
  playground.pick("mara");
  CHECK(played_value(playground, "hunger") == 66);
  CHECK(playground.recording().cast.size() == 3);
}

TEST_CASE("a new catalog's first character replaces the plain one, unless that has been played") {
  const std::string axes = "axes: {cheer: {kind: mood, range: [0, 1]}}\n";
  for (const bool is_played : {false, true}) {
    editor::Playground playground(playable(axes), "");
    if (is_played) drag(playground, "cheer", {1});
    playground.follow(playable(axes + "characters: {mara: {}}\n"));
    playground.pick("mara");
    CHECK(playground.shown().id == "mara");
    CHECK(playground.recording().cast.size() == (is_played ? 2U : 1U));
  }
}

TEST_CASE("play carries on across edits, and what an edit took away returns with it") {
  Playground playground(playable(inn_catalog), "mara");
  playground.set_traits({"hardy"});
  drag(playground, "hunger", {10});
  drag(playground, "財産", {5});
  REQUIRE(playground.advance(2h) == Status::ok);

  playground.follow(playable(inn_with("rate: 8", "rate: 20")));
  CHECK(played_value(playground, "hunger") == 18);
  playground.follow(playable(inn_with("hardy:", "tough:")));
  CHECK(played_value(playground, "hunger") == 18);
  playground.follow(playable(inn_with("[0, 1e12]", "[0, 1]")));
  CHECK(played_value(playground, "財産") == 1);
  playground.follow(playable(inn_with("[0, 1e12]", "[.nan, 1]")));
  CHECK(played_value(playground, "財産") == 0);
  CHECK(played_value(playground, "hunger") == 18);
  playground.follow(playable(inn_with("mara:", "maria:")));
  CHECK(playground.shown().character.empty());
  playground.follow(playable(""));
  CHECK(playground.axes().empty());

  playground.follow(playable(inn_catalog));
  CHECK(playground.shown().character == "mara");
  CHECK(played_value(playground, "財産") == 5);
  CHECK(playground.time() == 2h);

  playground.follow(playable(inn_with("mara:", "maria:")));
  REQUIRE(playground.advance(1h) == Status::ok);
  playground.follow(playable(inn_catalog));
  CHECK(played_value(playground, "hunger") == 22);
}

TEST_CASE("what the playground refuses changes nothing and is not recorded") {
  Playground playground(playable(inn_catalog), "someone");
  CHECK(playground.set_value(axis_in(playground, "trust"), 1) == Status::unknown_axis);
  CHECK(playground.set_value(axis_in(playground, "hunger"),
                             std::numeric_limits<double>::infinity()) == Status::not_finite);
  CHECK(playground.advance(-1h) == Status::bad_time);
  CHECK(playground.set_target("") == Status::bad_target);
  CHECK(playground.set_target("\xff") == Status::bad_text);
  CHECK(playground.set_target(std::string(editor::max_target_size + 1, 'x')) == Status::too_long);
  CHECK(playground.target() == "player");
  CHECK(playground.recording().calls.empty());
}

TEST_CASE("the playground's world grows with the relationships that are set") {
  Playground playground(playable(inn_catalog), "mara");
  for (int guest = 0; guest < 1500; ++guest) {
    REQUIRE(playground.set_target(std::to_string(guest)) == Status::ok);
    drag(playground, "trust", {-5});
  }
  REQUIRE(playground.set_target("0") == Status::ok);
  CHECK(played_value(playground, "trust") == -5);
  CHECK(playground.log().size() == Playground::max_logged);
}
