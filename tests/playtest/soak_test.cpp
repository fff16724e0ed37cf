// `sometimes`, invariants, and the watcher that they are built on.

#include <fmt/format.h>

#include <cmath>
#include <random>

#include "playtest/output/json_line.hpp"
#include "playtest/scenario/player.hpp"
#include "tests/playtest/camp.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;
using playtest::FailedRecord;

struct Broken {
  Time time;
  std::string who;
  std::string values;
};

std::vector<Broken> broken_in(std::string_view rest) {
  const playtest::Scenario scenario = camp_scenario(rest);
  std::vector<Broken> found;
  playtest::Player* playing = nullptr;
  playtest::Player player(scenario, [&](const playtest::Record& record) {
    if (const auto* failed = std::get_if<FailedRecord>(&record.content))
      found.push_back({record.time, playing->blamed(record), failed->hint});
  });
  playing = &player;
  player.play_to_step(SIZE_MAX);
  return found;
}

/// All but the failures, and then the last save.
std::string story_of(const playtest::Scenario& scenario, std::uint64_t seed, auto&& slice) {
  std::string story;
  const auto tell = [&](const playtest::Record& record) {
    if (!std::holds_alternative<FailedRecord>(record.content)) story += playtest::json_line(record);
  };
  playtest::Player player(scenario, tell, {.seed = seed});
  while (!player.finished()) player.play_step(slice());
  return story + *playtest::save_of(player.stage().world());
}

constexpr std::string_view busy_camp = R"(
cast: {ada: camper, bo: camper, cy: saint}
sometimes:
  - {average: 2h, steps: [{modify: {ada.food: -9}}, {send: bo.startle}]}
  - {average: 5h, steps: [{set: {raining: true, bo.cheer: 3}}]}
  - {average: 1h, steps: [{set: {raining: false}}]}
steps:
  - move: {fire: [30, 0, 0]}
)";

}  // namespace

TEST_CASE("an invariant fails at the first microsecond, once for each character") {
  const auto found = broken_in(
      "cast: {ada: idler, bo: idler, cy: saint}\nsteps:\n"
      "- set: {bo.food: 50}\n- {advance: 2d, each: idler, never: food in 33..34}");
  REQUIRE(found.size() == 2);
  CHECK(found[0].who == "bo");
  CHECK(found[0].time == 96min + 1us);
  CHECK(found[0].values.starts_with("food is 33.99999"));
  CHECK(found[1].who == "ada");
  CHECK(found[1].time == 396min + 1us);
}

TEST_CASE("an invariant sees what lasts for a microsecond, or is undone in its instant") {
  const auto when = [](std::string_view cast, std::string_view invariant) {
    const auto found = broken_in(
        fmt::format("cast: {{ada: {}}}\nsteps: [{{advance: 1d, each: ada, {}}}]", cast, invariant));
    return found.size() == 1 ? found[0].time : -1us;
  };
  CHECK(when("idler", "never: clock == 07:30") == 450min);
  // A rule feeds a saint as soon as it starves.
  CHECK(when("saint", "never: food == starving") == 9h + 1us);
  CHECK(when("saint", "always: food >= 10") == 9h + 1us);
  CHECK(when("saint", "never: blessed") == 9h + 1us);
  CHECK(when("saint", "never: food < 9.99") == -1us);
}

TEST_CASE("`always` fails on what is unknown, and `never` does not") {
  const std::string start = "cast: {ada: idler}\nsteps: [{advance: 1h, ";
  CHECK(broken_in(start + "always: ada.distance(fire) < 5}]").size() == 1);
  CHECK(broken_in(start + "never: ada.distance(fire) < 5}]").empty());
}

TEST_CASE("arithmetic between drifting values is followed as its closed form says") {
  std::mt19937 dice(5);
  for (int round = 0; round < 20; ++round) {
    const double cheer = 1 + static_cast<double>(dice() % 30);
    const double peak = std::pow(100 + 2 * cheer, 2) / 8;
    const double mark = peak - static_cast<double>(1 + dice() % 100) / 1000;
    // (100 - 10t)(cheer + 5t) passes the mark for a few minutes around its peak.
    const auto found = broken_in(fmt::format(
        "cast: {{ada: idler}}\nsteps:\n- set: {{ada.cheer: {}}}\n- set_rate: {{ada.cheer: 5}}\n"
        "- {{advance: 300d, each: idler, never: [food * cheer > {}, food < cheer]}}",
        cheer, mark));
    REQUIRE(found.size() == 2);
    const double hours = (100 - 2 * cheer) / 20 - std::sqrt((peak - mark) / 50);
    CHECK(std::abs(static_cast<double>(found[0].time.count()) - hours * 3.6e9) < 20);
    CHECK(std::abs(static_cast<double>(found[1].time.count()) - (100 - cheer) / 15 * 3.6e9) < 2);
  }
}

TEST_CASE("a spell of a few milliseconds is seen, at a peak, a corner, a pole or a wrap") {
  std::mt19937 dice(8);
  for (int round = 0; round < 20; ++round) {
    // Food is 100 - 10t and cheer is c + 5t, for t in hours.
    const double cheer = 1 + static_cast<double>(dice() % 30'000) / 1001;
    const double meeting = (100 - cheer) / 15;
    const double summit = (100 - 2 * cheer) / 20;
    const double peak = std::pow(100 + 2 * cheer, 2) / 8;
    const auto check = [&](const std::string& condition, double hours, double microseconds) {
      INFO(condition << ", with cheer at " << cheer);
      const auto found = broken_in(fmt::format(
          "cast: {{ada: idler}}\nsteps:\n- set: {{ada.cheer: {}}}\n- set_rate: {{ada.cheer: 5}}\n"
          "- {{advance: 8h, each: idler, never: '{}'}}",
          cheer, condition));
      REQUIRE(found.size() == 1);
      CHECK(std::abs(static_cast<double>(found[0].time.count()) - hours * 3.6e9) < microseconds);
    };
    check("abs(food - cheer) < 0.00001", meeting - 0.00001 / 15, 2);
    check("max(0, 0.00001 - abs(food - cheer)) > 0", meeting - 0.00001 / 15, 2);
    check("1 / (food - cheer) > 100000", meeting - 0.00001 / 15, 2);
    check("(food + cheer) % 50 < 0.00001", cheer / 5 - 0.00001 / 5, 2);
    // The tolerance of 1e-12 of the peak delays this one by about 0.3% of its 0.4 seconds.
    check(fmt::format("food * cheer > {}", peak - 2e-7), summit - std::sqrt(2e-7 / 50), 3000);
  }
}

TEST_CASE("sides that stay equal, or unknown, do not hold a play up") {
  CHECK(broken_in(R"(cast: {ada: idler, bo: idler}
steps:
  - set_rate: {ada.cheer: 5, bo.cheer: 5}
  - advance: 20m
    never:
      - ada.food * ada.cheer > bo.cheer * bo.food
      - ada.cheer / (ada.food - bo.food) > 1
      - ada.food % bo.food > 1
      - ada.food * ada.distance(fire) > ada.cheer)")
            .empty());
}

TEST_CASE("`each` takes in those whom only `sometimes` spawns") {
  const auto starved = [](std::string_view stray) {
    return broken_in(fmt::format(R"(cast: {{ada: idler}}
sometimes: [{{average: 10m, steps: [{{spawn: {{stray: {}}}}}, {{set: {{stray.food: 0}}}}, {{remove: stray}}]}}]
steps: [{{advance: 5h, each: idler, never: food == starving}}])",
                                 stray));
  };
  REQUIRE(starved("idler").size() == 1);
  CHECK(starved("idler")[0].who == "stray");
  CHECK(starved("camper").empty());
}

TEST_CASE("a whole number is expected exactly") {
  const auto passes = [](std::string_view time) {
    return broken_in(
               fmt::format("cast: {{ada: idler}}\n"
                           "steps: [{{advance: 1000004s}}, {{expect: {{ada: {{time: {}}}}}}}]",
                           time))
        .empty();
  };
  CHECK(passes("1000004"));
  CHECK_FALSE(passes("1000000"));
  // As the editor of release 0.1 wrote it.
  CHECK(passes("1e+06"));
}

TEST_CASE("neither watching nor slicing changes a play, and the seed does") {
  const auto with = [](std::string_view advance) {
    return camp_scenario(
        fmt::format("{0}  - {1}\n  - save: s\n  - load: s\n  - {1}", busy_camp, advance));
  };
  const playtest::Scenario plain = with("advance: 1d");
  const playtest::Scenario framed = with("advance: {by: 1d, step: 7m}");
  const playtest::Scenario watched = with(
      "{advance: 1d, each: [camper, cy], never: [food * cheer < 99, raining], always: food > 31}");
  const auto whole = [] { return Time::max(); };
  std::mt19937 dice(1);
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    const std::string story = story_of(plain, seed, whole);
    CHECK(story != story_of(plain, seed + 1, whole));
    CHECK(story == story_of(framed, seed, whole));
    CHECK(story == story_of(watched, seed, whole));
    CHECK(story == story_of(watched, seed, [&] { return Time(dice()); }));
  }
}

TEST_CASE("occasions come as often as their average says, and the same on every platform") {
  const playtest::Scenario scenario = camp_scenario(
      "cast: {ada: {}}\nsometimes: [{average: 1h, steps: [{set: {raining: true}}]}]\n"
      "steps: [{advance: 100d}]");
  std::vector<Time> times;
  Time passed{};
  const auto note = [&](std::span<const playtest::Call> calls) {
    if (const auto* advance = std::get_if<playtest::call::Advance>(&calls[0])) {
      passed += advance->length;
    } else {
      times.push_back(passed);
    }
  };
  playtest::play(scenario, [](const playtest::Record&) {}, {.seed = 1, .on_calls = note});
  CHECK(passed == 2400h);
  REQUIRE(std::abs(std::ssize(times) - 2400) < 150);
  CHECK(times[0].count() == 454134991);
}

TEST_CASE("the calls that a player tells of give the same world, up to any time") {
  const playtest::Scenario scenario =
      camp_scenario(fmt::format("{}  - {{advance: 2d, never: raining}}", busy_camp));
  const auto ignore = [](const playtest::Record&) {};
  WorldOptions options = scenario.world;
  options.seed = 4;
  playtest::Stage again(scenario.catalog, options, ignore);
  for (const playtest::CastEntry& entry : scenario.cast.entries)
    again.spawn({.id = entry.ids[0], .character = entry.member.character});
  again.settle();
  const auto repeat = [&](std::span<const playtest::Call> calls) {
    for (const playtest::Call& call : calls) REQUIRE(perform(again, call).status == Status::ok);
    again.settle();
  };
  playtest::Player player(scenario, ignore, {.seed = 4, .on_calls = repeat});
  for (const Time time : {Time(7h + 3us), Time(31h)}) {
    player.play_to_time(time);
    CHECK(now(player.stage().world()) == time);
    CHECK(player.step() == 1);
    CHECK(*playtest::save_of(again.world()) == *playtest::save_of(player.stage().world()));
  }
}

TEST_CASE("a typed condition stops a world each time that it comes to hold") {
  const playtest::Scenario scenario = camp_scenario("cast: {ada: idler, cy: saint}");
  playtest::Player player(scenario, [](const playtest::Record&) {});
  const std::vector<std::string> ids{"ada", "cy"};
  CHECK(playtest::read_watch("fod < 3", scenario.catalog, ids).diagnostics.size() == 1);
  const auto named = playtest::read_watch("cy.food == starving", scenario.catalog, ids).watch;
  const auto anyone = playtest::read_watch("food == starving", scenario.catalog, ids).watch;
  playtest::Watcher watcher({named, anyone});
  std::vector<std::string> seen;
  for (int stop = 0; stop < 2; ++stop) {
    for (const playtest::Sighting& one : watcher.advance(player.stage(), 100h)) {
      CHECK(one.time == now(player.stage().world()));
      seen.push_back(fmt::format("{} {} {}", one.time / 1h, one.watch, one.who.at(0)));
    }
  }
  CHECK(seen == std::vector<std::string>{"9 0 cy", "9 1 ada", "9 1 cy", "18 0 cy", "18 1 cy"});
  CHECK(anyone->sightings(player.stage().world()).size() == 1);
}

TEST_CASE("faults in `sometimes` and in invariants are named") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"sometimes: [{average: 1h, steps: [{advance: 1h}]}]", "take one instant"},
      {"sometimes: [{average: 1h, steps: [{load: slot}]}]", "take one instant"},
      {"sometimes: [{average: 0s, steps: [{show: ada}]}]", "average"},
      {"sometimes: [{steps: [{show: ada}]}]", "average"},
      {"sometimes: [{average: 1h, steps: []}]", "names nothing"},
      {"steps: [{advance: 1h, each: idler}]", "checks nothing"},
      {"steps: [{advance: 1h, never: }]", "needs a condition"},
      {"steps: [{advance: 1h, each: saint, never: blessed}]", "nobody in the cast"},
      {"steps: [{advance: 1h, never: food < 3}]", "whose it is"},
      {"steps: [{show: ada, never: raining}]", "does not go with"}};
  for (const auto& [text, words] : cases) {
    const playtest::ScenarioFile file = read_at_camp("cast: {ada: idler}\n" + text);
    INFO(text);
    REQUIRE_FALSE(file.scenario);
    INFO(file.diagnostics.back().message);
    CHECK(file.diagnostics.back().message.find(words) != std::string::npos);
  }
}

}  // namespace mien::test
