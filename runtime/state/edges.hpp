#pragma once

#include <algorithm>

namespace mien::detail {

/// A value this close to an edge is on it, so that ten writes of 0.3 reach a band that starts at 3.
[[nodiscard]] constexpr double edge_tolerance(double axis_min, double axis_max) {
  return 1e-12 * std::max(-axis_min, axis_max);
}

}  // namespace mien::detail
