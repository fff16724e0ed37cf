#include <map>
#include <random>

#include "tests/editor/playground/playing.hpp"

using namespace mien;
using namespace mien::test;
using namespace std::chrono_literals;
using editor::Playground;
using editor::Timeline;

namespace {

std::string_view played_band(const Playground& playground, std::string_view axis) {
  return playground.catalog()->runtime().band(playground.read(axis_in(playground, axis)).band).name;
}

std::string inn_renaming(std::string yaml, std::string_view from, std::string_view to) {
  for (auto at = yaml.find(from); at != std::string::npos; at = yaml.find(from, at + to.size())) {
    yaml.replace(at, from.size(), to);
  }
  return yaml;
}

}  // namespace

TEST_CASE("an edit keeps values, held bands, time and the log, and counts from then on") {
  Playground playground(playable(inn_catalog), "mara");
  REQUIRE(playground.advance(6h) == Status::ok);
  drag(playground, "hunger", {35});
  playground.follow(playable(inn_with("rate: 8", "rate: 1")));
  CHECK(played_value(playground, "hunger") == 35);
  CHECK(played_band(playground, "hunger") == "hungry");
  CHECK(playground.log().size() == 1);
  CHECK(playground.spans_an_edit());
  REQUIRE(playground.advance(2h) == Status::ok);
  playground.pick("");
  playground.pick("mara");
  CHECK(played_value(playground, "hunger") == 37);
  CHECK(playground.time() == 8h);
}

TEST_CASE("an edited baseline shows while nothing has been played") {
  Playground playground(playable(inn_catalog), "mara");
  playground.follow(playable(inn_with("rate: 8", "baseline: 20")));
  CHECK(played_value(playground, "hunger") == 20);
}

TEST_CASE("a renamed axis keeps its value and its held band, saved or not") {
  const std::string start =
      GENERATE(std::string(inn_catalog), inn_with("rate: 8", "persist: false"));
  Playground playground(playable(start), "mara");
  drag(playground, "hunger", {60, 35});
  drag(playground, "trust", {-7});
  const std::size_t logged = playground.log().size();
  std::string yaml;
  for (const char* name : {"h", "ha", "appetite"}) {
    yaml = inn_renaming(start, "hunger", name);
    playground.follow(playable(yaml));
    CHECK(played_value(playground, name) == 35);
    CHECK(played_band(playground, name) == "hungry");
  }
  playground.follow(playable(inn_renaming(yaml, "trust", "faith")));
  CHECK(played_value(playground, "faith") == -7);
  REQUIRE(playground.advance(1us) == Status::ok);
  CHECK(playground.log().size() == logged);
  CHECK(playground.played().calls[0].as<playtest::call::Set>()->axis == "appetite");

  drag(playground, "appetite", {90});
  playground.follow(playable(yaml));
  playground.follow(playable(start));
  CHECK(played_value(playground, "hunger") == 90);
}

TEST_CASE("play goes on when a reload has no room for what an edit drops") {
  Playground playground(playable(inn_catalog), "mara");
  drag(playground, "hunger", {12});
  REQUIRE(playground.play(playtest::call::Gain{"mara", "hardy"}) == Status::ok);
  for (int guest = 0; guest < 200; ++guest) {
    REQUIRE(playground.set_target(std::string(100, 'x') + std::to_string(guest)) == Status::ok);
    drag(playground, "trust", {-5});
  }
  playground.follow(playable(inn_renaming(std::string(inn_catalog), "trust", "faith")));
  CHECK(played_value(playground, "hunger") == 12);
  CHECK(played_value(playground, "faith") == -5);
  REQUIRE(playground.advance(1h) == Status::ok);
  CHECK(played_value(playground, "hunger") == 16);
  playground.scrub(30min);
  CHECK(played_value(playground, "hunger") == 14);
}

TEST_CASE("a member who is given other traits keeps those that it has gained and lost") {
  Playground playground(playable(inn_with("traits:\n", "traits:\n  tall: {}\n")), "mara");
  REQUIRE(playground.play(playtest::call::Gain{"mara", "hardy"}) == Status::ok);
  REQUIRE(playground.play(playtest::call::Lose{"mara", "open"}) == Status::ok);
  playground.set_traits({"tall"});
  REQUIRE(playground.advance(1h) == Status::ok);
  CHECK(played_value(playground, "hunger") == 4);
  CHECK(played_value(playground, "trust") == 0);
}

TEST_CASE("a reload that needs more room keeps owners, and what is under way") {
  const std::string home = R"(
objects: {bed: {tags: [rest], when: owner == self, run: [{wait: 1h}]}}
scripts: {nap: {steps: [{use: rest}]}}
characters: {mara: {scripts: [nap]}}
)";
  Playground playground(playable(home + "axes: {trust: {kind: relationship, range: [0, 9]}}"),
                        "mara");
  REQUIRE(playground.play(playtest::call::Move{"mara", Point{}}) == Status::ok);
  REQUIRE(playground.play(playtest::call::Place{"cot", {.kind = "bed", .owner = "mara"}, {}}) ==
          Status::ok);
  REQUIRE(playground.tell<playtest::call::Invoke>("nap") == Status::ok);
  for (int guest = 0; guest < 200; ++guest) {
    REQUIRE(playground.set_target(std::string(100, 'x') + std::to_string(guest)) == Status::ok);
    drag(playground, "trust", {5});
  }
  const auto used = [&] {
    return activity_of(playground.stage().world(), playground.stage().handle("mara"))->object;
  };
  playground.follow(playable(home));
  CHECK(playground.stage().limits().kept_bytes > WorldOptions().kept_bytes);
  CHECK(used() == "cot");
  REQUIRE(playground.advance(2h) == Status::ok);
  CHECK(used().empty());
  REQUIRE(playground.tell<playtest::call::Invoke>("nap") == Status::ok);
  CHECK(used() == "cot");
}

TEST_CASE("a scrub keeps what came later until something is played") {
  Playground playground(playable(inn_catalog), "mara");
  REQUIRE(playground.advance(10h) == Status::ok);
  playground.scrub(6h);
  CHECK(played_value(playground, "hunger") == 48);
  CHECK(playground.log().size() == 2);
  playground.scrub(99h);
  CHECK(played_value(playground, "hunger") == 80);

  playground.scrub(6h);
  drag(playground, "hunger", {45});
  CHECK(playground.end() == 6h);
  CHECK(playground.log().size() == 1);
  REQUIRE(playground.advance(1h) == Status::ok);
  playground.scrub(2h);
  CHECK(played_value(playground, "hunger") == 16);
  playground.scrub(7h);
  CHECK(played_value(playground, "hunger") == 53);
}

TEST_CASE("a moment from before an edit has its old values on the present catalog") {
  Playground playground(playable(inn_catalog), "mara");
  REQUIRE(playground.advance(4h) == Status::ok);
  playground.follow(playable(inn_renaming(inn_with("rate: 8", "rate: 1"), "hunger", "appetite")));
  REQUIRE(playground.advance(4h) == Status::ok);
  playground.scrub(6h);
  CHECK(played_value(playground, "appetite") == 34);
  playground.scrub(2h);
  CHECK(played_value(playground, "appetite") == 16);
  REQUIRE(playground.advance(1h) == Status::ok);
  CHECK(played_value(playground, "appetite") == 17);
}

TEST_CASE("every time of a long play with edits comes back as it was, from few snapshots") {
  const std::array catalogs{playable(inn_catalog), playable(inn_with("rate: 8", "rate: -3"))};
  for (unsigned seed = 0; seed < 5; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    Playground playground(catalogs[0], "mara");
    std::map<Time, std::pair<double, std::string>> seen;
    for (int turn = 0; turn < 400; ++turn) {
      if (turn % 20 == 19) playground.follow(catalogs[random() % 2]);
      if (random() % 2 == 0) drag(playground, "hunger", {static_cast<double>(random() % 100)});
      seen[playground.time()] = {played_value(playground, "hunger"),
                                 std::string(played_band(playground, "hunger"))};
      REQUIRE(playground.advance(std::chrono::minutes(1 + random() % 90)) == Status::ok);
    }
    CHECK(playground.timeline().checkpoints().size() == Timeline::max_checkpoints);
    for (const auto& [time, then] : seen) {
      playground.scrub(time);
      REQUIRE(playground.time() == time);
      REQUIRE(played_value(playground, "hunger") == then.first);
      REQUIRE(played_band(playground, "hunger") == then.second);
    }
  }
}
