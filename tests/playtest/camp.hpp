#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "playtest/scenario/scenario.hpp"

namespace mien::test {

/// Reads a scenario that starts with this catalog, followed by `rest`. Food lasts for ten hours.
inline playtest::ScenarioFile read_at_camp(std::string_view rest) {
  const std::string catalog = R"(catalog:
  axes:
    food:
      kind: need
      range: [0, 100]
      baseline: 100
      rate: -10
      bands:
        - {id: starving, range: [0, 10], mention: never}
        - {id: fed, range: [10, 100], mention: never}
    cheer: {kind: need, range: [0, 100], baseline: 1}
    trust:
      kind: relationship
      range: [0, 10]
      bands:
        - {id: wary, range: [0, 5], mention: never}
        - {id: warm, range: [5, 10], mention: never}
  facts: {raining: {type: bool, scope: world}, blessed: bool}
  targets: {fire: {}}
  events: {startle: {}}
  actions: {eat: {takes: 20m}, shiver: {takes: 1h}}
  thoughts:
    starving: {while: food == starving, adds: {cheer: -1}}
    shaken: {adds: {cheer: -1}, lasts: 1h}
  rules:
    humble: {when: blessed, steps: [{set: {blessed: false}}]}
    bless: {when: food == starving, steps: [{set: {food: 100, blessed: true}}]}
  scripts:
    dine: {when: food < 30, priority: 1, steps: [{do: eat, at: fire}, {modify: {food: 50}}]}
    jump: {event: startle, priority: 2, steps: [{remember: shaken}, {call: tremble}]}
    tremble: {steps: [{do: shiver}]}
  characters:
    idler: {thoughts: [starving]}
    camper: {scripts: [dine, jump]}
    saint: {rules: [humble, bless]}
)";
  playtest::CatalogCache cache;
  const auto source = std::make_shared<compiler::Source>("camp", catalog + std::string(rest));
  return playtest::read_scenario(source, {}, cache);
}

inline playtest::Scenario camp_scenario(std::string_view rest) {
  playtest::ScenarioFile file = read_at_camp(rest);
  if (!file.scenario) throw std::logic_error(file.diagnostics.back().message);
  return std::move(*file.scenario);
}

}  // namespace mien::test
