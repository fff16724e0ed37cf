#include "editor/playground/scenario_file.hpp"

#include <random>

#include "tests/editor/playground/playing.hpp"

using namespace mien;
using namespace mien::test;
using namespace std::chrono_literals;
using editor::Playground;

namespace {

void play_at_random(Playground& playground, std::mt19937& random) {
  const auto one_of = [&](const std::vector<std::string>& texts) {
    return texts[random() % texts.size()];
  };
  const auto kind = random() % 11;
  if (kind == 10) {
    playground.scrub(playground.end() * static_cast<int>(random() % 5) / 4);
  } else if (kind == 0) {
    playground.pick(one_of({"", "mara", "someone"}));
  } else if (kind == 1) {
    playground.set_traits({one_of({"hardy", "open", "unheard_of"})});
  } else if (kind == 2) {
    const std::string target =
        one_of({"player", "mara", " a b ", "\"q\"", "'", "x(y).z)", "a: {b}, #c", "null", "1e3",
                "two\nlines\t", "e\u0301", "\u0301", "旅人🙂", "\\",
                std::string(editor::max_target_size, '\x01')});
    REQUIRE(playground.set_target(target) == Status::ok);
  } else if (kind < 5) {
    const Time length = random() % 2 == 0 ? Time(random()) : std::chrono::minutes(random() % 2000);
    REQUIRE(playground.advance(length) == Status::ok);
  } else {
    const AxisId axis = playground.axes()[random() % playground.axes().size()];
    const AxisInfo info = playground.catalog()->runtime().axis(axis);
    for (auto left = 1 + random() % 6; left > 0; --left) {
      const double share = static_cast<double>(random() % 1100) / 997 - 0.05;
      REQUIRE(playground.set_value(axis, info.min + share * (info.max - info.min)) == Status::ok);
    }
  }
}

}  // namespace

TEST_CASE("a saved scenario has one step for a drag and one for a stretch of time") {
  Playground playground(playable(inn_catalog), "someone");
  playground.set_traits({"hardy"});
  drag(playground, "hunger", {10, 45, 80, 90, 5});
  for (const Time length : {Time(1h), Time(29min), Time(60s)}) {
    REQUIRE(playground.advance(length) == Status::ok);
  }
  CHECK(editor::scenario_text(playground, "..") == R"(catalog: ..
cast:
  someone: {character: someone, traits: [hardy]}
steps:
  - set: {someone.hunger: 5}
  - advance: 1h30m

  - expect:
      someone:
        values: {hunger: 11}
        bands: {hunger: fed}
        prompt: ""
)");
}

TEST_CASE("a drag keeps the turn that leaves hysteresis holding a band") {
  Playground playground(playable(inn_catalog), "mara");
  drag(playground, "hunger", {20, 45, 10, 50, 60, 38, 35});
  const editor::Recording tidy = simplified(playground.recording(), playground.catalog());
  REQUIRE(tidy.calls.size() == 2);
  CHECK(tidy.calls[0].as<playtest::call::Set>()->amount == 50);
  CHECK(tidy.calls[1].as<playtest::call::Set>()->amount == 35);
  CHECK(faults_of_saved(playground, inn_catalog).empty());
}

TEST_CASE("a saved scenario fails once the catalog plays differently") {
  Playground playground(playable(inn_catalog), "mara");
  REQUIRE(playground.advance(9h) == Status::ok);
  CHECK(faults_of_saved(playground, inn_with("rate: 8", "rate: 9")).starts_with("mara.values"));
  CHECK(faults_of_saved(playground, inn_with("sulter", "faster")).starts_with("mara.prompt"));
}

TEST_CASE("any play, also across an edit, is saved as a scenario that passes") {
  const std::vector<std::string> catalogs{std::string(inn_catalog),
                                          inn_with("mara:", "maria:"),
                                          inn_with("hardy:", "tough:"),
                                          inn_with("財産", "gold"),
                                          inn_with("hysteresis: 0.4", "hysteresis: 0.1"),
                                          inn_with("rate: 8", "rate: 1")};
  const auto first = playable(inn_catalog);
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const std::string& edited = catalogs[seed % catalogs.size()];
    Playground playground(first, "mara");
    for (auto left = random() % 30; left > 0; --left) play_at_random(playground, random);
    playground.follow(playable(edited));
    for (auto left = random() % 10; left > 0; --left) play_at_random(playground, random);
    REQUIRE(faults_of_saved(playground, edited).empty());
  }
}
