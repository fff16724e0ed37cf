#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "playtest/scenario/scenario.hpp"
#include "playtest/simulation/report.hpp"

namespace mien::playtest::simulation {

struct Options {
  /// It plays seeds 1 to this.
  std::uint64_t seeds = 1;
  /// 0 for one on each core. The report is the same with any number.
  unsigned threads = 0;
  /// Is told how many seeds are done. Any of the threads may call it, but only one at a time.
  std::function<void(std::uint64_t)> on_progress;
  /// Another thread may set it. The report is then of the seeds that were done.
  const std::atomic<bool>* cancel = nullptr;
};

/// Returns when all is played. Each thread holds one world.
[[nodiscard]] Report simulate(const Scenario& scenario, const Options& options);

}  // namespace mien::playtest::simulation
