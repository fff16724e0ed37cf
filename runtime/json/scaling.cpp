#include "runtime/json/scaling.hpp"

#include <algorithm>

namespace mien::detail {

LongNumber::LongNumber(std::uint64_t number) {
  limbs_[0] = static_cast<std::uint32_t>(number);
  limbs_[1] = static_cast<std::uint32_t>(number >> 32U);
}

void LongNumber::multiply_and_add(std::uint32_t factor, std::uint32_t addend) {
  std::uint64_t carry = addend;
  for (std::size_t place = 0; place < size_; ++place) {
    carry += std::uint64_t{limbs_[place]} * factor;
    limbs_[place] = static_cast<std::uint32_t>(carry);
    carry >>= 32U;
  }
  if (carry != 0) limbs_[size_++] = static_cast<std::uint32_t>(carry);
}

std::uint32_t LongNumber::divide(std::uint32_t divisor) {
  std::uint64_t rest = 0;
  for (std::size_t place = size_; place-- > 0;) {
    rest = rest << 32U | limbs_[place];
    limbs_[place] = static_cast<std::uint32_t>(rest / divisor);
    rest %= divisor;
  }
  if (size_ > 1 && limbs_[size_ - 1] == 0) --size_;
  return static_cast<std::uint32_t>(rest);
}

bool LongNumber::scale(int twos, int fives) {
  // The largest powers that fit a limb.
  constexpr int most_twos = 31;
  constexpr int most_fives = 13;
  const auto two_to = [](int left) { return std::uint32_t{1} << std::min(left, int{most_twos}); };
  const auto five_to = [](int left) {
    const auto power = static_cast<std::size_t>(std::min(left, int{most_fives}));
    return static_cast<std::uint32_t>(powers_of_five[power].value);
  };
  for (int left = twos; left > 0; left -= most_twos) multiply_and_add(two_to(left), 0);
  for (int left = fives; left > 0; left -= most_fives) multiply_and_add(five_to(left), 0);
  std::uint32_t dropped = 0;
  for (int left = -twos; left > 0; left -= most_twos) dropped |= divide(two_to(left));
  for (int left = -fives; left > 0; left -= most_fives) dropped |= divide(five_to(left));
  return dropped != 0;
}

std::uint64_t LongNumber::scaled_to_odd(int twos, int tens) {
  const bool has_dropped = scale(twos + tens, tens);
  return std::uint64_t{limbs_[1]} << 32U | limbs_[0] | (has_dropped ? 1U : 0U);
}

int LongNumber::bit_width() const {
  std::size_t size = size_;
  while (size > 1 && limbs_[size - 1] == 0) --size;
  return static_cast<int>(size) * 32 - std::countl_zero(limbs_[size - 1]);
}

}  // namespace mien::detail
