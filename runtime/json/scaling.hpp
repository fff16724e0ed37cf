#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

// Exact arithmetic between binary and decimal. A result "to odd" is the whole part, with its lowest
// bit set if a fraction was dropped, so that it compares with any even number as the exact one
// would.

namespace mien::detail {

/// A whole number of up to 2,752 bits.
class LongNumber {
 public:
  explicit LongNumber(std::uint64_t number);

  void multiply_and_add(std::uint32_t factor, std::uint32_t addend);
  /// Returns the remainder.
  std::uint32_t divide(std::uint32_t divisor);
  /// Multiplies by 2^`twos` × 5^`fives`, and returns whether a fraction was dropped.
  bool scale(int twos, int fives);
  /// This × 2^`twos` × 10^`tens`, which must fit.
  [[nodiscard]] std::uint64_t scaled_to_odd(int twos, int tens);

  [[nodiscard]] int bit_width() const;

 private:
  /// Lowest first. Those from `size_` on are zero.
  std::array<std::uint32_t, 86> limbs_{};
  std::size_t size_ = 2;
};

struct Bits128 {
  std::uint64_t high = 0;
  std::uint64_t low = 0;
};

[[nodiscard]] constexpr Bits128 full_product(std::uint64_t a, std::uint64_t b) {
#if defined(__SIZEOF_INT128__)
  const __uint128_t product = __uint128_t{a} * b;
  return {static_cast<std::uint64_t>(product >> 64U), a * b};
#else
  constexpr std::uint64_t half = UINT32_MAX;
  const std::uint64_t lowest = (a & half) * (b & half);
  const std::uint64_t middle = (a >> 32U) * (b & half) + (lowest >> 32U);
  const std::uint64_t other = (a & half) * (b >> 32U) + (middle & half);
  return {(a >> 32U) * (b >> 32U) + (middle >> 32U) + (other >> 32U), a * b};
#endif
}

struct PowerOfFive {
  std::uint64_t value = 0;
  /// (2^128 - 1) / d - 2^64, where d is `value` shifted until its top bit is set.
  std::uint64_t reciprocal = 0;
};

/// All that fit 64 bits.
inline constexpr auto powers_of_five = [] {
  std::array<PowerOfFive, 28> powers{};
  std::uint64_t value = 1;
  for (PowerOfFive& power : powers) {
    power.value = value;
    const std::uint64_t divisor = value << std::countl_zero(value);
    std::uint64_t rest = ~divisor;
    for (int bit = 0; bit < 64; ++bit) {
      const bool fits = rest >> 63U != 0 || rest * 2 + 1 >= divisor;
      rest = rest * 2 + 1 - (fits ? divisor : 0);
      power.reciprocal = power.reciprocal * 2 + (fits ? 1 : 0);
    }
    value *= 5;
  }
  return powers;
}();

}  // namespace mien::detail
