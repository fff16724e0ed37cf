#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>
#include <random>

#include "mien/state.hpp"
#include "playtest/output/json_line.hpp"
#include "playtest/output/transcript.hpp"
#include "playtest/scenario/expected.hpp"
#include "playtest/scenario/player.hpp"
#include "tests/playtest/inn.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

using playtest::Record;

// The steps begin on line 4.
playtest::Scenario inn_scenario(std::string_view steps) {
  playtest::ScenarioFile file =
      read_at_inn("cast: {mara: {subject: Mara}, cat: cat}\nsteps:\n" + std::string(steps));
  INFO((file.diagnostics.empty() ? "" : file.diagnostics[0].message));
  REQUIRE(file.scenario);
  return std::move(*file.scenario);
}

template <class Spell>
std::string played(std::string_view steps, Spell spell) {
  std::string text;
  playtest::play(inn_scenario(steps), [&](const Record& record) { text += spell(record); });
  return text;
}

std::string played_json(std::string_view steps) {
  return played(steps, playtest::json_line);
}

std::string played_failures(std::string_view steps) {
  return played(steps, [](const Record& record) {
    return playtest::fails_test(record) ? playtest::explain_failure(record) : "";
  });
}

}  // namespace

TEST_CASE("records have their keys in order, whole numbers as integers, and null for none") {
  CHECK(
      played_json("- advance: 4h0.25s\n"
                  "- {modify: {mara.trust(tom): 3.5}, reason: 'said \"hi\"'}\n"
                  "- set: {mara.hunger: .nan}\n"
                  "- advance: -1s\n"
                  "- set: {mara.hunger: 50}\n"
                  "- show: mara\n") ==
      R"x({"type":"crossing","time":14400,"who":"mara","axis":"hunger","target":null,"from":"fed","to":"hungry","direction":"up","reason":"drift"}
{"type":"crossing","time":14400,"who":"cat","axis":"hunger","target":null,"from":"fed","to":"hungry","direction":"up","reason":"drift"}
{"type":"crossing","time":14400.25,"who":"mara","axis":"trust","target":"tom","from":"wary","to":"warm","direction":"up","reason":"said \"hi\""}
{"type":"refused","time":14400.25,"who":"mara","status":"not_finite"}
{"type":"refused","time":14400.25,"who":null,"status":"bad_time"}
{"type":"show","time":14400.25,"who":"mara","values":{"hunger":50,"trust(player)":0,"trust(tom)":3.5},"bands":{"hunger":"hungry","trust(player)":"wary","trust(tom)":"warm"},"crossings":2,"facts":{},"script":null,"goal":null,"object":null,"action":null,"args":null,"states":{},"cues":[],"line":null,"why":{"scripts":{},"states":{},"goals":{},"because":{}},"prompt":"Right now: Mara eats.","language":"en","fell_back":false,"verbs":[],"save":{"schemaVersion":1,"values":{"hunger":50,"trust/tom":3.5}}}
)x");
}

TEST_CASE("show leaves out the axes that a character lacks, and tells of a fallback") {
  CHECK(
      played_json("- set: {cat.hunger: 0}\n- show: cat\n") ==
      R"({"type":"show","time":0,"who":"cat","values":{"hunger":0},"bands":{"hunger":"fed"},"crossings":0,"facts":{},"script":null,"goal":null,"object":null,"action":null,"args":null,"states":{},"cues":[],"line":null,"why":{"scripts":{},"states":{},"goals":{},"because":{}},"prompt":"","language":"en","fell_back":false,"verbs":[],"save":{"schemaVersion":1,"values":{"hunger":0}}})"
      "\n");
  CHECK(played_failures("- set: {cat.hunger: 90}\n"
                        "- {expect: {cat: {language: en, fell_back: true}}, language: fi}\n")
            .empty());
}

TEST_CASE("a failure names the false terms of what it wanted") {
  const auto [wanted, hint] = GENERATE(table<std::string, std::string>({
      {"script: eat", "eat needs meals >= 1 (meals is 0)"},
      {"why: {scripts: {eat: current}}", "eat needs meals >= 1 (meals is 0)"},
      {"verbs: [eat, wave, sell]", "eat needs meals > 2 (meals is 0); sell needs false"},
      {"goal: feast", "feast needs meals > 3 (meals is 0)"},
      {"states: {pose: sated}", "pose.sated needs meals > 4 (meals is 0)"},
      {"line: {id: greet.full}", "greet.full needs meals > 5 (meals is 0)"},
      {"script: other", ""},
  }));
  const std::string text = R"(
catalog:
  facts: {meals: integer}
  scripts: {eat: {when: meals >= 1, steps: [{wait: 1h}]}}
  verbs: {eat: {when: meals > 2}, wave: {}, sell: {when: false}}
  goals: {feast: {when: meals > 3, serves: {fun: 1}, script: eat}}
  machines: {pose: {states: {idle: {exits: [{when: meals > 4, to: [sated]}]}, sated: {}}}}
  lines: {greet: {full: {when: meals > 5, text: Hi.}}}
  characters:
    ada: {scripts: [eat], verbs: [eat, wave, sell], goals: [feast], machines: [pose], values: {fun: like}}
cast: {ada: ada}
steps:
  - expect: {ada: {)" + wanted +
                           "}}\n";
  playtest::CatalogCache cache;
  const auto file =
      playtest::read_scenario(std::make_shared<compiler::Source>("why", text), {}, cache);
  REQUIRE(file.scenario);
  std::vector<std::string> hints;
  playtest::play(*file.scenario, [&](const Record& record) {
    if (const auto* failed = std::get_if<playtest::FailedRecord>(&record.content))
      hints.push_back(failed->hint);
  });
  CHECK(hints == std::vector{hint});
}

TEST_CASE("a failure tells its line, what was expected and what was found") {
  const auto failures = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"- expect:\n    mara:\n      values: {hunger: 5}",
       "inn:6: failed: mara.values.hunger\n  expected: 5\n  actual:   0\n"},
      {"- expect: {mara: {bands: {hunger: null}}}",
       "inn:4: failed: mara.bands.hunger\n  expected: null\n  actual:   \"fed\"\n"},
      {"- expect: {mara: {crossings: [0]}}",
       "inn:4: failed: mara.crossings\n  expected: [0]\n  actual:   0\n"},
      {"- expect: {mara: {promt: hi}}",
       "inn:4: failed: mara.promt\n  expected: \"hi\"\n  actual:   no such key\n"
       "  did you mean `prompt`?\n"},
      {"- expect: {mara: {values: {trust: 0}}}",
       "inn:4: failed: mara.values.trust\n  expected: 0\n  actual:   no such key\n"
       "  did you mean `trust(player)`?\n"},
      {"- expect: mara.hunger > fed or clock > 06:00",
       "inn:4: failed: mara.hunger > fed or clock > 06:00\n  expected: true\n  actual:   false\n"
       "  mara.hunger is 0 (fed), clock is 00:00\n"},
      {"- expect: cat.trust(x) < 1",
       "inn:4: failed: cat.trust(x) < 1\n  expected: true\n  actual:   unknown\n"
       "  cat.trust(x) is unknown\n"},
      {"- {advance: 1s, refused: true}",
       "inn:4: failed: refused\n  expected: a refusal\n  actual:   no refusal\n"},
      {"- {advance: -1s, refused: not_finite}",
       "inn:4: failed: refused\n  expected: not_finite\n  actual:   bad_time\n"},
      {"- set: {mara.hungr: 1}",
       "inn:4: set mara.hungr was refused: unknown_axis\n"
       "  The catalog, or this character, has no such axis.\n  did you mean `hunger`?\n"},
      {"- remove: cat\n- expect: {cat: {crossings: 0}}",
       "inn:5: failed: cat\n  expected: a character to look at\n  actual:   stale_character\n"
       "  The character has been removed, or was never spawned.\n"},
  });
  for (const auto& [steps, told] : failures) CHECK(played_failures(steps) == told);
}

TEST_CASE("expected numbers match to six significant digits or within a millionth") {
  using playtest::numbers_match;
  CHECK(numbers_match(33.3333, 100.0 / 3));
  CHECK(numbers_match(-666667, -2e6 / 3));
  CHECK(numbers_match(1234.565, 1234.5649999999));
  CHECK(numbers_match(0, 9e-7));
  CHECK_FALSE(numbers_match(33.333, 100.0 / 3));
  CHECK_FALSE(numbers_match(100, 99.9996));
  CHECK_FALSE(numbers_match(900, 900.001));
  CHECK_FALSE(numbers_match(0, 2e-6));
  CHECK_FALSE(numbers_match(1, -1));
}

TEST_CASE("an expected list is compared whole and in order") {
  using Kind = compiler::yaml::Kind;
  using playtest::differences;
  const playtest::Expected a{.kind = Kind::scalar, .text = "a"};
  const playtest::Expected b{.kind = Kind::scalar, .text = "b"};
  const playtest::Json shown = playtest::Json::array({"a", "b"});
  CHECK(differences({.kind = Kind::list, .parts = {a, b}}, shown, "x").empty());
  CHECK(differences({.kind = Kind::list, .parts = {b, a}}, shown, "x").size() == 1);
  CHECK(differences({.kind = Kind::list, .parts = {a}}, shown, "x").size() == 1);
}

TEST_CASE("an advance in frames of any length gives the records of one step") {
  const std::string whole = played_json("- advance: 7h13m\n- show: mara");
  std::mt19937 random(3);
  for (int i = 0; i < 20; ++i) {
    const auto milliseconds = 500 + random() % (std::uint32_t{2000} << (i % 15));
    CHECK(played_json(fmt::format("- advance: {{by: 7h13m, step: {}ms}}\n- show: mara",
                                  milliseconds)) == whole);
  }
}

TEST_CASE("the world has room for all the pairs and long texts that a scenario writes") {
  const std::string long_text(3000, 'x');
  std::string steps = fmt::format(
      "- set:\n    ? mara.trust({0})\n    : 5\n  reason: {0}\n"
      "- {{show: mara, toward: y{0}}}\n",
      long_text);
  for (int i = 0; i < 2000; ++i) steps += fmt::format("- set: {{mara.trust(t{}): 4}}\n", i);
  CHECK(played_failures(steps + "- expect: {mara: {crossings: 2001}}").empty());
}

TEST_CASE("a transcript goes by the clock and lets no control character through") {
  playtest::Transcript transcript(std::chrono::hours(23));
  const std::string text = played(
      "- {set: {cat.hunger: 50}, reason: \"a\\e[2J\\nb\"}\n- remove: mara\n"
      "- advance: 1h30.5s\n- set: {cat.hunger: 0}",
      [&](const Record& record) { return transcript.tell(record); });
  CHECK(text.starts_with("23:00  cat.hunger: fed -> hungry (a"));
  CHECK(text.ends_with("b)\nday 2\n00:00:30.5  cat.hunger: hungry -> fed\n"));
  CHECK(text.find('\x1b') == std::string::npos);
  CHECK(std::count(text.begin(), text.end(), '\n') == 3);
}

TEST_CASE("a transcript tells a line at most three times in a second") {
  playtest::Transcript transcript(Time::zero());
  std::string text;
  for (const Time time : {Time::zero(), Time(std::chrono::minutes(1))}) {
    for (int each = 0; each < 256; ++each) {
      text += transcript.tell({time, playtest::CueRecord{"ann", "hum"}});
      text += transcript.tell({time, playtest::CueRecord{"bob", "hum"}});
    }
  }
  CHECK(std::count(text.begin(), text.end(), '\n') == 12);
  CHECK(text.ends_with("00:01  bob cues hum (further repeats are left out)\n"));
}

TEST_CASE("a player's stage can be acted on between steps") {
  const playtest::Scenario scenario =
      inn_scenario("- advance: 1h\n- expect: mara.hunger == hungry");
  std::vector<Record> records;
  playtest::Player player(scenario, [&](Record record) { records.push_back(std::move(record)); });
  player.play_step();
  playtest::Stage& stage = player.stage();
  stage.record_result(modify(stage.world(), stage.handle("mara"), "hunger", 30), {});
  player.play_step();
  CHECK(player.finished());
  REQUIRE(records.size() == 1);
  CHECK(std::get<playtest::CrossingRecord>(records[0].content).to == "hungry");
}

}  // namespace mien::test
