#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "playtest/scenario/scenario.hpp"

namespace mien::test {

/// Reads a scenario named "inn" whose first line is a small inline catalog, followed by `rest`.
inline playtest::ScenarioFile read_at_inn(std::string_view rest) {
  const std::string catalog =
      "catalog: {axes: {"
      "hunger: {kind: need, range: [0, 100], rate: 10, bands: ["
      "{id: fed, range: [0, 40], mention: never}, {id: hungry, range: [40, 100], text: eats}]}, "
      "trust: {kind: relationship, range: [0, 10], bands: ["
      "{id: wary, range: [0, 3], mention: never}, {id: warm, range: [3, 10], text: smiles}]}}, "
      "traits: {greedy: {axes: {hunger: {rate_scale: 2}}}}, characters: {cat: {axes: [hunger]}}}\n";
  playtest::CatalogCache cache;
  const auto source = std::make_shared<compiler::Source>("inn", catalog + std::string(rest));
  return playtest::read_scenario(source, {}, cache);
}

}  // namespace mien::test
