#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "playtest/simulation/tally.hpp"

namespace mien::playtest::simulation {

/// `must_stop` is asked at each step and each point of the plot. Once it says so there is no tally.
[[nodiscard]] std::optional<Tally> play_seed(const Scenario& scenario, std::uint64_t seed,
                                             const std::function<bool()>& must_stop);

}  // namespace mien::playtest::simulation
