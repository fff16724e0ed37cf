#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "editor/playground/scenario_file.hpp"
#include "playtest/scenario/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::test {

/// Wide hysteresis, a huge range, and names and texts that YAML would misread.
inline constexpr std::string_view inn_catalog = R"(
languages: [en, ja, "no"]
axes:
  hunger:
    kind: need
    range: [0, 100]
    rate: 8
    hysteresis: 0.4
    bands:
      - {id: fed, range: [0, 40], mention: never}
      - {id: hungry, range: [40, 70], text: {en: 'says: "#1, bread"', ja: 空腹だ, "no": er sulten}}
      - {id: starving, range: [70, 100], text: {en: is starving, ja: 飢えている, "no": sulter}}
  trust:
    kind: relationship
    range: [-10, 10]
    baseline: 0
    rate: 0.1
    hysteresis: 0.3
    bands:
      - {id: "null", range: [-10, -2], text: {en: "fears {target}", ja: "{target}が怖い", "no": er redd}}
      - {id: "off", range: [-2, 2], mention: never}
      - {id: warm, range: [2, 10], text: {en: "likes {target}", ja: "{target}が好き", "no": er glad}}
  財産: {kind: need, range: [0, 1e12]}
traits:
  hardy: {axes: {hunger: {rate_scale: 0.5}}}
  open: {axes: {trust: {baseline_shift: 3}}}
characters:
  mara: {subject: Mara, traits: [open]}
  someone: {axes: [hunger], language: ja}
)";

/// Made despite errors, as a snapshot's is.
inline std::shared_ptr<const playtest::CompiledCatalog> playable(std::string_view yaml) {
  return *playtest::CompiledCatalog::open(blob_of(yaml, true));
}

inline std::string inn_with(std::string_view from, std::string_view to) {
  std::string yaml(inn_catalog);
  return yaml.replace(yaml.find(from), from.size(), to);
}

inline AxisId axis_in(const editor::Playground& playground, std::string_view name) {
  const Result<AxisId> axis = playground.catalog()->runtime().find_axis(name);
  REQUIRE(axis.status() == Status::ok);
  return *axis;
}

inline double played_value(const editor::Playground& playground, std::string_view axis) {
  return playground.read(axis_in(playground, axis)).value;
}

inline void drag(editor::Playground& playground, std::string_view axis,
                 std::initializer_list<double> values) {
  for (const double value : values) {
    REQUIRE(playground.set_value(axis_in(playground, axis), value) == Status::ok);
  }
}

/// What `mien test` would hold against a scenario.
inline std::string scenario_faults(const std::filesystem::path& path) {
  playtest::CatalogCache cache;
  const playtest::ScenarioFile file = playtest::load_scenario(path, cache);
  std::string faults;
  if (!file.scenario) {
    for (const Diagnostic& diagnostic : file.diagnostics) faults += diagnostic.message + '\n';
    return faults + "not playable";
  }
  playtest::play(*file.scenario, [&](const playtest::Record& record) {
    if (!playtest::fails_test(record)) return;
    const auto* failed = std::get_if<playtest::FailedRecord>(&record.content);
    faults += failed != nullptr ? failed->check + " is " + failed->actual + '\n' : "refused\n";
  });
  return faults;
}

inline std::string faults_of_saved(const editor::Playground& playground, std::string_view catalog) {
  const ScratchFolder folder;
  folder.write("a: #1.yaml", catalog);
  const std::string text = editor::scenario_text(playground, "a: #1.yaml");
  const std::string faults = scenario_faults(folder.write("played.scenario.yaml", text));
  return faults.empty() ? faults : faults + '\n' + text;
}

}  // namespace mien::test
