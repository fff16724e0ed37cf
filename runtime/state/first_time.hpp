#pragma once

#include <algorithm>
#include <cstdint>

#include "runtime/world/layer.hpp"

namespace mien::detail {

/// The first time in low..high at which `passed` holds, given that it then holds for good; or
/// `high`. Strides outward from `guess`, which is in that range and nearly always right, and then
/// halves.
Time first_time(Time low, Time high, Time guess, const auto& passed) {
  Time probe = guess;
  for (std::uint64_t stride = 1; low < high;
       stride = std::min<std::uint64_t>(stride * 2, UINT64_MAX / 4)) {
    const bool found = passed(probe);
    if (found) {
      high = probe;
    } else {
      low = probe + Time(1);
    }
    const Time reach = std::min(Time(stride - 1), (high - low) / 2);
    probe = found ? std::max(low, high - Time(1) - reach) : low + reach;
  }
  return high;
}

}  // namespace mien::detail
