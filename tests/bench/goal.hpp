#pragma once

#include <limits>
#include <string>

namespace mien::bench {

/// Compares two benchmarks of one run. Define it as a constant beside them.
struct Goal {
  /// `work` may take at most `max_ratio` times as long as `baseline`. With no ratio, the two are
  /// only reported.
  Goal(const char* work, const char* baseline,
       double max_ratio = std::numeric_limits<double>::infinity());
};

}  // namespace mien::bench
