#include <fmt/format.h>

#include <array>
#include <random>

#include "playtest/output/json_line.hpp"
#include "playtest/output/transcript.hpp"
#include "playtest/scenario/player.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

constexpr std::string_view village = MIEN_SOURCE_DIR "/samples/village";

constexpr std::string_view first_dawn = R"(
start: 05:00
cast: {tobin: farmer, hedda: guard, oswin: constable, mara: mara, finn: companion, cat: cat, fox: animal}
steps:
  - move: {home: [0, 0, 0], field: [120, 0, 0], well: [60, 0, 0], inn: [0, 0, 90], gate: [0, 0, 30]}
  - move: {jail: [0, 0, 70], lout: [30, 0, 30], player: [5, 0, 5]}
  - place: {milk: {object: saucer, at: [5, 0, 0]}, seat: {object: bench, at: [3, 0, 3]}}
)";

struct Stretch {
  unsigned minutes;
  std::string_view then;
};

/// From 05:00 to 05:00, with two showers and an arrest. The watch is brought two meals, so that it
/// is not eating when it is looked at.
constexpr std::array<Stretch, 15> each_day{
    {{170, "set: {hedda.hunger: 0, oswin.hunger: 0}"},
     {10,
      "expect: {tobin: {action: plough}, hedda: {action: stand_guard}, oswin: {facts: {clothed: "
      "true}}}"},
     {60, "set: {raining: true}"},
     {30, "expect: {tobin: {action: watch_the_rain}}"},
     {1, "set: {raining: false}"},
     {164, "expect: {tobin: {action: eat}}"},
     {100, "set: {hedda.hunger: 0, oswin.hunger: 0}"},
     {65, "set: {raining: true}"},
     {30, "expect: {tobin: {action: watch_the_rain}}"},
     {1, "set: {raining: false}"},
     {29, "send: {hedda.brawl: {hooligan: lout}, oswin.brawl: {hooligan: lout}}"},
     {1, "expect: {hedda: {goal: arrest}, oswin: {goal: arrest}, tobin: {action: plough}}"},
     {29, "expect: {hedda: {action: stand_guard}, oswin: {action: stand_guard}}"},
     {420, "expect: {tobin: {action: sleep}, hedda: {facts: {posted: false}}}"},
     {330, "expect: cat.hunger < 90 and fox.hunger < 90 and tobin.sleepiness == rested"}}};

/// With `stops`, each stretch has a save and a load, or now and then a reload, at some moment.
std::string month_text(bool stops) {
  std::mt19937 dice(1);
  std::string text = fmt::format("catalog: {:?}{}", village, first_dawn);
  for (int day = 0; day < 30; ++day) {
    for (const Stretch& stretch : each_day) {
      const unsigned length = stretch.minutes * 60'000;
      const auto before = 1 + dice() % (length - 1);
      const bool reloads = dice() % 16 == 0;
      text += fmt::format("  - advance: {}ms\n", before);
      if (stops && reloads) text += fmt::format("  - reload: {:?}\n", village);
      if (stops && !reloads) text += "  - save: slot\n  - load: slot\n";
      text += fmt::format("  - advance: {}ms\n  - {}\n", length - before, stretch.then);
    }
  }
  return text;
}

/// All that happens but for what a load itself causes, and then the last save.
std::vector<std::string> month_played(bool stops) {
  using namespace playtest;
  CatalogCache cache;
  const ScenarioFile file =
      read_scenario(std::make_shared<compiler::Source>("month", month_text(stops)), {}, cache);
  INFO((file.diagnostics.empty() ? "" : file.diagnostics[0].message));
  REQUIRE(file.scenario);

  std::vector<std::string> told;
  Player player(*file.scenario, [&](const Record& record) {
    if (fails_test(record)) FAIL(explain_failure(record));
    const auto* action = std::get_if<ActionRecord>(&record.content);
    if (std::holds_alternative<RestoredRecord>(record.content) ||
        (action != nullptr && action->kind != ActionRecord::Kind::done)) {
      return;
    }
    told.push_back(json_line(record));
  });
  while (!player.finished()) player.play_step();
  told.push_back(*save_of(player.stage().world()));
  return told;
}

}  // namespace

TEST_CASE("the village lives a month rightly, and the same through hundreds of saves") {
  const std::vector<std::string> straight = month_played(false);
  const std::vector<std::string> stopping = month_played(true);
  CHECK(straight.size() > 3000);
  for (std::size_t line = 0; line < std::min(straight.size(), stopping.size()); ++line) {
    REQUIRE(stopping[line] == straight[line]);
  }
  CHECK(stopping.size() == straight.size());
}

}  // namespace mien::test
