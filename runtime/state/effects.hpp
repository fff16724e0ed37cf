#pragma once

#include <cstdint>

#include "mien_generated.h"

// A `rate_scale` that differs by direction is two effects of one trait. Each has a bit in
// Effect::trait for the direction that it leaves alone.

namespace mien::detail {

inline constexpr std::uint32_t not_upward = 0x8000'0000;
inline constexpr std::uint32_t not_downward = 0x4000'0000;

[[nodiscard]] inline std::uint32_t trait_of(const blob::Effect& effect) {
  return effect.trait() & ~(not_upward | not_downward);
}

}  // namespace mien::detail
