#include <fmt/format.h>

#include <random>

#include "mien/places.hpp"
#include "mien/snapshot.hpp"
#include "playtest/output/json_line.hpp"
#include "playtest/output/transcript.hpp"
#include "playtest/scenario/player.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

// Walks that time out between whole seconds, and a rule that can tell where they ended.
constexpr std::string_view yard_catalog = R"(catalog:
  targets: {gate: {}, well: {}}
  events: {hit: {params: {source: target}}}
  actions: {dig: {takes: 1300ms}, sit: {takes: 0s}, fight: {params: {foe: target}}}
  cues: {near: {params: {meters: number}}}
  objects: {stool: {tags: [seat], timeout: 4100ms, enter: [{do: sit}], run: [{wait: 2s}]}}
  rules: {near: {when: distance(gate) < 4.6, steps: [{cue: {near: {meters: distance(gate)}}}]}}
  machines: {mood: {states: {calm: {exits: [{event: hit, to: cross}]}, cross: {}}}}
  scripts:
    roam:
      when: day >= 1
      loop: true
      steps:
        - first:
            - - pick:
                  - [{do: dig, at: gate, timeout: 2700ms}]
                  - [{do: dig, at: well}]
                  - [{use: seat}]
            - [{wait: 900ms}]
    work: {when: day >= 1, loop: true, steps: [{do: dig, at: gate}]}
    defend: {priority: 1, event: hit, steps: [{do: {fight: {foe: source}}}]}
    twitch: {steps: [{repeat: [{do: sit}]}]}
    shuffle: {steps: [{repeat: [{do: sit, at: [1e-7, 0, 0]}, {do: sit, at: [0, 0, 0]}]}]}
  characters:
    roamer: {scripts: [roam], rules: [near]}
    worker: {scripts: [work, defend], machines: [mood]}
    idler: {scripts: [twitch, shuffle], rules: [near]}
)";

playtest::ScenarioFile read_in_yard(std::string_view rest) {
  playtest::CatalogCache cache;
  const auto source =
      std::make_shared<compiler::Source>("yard", fmt::format("{}{}", yard_catalog, rest));
  return playtest::read_scenario(source, {}, cache);
}

playtest::Scenario yard_scenario(std::string_view rest) {
  playtest::ScenarioFile file = read_in_yard(rest);
  INFO((file.diagnostics.empty() ? "" : file.diagnostics[0].message));
  REQUIRE(file.scenario);
  return std::move(*file.scenario);
}

playtest::Scenario roaming_scenario(unsigned seed) {
  return yard_scenario(fmt::format(R"(seed: {}
cast: {{r: {{character: roamer, count: 3}}}}
steps:
  - move: {{gate: [7, 0, 1], well: [-2, 0, 3]}}
  - place: {{s1: {{object: stool, at: [3, 0, 0]}}, s2: {{object: stool, unreachable: true}}}}
)",
                                   seed));
}

struct Roaming {
  explicit Roaming(const playtest::Scenario& scenario)
      : player(scenario, [this](const playtest::Record& record) { told += json_line(record); }) {
    while (!player.finished()) player.play_step();
  }

  std::string told;
  playtest::Player player;
};

TEST_CASE("how time is sliced changes nothing that the stand-in game does") {
  const unsigned seed = GENERATE(range(0U, 8U));
  CAPTURE(seed);
  const playtest::Scenario scenario = roaming_scenario(seed);
  Roaming whole(scenario);
  REQUIRE(whole.player.stage().advance(2min) == Status::ok);
  REQUIRE(whole.told.find(R"("change":"cancelled")") != std::string::npos);
  REQUIRE(whole.told.find(R"("cue":"near")") != std::string::npos);

  Roaming sliced(scenario);
  std::mt19937 dice(seed);
  for (Time left = 2min; left > Time::zero();) {
    const Time slice = std::min<Time>(left, 100ms * (dice() % 12) + 1ms * (seed % 2));
    REQUIRE(sliced.player.stage().advance(slice) == Status::ok);
    left -= slice;
  }
  CHECK(sliced.told == whole.told);
  CHECK(position_of(sliced.player.stage().world(), "r_1") ==
        position_of(whole.player.stage().world(), "r_1"));
}

TEST_CASE("a short event queue changes nothing that the stand-in game does") {
  playtest::Scenario scenario = roaming_scenario(1);
  Roaming roomy(scenario);
  REQUIRE(roomy.player.stage().advance(2min) == Status::ok);
  scenario.world.events = GENERATE(1U, 2U, 5U);
  Roaming cramped(scenario);
  REQUIRE(cramped.player.stage().advance(2min) == Status::ok);
  CHECK(cramped.told == roomy.told);
}

TEST_CASE("a snapshot and a copy of the stand-in game play on as if they had never stopped") {
  const playtest::Scenario scenario = roaming_scenario(GENERATE(1U, 2U, 3U));
  Roaming first(scenario);
  playtest::Stage& stage = first.player.stage();
  REQUIRE(stage.advance(12345ms) == Status::ok);
  std::vector<std::byte> snapshot(snapshot_size(stage.world()));
  REQUIRE(take_snapshot(stage.world(), snapshot) == Status::ok);

  Roaming second(scenario);
  REQUIRE(restore_snapshot(second.player.stage().world(), snapshot) == Status::ok);
  second.player.stage().stand_in = stage.stand_in;
  for (Roaming* roaming : {&first, &second}) {
    roaming->told.clear();
    REQUIRE(roaming->player.stage().advance(1min) == Status::ok);
  }
  REQUIRE_FALSE(first.told.empty());
  CHECK(second.told == first.told);
}

constexpr std::string_view workers_day = R"(cast: {joe: worker}
steps:
  - move: {gate: [3, 0, 0]}
  - advance: 1m
  - send: {joe.hit: {source: boar}}
  - finish: {joe: failed}
  - remove: joe
)";

TEST_CASE("a transcript tells a day without its repetitions") {
  playtest::Transcript transcript(6h);
  std::string story;
  playtest::play(yard_scenario(workers_day),
                 [&](const playtest::Record& record) { story += transcript.tell(record); });
  CHECK(story ==
        "06:00  joe starts work\n"
        "06:00  joe walks to gate\n"
        "06:00  joe does dig\n"
        "06:01  joe's mood goes from calm to cross\n"
        "06:01  joe breaks off work\n"
        "06:01  joe starts defend\n"
        "06:01  joe does fight (foe: boar)\n"
        "06:01  joe fails to fight\n"
        "06:01  joe gives up defend: its action failed\n"
        "06:01  joe goes back to work\n"
        "06:01  joe does dig\n"
        "06:01  joe stops work\n");
}

TEST_CASE("each action that starts has one end on record, a removed character's too") {
  int live = 0;
  std::string last;
  playtest::play(yard_scenario(workers_day), [&](const playtest::Record& record) {
    const auto* action = std::get_if<playtest::ActionRecord>(&record.content);
    if (action == nullptr) return;
    live += action->kind == playtest::ActionRecord::Kind::started ? 1 : -1;
    REQUIRE((live == 0 || live == 1));
    last = json_line(record);
  });
  CHECK(last == R"({"type":"action","time":60,"who":"joe","action":"dig","change":"cancelled",)"
                R"("args":{},"object":null})"
                "\n");
}

TEST_CASE("endless actions that take no time get a notice") {
  // Each of shuffle's walks is a new input, so the runtime can't tell that it is running away.
  std::vector<std::string> codes;
  playtest::play(
      yard_scenario("cast: {a: idler}\nsteps: [{invoke: a.twitch}, {invoke: a.shuffle}]"),
      [&](const playtest::Record& record) {
        const auto* notice = std::get_if<playtest::NoticeRecord>(&record.content);
        if (notice != nullptr) codes.push_back(notice->code);
      });
  CHECK(codes == std::vector<std::string>{"runaway", "endless"});
}

TEST_CASE("a faulty step of behavior is reported before anything is played") {
  const auto [step, words] = GENERATE(table<std::string, std::string>({
      {"send: hit", "does not name a character and an event"},
      {"send: bob.hit", "the cast has no `bob`"},
      {"send: {joe.hit: {source: [1, 2]}}", "no fact or parameter can have this value"},
      {"invoke: []", "this list names nothing"},
      {"propose: {joe.mood: }", "needs a state"},
      {"finish: {joe: nearly}", "`nearly`"},
      {"move: {joe: [1, 2]}", "this is not a point"},
      {"place: {s: {at: [0, 0, 0]}}", "`object`"},
      {"remove: s", "the cast has no `s`"},
  }));
  CAPTURE(step);
  const playtest::ScenarioFile file = read_in_yard("cast: {joe: worker}\nsteps:\n  - " + step);
  REQUIRE_FALSE(file.scenario);
  INFO(file.diagnostics.back().message);
  CHECK(file.diagnostics.back().message.find(words) != std::string::npos);
}

}  // namespace
}  // namespace mien::test
