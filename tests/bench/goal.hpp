#pragma once

#include <chrono>
#include <limits>
#include <string>

namespace mien::bench {

/// Compares a benchmark with another of the same run, or with a limit. Define it as a constant
/// beside them.
struct Goal {
  /// `work` may take at most `max_ratio` times as long as `baseline`. With no ratio, the two are
  /// only reported.
  Goal(const char* work, const char* baseline,
       double max_ratio = std::numeric_limits<double>::infinity());
  /// `work` may take at most this long, by the clock on the wall.
  Goal(const char* work, std::chrono::duration<double, std::milli> limit);
};

}  // namespace mien::bench
