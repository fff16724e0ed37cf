#pragma once

#include <bit>
#include <cfloat>
#include <cstdint>

#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || \
    defined(__NO_SIGNED_ZEROS__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) || \
    defined(_M_FP_FAST) || defined(_M_FP_CONTRACT)
#error "Mien needs exact math. Compile it with -fno-fast-math -ffp-contract=off, or /fp:precise."
#elif FLT_EVAL_METHOD == 2 || FLT_EVAL_METHOD < 0 || (defined(_M_IX86_FP) && _M_IX86_FP < 2)
#error "Mien needs exact math, and the x87 rounds twice. Use -msse2 -mfpmath=sse, or /arch:SSE2."
#endif

// Use these in place of the standard library's. An unoptimized program keeps one copy of each of
// those, which may be the game's, and under fast math that copy calls every number finite.

namespace mien::detail {

inline constexpr std::uint64_t infinity_bits = 0x7ff0'0000'0000'0000;

[[nodiscard]] constexpr bool is_finite(double number) {
  return (std::bit_cast<std::uint64_t>(number) & infinity_bits) != infinity_bits;
}

[[nodiscard]] constexpr bool is_nan(double number) {
  // The shifts drop the sign.
  return std::bit_cast<std::uint64_t>(number) << 1U > infinity_bits << 1U;
}

}  // namespace mien::detail
