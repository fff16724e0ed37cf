#pragma once

#include <memory>
#include <optional>
#include <string>

#include "editor/document/snapshot.hpp"
#include "editor/playground/play.hpp"
#include "playtest/scenario/scenario.hpp"

namespace mien::editor {

/// One of the snapshot's scenarios, on the catalog as it is there, unless it names another. It has
/// no scenario while either has an error.
[[nodiscard]] playtest::ScenarioFile read_scenario_of(const Snapshot& snapshot,
                                                      const std::string& file);

/// A position in these counts the scenario's steps.
[[nodiscard]] PlayMaker scenario_plays(std::shared_ptr<const playtest::Scenario> scenario,
                                       std::optional<std::uint64_t> seed);

}  // namespace mien::editor
