#pragma once

#include <optional>
#include <string>

#include "playtest/scenario/scenario.hpp"

namespace mien::cli {

/// Reads one scenario and prints its diagnostics; empty if there is an error. `catalog` is empty
/// for its own. Throws if the path is no scenario file.
[[nodiscard]] std::optional<playtest::Scenario> playable_scenario(const std::string& path,
                                                                  const std::string& catalog);

}  // namespace mien::cli
