#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "playtest/scenario/player.hpp"
#include "playtest/simulation/pages.hpp"
#include "playtest/simulation/simulate.hpp"
#include "tests/playtest/camp.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;
namespace simulation = playtest::simulation;

constexpr std::string_view restless_camp = R"(
cast: {ada: camper, bo: camper, cy: idler}
sometimes:
  - {average: 3h, steps: [{modify: {ada.food: -25, cy.food: 30}}, {send: bo.startle}]}
  - {average: 9h, steps: [{modify: {ada.trust(bo): 2}}]}
steps:
  - move: {fire: [300, 0, 0]}
  - {advance: 1d, each: idler, never: food == starving}
)";

double band_share(const simulation::Report& report, std::string_view character,
                  std::string_view band) {
  for (const simulation::CharacterReport& one : report.characters) {
    for (const simulation::AxisReport& axis : one.axes) {
      for (const simulation::BandShare& each : axis.bands) {
        if (one.name == character && each.name == band) return each.share;
      }
    }
  }
  return -1;
}

}  // namespace

TEST_CASE("a band's share is of the time lived, through removals and loads") {
  const auto starving = [](std::string_view steps) {
    const auto scenario =
        camp_scenario(fmt::format("cast: {{a: idler, b: idler}}\nsteps: [{}]", steps));
    return band_share(simulation::simulate(scenario, {.seeds = 2}), "idler", "starving");
  };
  CHECK(starving("{advance: 12h}") == Approx(3.0 / 12));
  CHECK(starving("{set: {a.food: 0}}, {advance: 12h}") == Approx(15.0 / 24));
  CHECK(starving("{advance: 10h}, {remove: b}, {advance: 2h}") == Approx(4.0 / 22));
  CHECK(starving("{advance: 8h}, {save: s}, {advance: 4h}, {load: s}, {advance: 3h}") ==
        Approx(5.0 / 15));
  CHECK(starving("{save: {a: s}}, {advance: 10h}, {load: {a: s}}, {advance: 2h}") ==
        Approx(4.0 / 24));
  CHECK(starving("{remove: b}, {advance: 2h}, {spawn: {b: idler, c: idler}}, {advance: 10h}") ==
        Approx(5.0 / 32));
  CHECK(starving("{show: a}") == 0);

  const auto friends = camp_scenario(
      "cast: {a: idler, b: idler}\nsteps: [{advance: 1h}, {set: {a.trust(b): 9}}, {advance: 3h}]");
  CHECK(band_share(simulation::simulate(friends, {}), "idler", "warm") == Approx(3.0 / 8));
}

TEST_CASE("what a reloaded catalog adds can be unreached too") {
  const auto scenario = camp_scenario(R"(cast: {a: idler}
steps:
  - reload:
      scripts: {dine: {}, nap: {steps: [{wait: 1h}]}, swim: {}}
      characters: {idler: {scripts: [nap]}}
  - invoke: a.nap
  - advance: 1h)");
  CHECK(simulation::simulate(scenario, {}).unreached.scripts ==
        std::vector<std::string>{"dine", "jump", "tremble", "swim"});
}

TEST_CASE("shares and plots agree with looking at each seed every minute") {
  const playtest::Scenario scenario = camp_scenario(restless_camp);
  constexpr std::uint64_t seeds = 5;
  constexpr double looks = 1440 * seeds;
  std::map<std::string, double> seen;
  std::vector<double> last_food;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    playtest::Player player(scenario, [](const playtest::Record&) {}, {.seed = seed});
    const playtest::Stage& stage = player.stage();
    for (Time time = 30s; time < 24h; time += 1min) {
      player.play_to_time(time);
      seen["starving"] += *value_of(stage.world(), stage.handle("cy"), "food") < 10 ? 1 : 0;
      const auto& action = stage.stand_in.actor(stage.handle("bo")).action;
      seen["jump"] += action && action->name == "shiver" ? 0.5 : 0;
    }
    player.play_to_step(SIZE_MAX);
    last_food.push_back(*value_of(stage.world(), stage.handle("cy"), "food"));
  }
  const simulation::Report report = simulation::simulate(scenario, {.seeds = seeds});
  REQUIRE(seen["starving"] > 0);
  CHECK(band_share(report, "idler", "starving") == Approx(seen["starving"] / looks).margin(0.002));
  const auto& scripts = report.characters.at(0).scripts;
  const auto jump = std::find_if(scripts.begin(), scripts.end(),
                                 [](const auto& one) { return one.name == "jump"; });
  REQUIRE(jump != scripts.end());
  CHECK(jump->share == Approx(seen["jump"] / looks).margin(0.002));
  const auto& plot = report.characters.at(1).axes.at(0).plot;
  REQUIRE(plot.size() == simulation::plot_intervals + 1);
  CHECK(plot.back().low == *std::min_element(last_food.begin(), last_food.end()));
  CHECK(plot.back().high == *std::max_element(last_food.begin(), last_food.end()));
}

TEST_CASE("a report is the same on any number of threads, and its failures can be played to") {
  const playtest::Scenario scenario = camp_scenario(restless_camp);
  const simulation::Report report = simulation::simulate(scenario, {.seeds = 24, .threads = 1});
  for (const unsigned threads : {2U, 7U}) {
    const auto other = simulation::simulate(scenario, {.seeds = 24, .threads = threads});
    CHECK(simulation::json_page(other) == simulation::json_page(report));
    CHECK(simulation::html_page(other, "") == simulation::html_page(report, ""));
  }
  REQUIRE(report.failed_seeds > 0);
  REQUIRE(report.failed_seeds < 24);
  for (const simulation::Failure& failure : report.failures) {
    playtest::Player player(scenario, [](const playtest::Record&) {}, {.seed = failure.seed});
    const auto food_at = [&](Time time) {
      player.play_to_time(time, failure.step);
      return *value_of(player.stage().world(), player.stage().handle(failure.who), "food");
    };
    CHECK(food_at(failure.time - 2us) >= 10);
    CHECK(food_at(failure.time) < 10);
  }
}

TEST_CASE("what lasts for only an instant has been reached") {
  const auto unreached = [](std::string_view rest) {
    return simulation::simulate(camp_scenario(rest), {}).unreached;
  };
  using Names = std::vector<std::string>;
  const simulation::Unreached brief = unreached("cast: {a: saint}\nsteps: [{advance: 10h}]");
  CHECK(brief.bands == Names{"trust.warm"});
  CHECK(brief.rules.empty());
  CHECK(brief.scripts == Names{"dine", "jump", "tremble"});
  CHECK(brief.thoughts == Names{"starving", "shaken"});
  const simulation::Unreached startled = unreached(
      "cast: {a: camper, b: idler}\n"
      "steps: [{send: a.startle}, {forget: a.shaken}, {set: {b.food: 0}}, {set: {b.food: 50}}]");
  CHECK(startled.thoughts.empty());
  CHECK(startled.rules == Names{"humble", "bless"});
  CHECK(startled.scripts == Names{"dine"});
}

TEST_CASE("a cancelled simulation reports the seeds that were done") {
  const playtest::Scenario scenario = camp_scenario(restless_camp);
  std::atomic<bool> cancel = false;
  const simulation::Report report = simulation::simulate(
      scenario, {.seeds = 1'000'000,
                 .threads = 3,
                 .on_progress = [&](std::uint64_t done) { cancel = done >= 20; },
                 .cancel = &cancel});
  REQUIRE(report.seeds > 0);
  REQUIRE(report.seeds < 30);
  CHECK(simulation::json_page(report) ==
        simulation::json_page(simulation::simulate(scenario, {.seeds = report.seeds})));
}

}  // namespace mien::test
