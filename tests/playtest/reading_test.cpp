#include <array>

#include "mien/compiler.hpp"
#include "tests/playtest/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::test {
namespace {

struct ScenarioFault {
  std::string text;
  std::string_view code;
  std::uint32_t column;
  /// A part of the message or of the advice.
  std::string_view says;
};

// The fault is on the last line.
void check_fault(const std::string& before, const ScenarioFault& fault) {
  INFO(fault.text);
  const playtest::ScenarioFile file = read_at_inn(before + fault.text);
  CHECK_FALSE(file.scenario);
  REQUIRE(file.diagnostics.size() == 1);
  const Diagnostic& diagnostic = file.diagnostics[0];
  const std::string words = diagnostic.message + " " + diagnostic.fix.value_or(Fix{}).advice;
  INFO(words);
  CHECK(diagnostic.code == fault.code);
  CHECK(diagnostic.location.column == fault.column);
  CHECK(words.find(fault.says) != std::string::npos);
}

constexpr std::string_view calm_catalog = "axes: {calm: {kind: mood, range: [0, 1]}}\n";

}  // namespace

TEST_CASE("a fault in a step is reported once, where it stands") {
  const auto faults = std::to_array<ScenarioFault>({
      {"- advnace: 1h", "unknown-key", 3, "`advance`"},
      {"- {show: mara, towards: tom}", "unknown-key", 16, "`toward`"},
      {"- {advance: 1h, show: mara}", "bad-value", 17, "two steps"},
      {"- {advance: 1h, reason: why}", "unknown-key", 17, "does not go with `advance`"},
      {"- {expect: 1 < 2, refused: true}", "unknown-key", 19, "does not go with `expect`"},
      {"- reason: why", "missing-field", 3, "the step above"},
      {"- {}", "missing-field", 3, "`modify`"},
      {"- advance", "bad-value", 3, "a step"},
      {"- show:", "missing-field", 3, "needs a cast member"},
      {"- show: marra", "unknown-name", 9, "`mara`"},
      {"- show: [mara, tom]", "bad-value", 9, "its own step"},
      {"- remove: crowd", "unknown-name", 11, "`crowd_1`"},
      {"- {show: mara, toward: ''}", "bad-value", 24, "empty"},
      {"- set: {mraa.hunger: 1}", "unknown-name", 9, "`mara`"},
      {"- set: {hunger: 1}", "bad-value", 9, "a character and an axis"},
      {"- set: {mara.hunger: lots}", "bad-value", 22, "a number"},
      {"- set: {mara.hunger: }", "missing-field", 9, "a number"},
      {"- set: {mara.hunger: 0,5}", "bad-value", 22, "decimal comma"},
      {"- modify: {}", "bad-value", 11, "nothing"},
      {"- set_rate: {mara.trust(tom): 1}", "bad-value", 14, "all targets"},
      {"- {advance: 1h, refused: not_finit}", "bad-value", 26, "`not_finite`"},
      {"- {advance: 1h, refused: ok}", "bad-value", 26, "a status"},
      {"- advance: 90", "bad-value", 12, "no unit"},
      {"- advance: {step: 1s}", "missing-field", 3, "`by`"},
      {"- advance: {by: 1h, step: 0s}", "bad-value", 27, "not above"},
      {"- advance: {by: 100d, step: 1ms}", "limit", 12, "frames"},
      {"- expect: {}", "bad-value", 11, "checks nothing"},
      {"- expect: {mara: {}}", "bad-value", 12, "checks nothing"},
      {"- expect: {mara: {values: {}}}", "bad-value", 12, "checks nothing"},
      {"- expect: {mara: fed}", "bad-value", 18, "a map"},
      {"- expect: [true]", "bad-value", 11, "a condition"},
      {"- expect: {tom: {crossings: 0}}", "unknown-name", 12, "`tom`"},
      {"- expect: mara.hunger > hungyr", "unknown-name", 25, "`hungry`"},
      {"- expect: 'mara.hunger > hungyr'", "unknown-name", 26, "`hungry`"},
  });
  for (const ScenarioFault& fault : faults) {
    check_fault("cast: {mara: {}, crowd: {count: 3}}\nsteps:\n", fault);
  }
}

TEST_CASE("a fault in a scenario's cast or top level is reported once, where it stands") {
  const auto faults = std::to_array<ScenarioFault>({
      {"step: []", "unknown-key", 1, "`steps`"},
      {"start: 6", "bad-value", 8, "bare number"},
      {"seed: -1", "bad-value", 7, "negative"},
      {"cast: {a: kat}", "unknown-name", 11, "`cat`"},
      {"cast: {a: {traits: [gredy]}}", "unknown-name", 21, "`greedy`"},
      {"cast: {a: {gender: female}}", "bad-value", 20, "`feminine`"},
      {"cast: {a: {count: 0}}", "bad-value", 19, "below 1"},
      {"cast: {a: {count: 2}, a_2: {}}", "duplicate", 23, "`a_2`"},
      {"cast: {'': {}}", "bad-value", 8, "empty"},
      {"cast: {a: {}, b: {count: 1000000}}", "limit", 15, "at most"},
      {"cast: {a: {count: 100000, subject: " + std::string(60000, 'x') + "}}", "limit", 1, "GiB"},
  });
  for (const ScenarioFault& fault : faults) check_fault("", fault);
}

TEST_CASE("faults of an inline catalog and of the steps are reported together") {
  const ScratchFolder folder;
  const auto path = folder.write("a.scenario.yaml",
                                 "cast: {a: {}}\n"
                                 "catalog: {axes: {calm: {kind: mod, range: [0, 1]}}}\n"
                                 "steps: [{show: b}, {expect: a.calm = 1}]\n");
  playtest::CatalogCache cache;
  const playtest::ScenarioFile file = playtest::load_scenario(path, cache);
  std::vector<std::uint32_t> lines;
  for (const Diagnostic& diagnostic : file.diagnostics) {
    CHECK(diagnostic.location.file == path.generic_string());
    lines.push_back(diagnostic.location.line);
  }
  CHECK(lines == std::vector<std::uint32_t>{2, 3, 3});
}

TEST_CASE("a scenario's catalog is a file, a folder, a blob or its own folder") {
  const ScratchFolder folder;
  folder.write("game/axes.yaml", calm_catalog);
  const std::vector<std::byte> blob = compile_text(calm_catalog).blob;
  folder.write("game.mien", {reinterpret_cast<const char*>(blob.data()), blob.size()});
  playtest::CatalogCache cache;
  const auto catalog_of = [&](const char* name, const std::string& line) {
    const auto path = folder.write(name, line + "\ncast: {a: {}}\nsteps: [expect: a.calm < 1]");
    return playtest::load_scenario(path, cache).scenario.value().catalog;
  };
  CHECK(catalog_of("a.scenario.yaml", "catalog: game/axes.yaml"));
  CHECK(catalog_of("b.scenario.yaml", "catalog: game.mien"));

  const auto compiled_once = catalog_of("c.scenario.yaml", "catalog: game");
  CHECK(catalog_of("game/d.scenario.yaml", "") == compiled_once);
  CHECK(catalog_of("game/tests/e.scenario.yaml", "catalog: ..") == compiled_once);
}

TEST_CASE("a scenario with no usable catalog says so") {
  const ScratchFolder folder;
  folder.write("cut.mien", "cut short");
  playtest::CatalogCache cache;
  for (const auto& [text, code] : {std::pair{"cast: {}", "unknown-name"},
                                   {"catalog: gone.yaml", "unknown-name"},
                                   {"catalog: cut.mien", "bad-blob"},
                                   {"catalog: [a.yaml]", "bad-value"},
                                   {"# nothing", "missing-field"}}) {
    const auto file = playtest::load_scenario(folder.write("a.scenario.yaml", text), cache);
    CHECK_FALSE(file.scenario);
    REQUIRE(file.diagnostics.size() == 1);
    CHECK(file.diagnostics[0].code == code);
  }
}

}  // namespace mien::test
