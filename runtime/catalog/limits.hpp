#pragma once

#include <cstdint>

// Limits of the blob format. The compiler reports them, and the verifier enforces them.

namespace mien::detail {

inline constexpr std::uint32_t max_languages = 255;
inline constexpr std::uint32_t max_bands_per_axis = 65'000;
inline constexpr std::uint32_t max_bands_per_prompt = 64;
inline constexpr std::uint32_t max_params = 16;

}  // namespace mien::detail
