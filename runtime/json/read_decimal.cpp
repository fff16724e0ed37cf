#include <algorithm>
#include <bit>
#include <cstring>

#include "runtime/catalog/finite.hpp"
#include "runtime/json/decimal.hpp"
#include "runtime/json/scaling.hpp"

namespace mien::detail {
namespace {

/// Appends a run of digits to `number`, which wraps after 19 of them, and returns the run's end.
inline const char* append_digits(const char* at, const char* end, std::uint64_t& number) {
  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
  for (; end - at >= 8; at += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, at, sizeof eight);
    // Of the letters that a number may have, only digits have this bit.
    if ((~eight & 0x10 * each_byte) != 0) break;
    eight &= 0x0f * each_byte;
    eight = (eight * 10 + (eight >> 8U)) & 0x00ff'00ff'00ff'00ff;
    eight = (eight * 100 + (eight >> 16U)) & 0x0000'ffff'0000'ffff;
    number = number * 100'000'000 + ((eight * 10'000 + (eight >> 32U)) & UINT32_MAX);
  }
  for (; at != end && *at >= '0' && *at <= '9'; ++at) {
    number = number * 10 + static_cast<unsigned>(*at - '0');
  }
  return at;
}

/// `at` is after the `e`. It stops growing where no text has digits enough to make up for it.
std::int64_t read_exponent(const char* at, const char* end) {
  const bool is_negative = *at == '-';
  if (*at == '-' || *at == '+') ++at;
  std::int64_t size = 0;
  for (; at != end && size < std::int64_t{1} << 56U; ++at) size = size * 10 + (*at - '0');
  return is_negative ? -size : size;
}

/// Divides by multiplying, after Möller and Granlund. The top bit of `divisor` is set.
std::uint64_t quotient_to_odd(Bits128 number, std::uint64_t divisor, std::uint64_t reciprocal) {
  const Bits128 product = full_product(number.high, reciprocal);
  const std::uint64_t fraction = product.low + number.low;
  std::uint64_t quotient = product.high + number.high + (fraction < number.low ? 2 : 1);
  std::uint64_t rest = number.low - quotient * divisor;
  // With no branch, since it goes either way.
  const std::uint64_t excess = rest > fraction ? 1 : 0;
  quotient -= excess;
  rest += divisor & (0 - excess);
  if (rest >= divisor) {
    ++quotient;
    rest -= divisor;
  }
  return quotient | (rest != 0 ? 1 : 0);
}

/// The bits of the double nearest to `filled` / 2^`twos`; infinity's or more if it is too large.
/// `filled` has 62 or 63 bits, to odd.
inline std::uint64_t nearest_bits(std::uint64_t filled, int twos) {
  const int width = 62 + static_cast<int>(filled >> 62U);
  const int exponent = std::max(width - 1 - twos, -1022);
  const int dropped = exponent + twos - 52;
  if (dropped > 63) return 0;
  const std::uint64_t below_half = (std::uint64_t{1} << (dropped - 1)) - 1;
  // The mantissa's leading bit, and any carry out of it, add to the exponent.
  return (static_cast<std::uint64_t>(exponent + 1022) << 52U) +
         ((filled + below_half + (filled >> dropped & 1U)) >> dropped);
}

/// The same for `count` digits, of which `decimals` are after the point. It is what a save holds.
inline std::uint64_t nearest_bits(std::uint64_t digits, std::ptrdiff_t count, int decimals) {
  const PowerOfFive& power = powers_of_five[static_cast<std::size_t>(decimals)];
  if (count <= 15 && decimals <= 18) {
    // Both are doubles exactly, so this rounds once.
    const auto exactly = [](std::uint64_t whole) {
      return static_cast<double>(static_cast<std::int64_t>(whole));
    };
    return std::bit_cast<std::uint64_t>(exactly(digits) / exactly(power.value << decimals));
  }
  const int raised = std::countl_zero(digits);
  const int unused = std::countl_zero(power.value);
  const std::uint64_t top = digits << raised;
  const std::uint64_t filled =
      quotient_to_odd({top >> 2U, top << 62U}, power.value << unused, power.reciprocal);
  return nearest_bits(filled, raised + 62 - unused + decimals);
}

/// The same for any number of digits, which may have a point among them, times 10^`tens`.
std::uint64_t nearest_bits(std::string_view digits, std::int64_t tens) {
  // No tie between two doubles has so many. Of the rest it only matters whether they are all zero.
  constexpr int most_digits = 770;
  LongNumber number(0);
  int count = 0;
  for (const char digit : digits) {
    if (digit == '.' || (digit == '0' && count == 0)) continue;
    if (count < most_digits || (count == most_digits && digit != '0')) {
      number.multiply_and_add(10, static_cast<std::uint32_t>(digit - '0'));
      ++count;
    } else {
      ++tens;
    }
  }
  if (count == 0 || count + tens < -324) return 0;
  if (count + tens > 309) return infinity_bits;
  // 1741647 / 2^19 is log2(10).
  const int twos = 62 - number.bit_width() - (static_cast<int>(tens) * 1'741'647 >> 19);
  return nearest_bits(number.scaled_to_odd(twos, static_cast<int>(tens)), twos);
}

}  // namespace

double read_decimal(std::string_view text) {
  const bool is_negative = text[0] == '-';
  const char* const start = text.data() + (is_negative ? 1 : 0);
  const char* const end = text.data() + text.size();
  std::uint64_t digits = 0;
  const char* at = append_digits(start, end, digits);
  if (at == end && at - start <= 15) {
    const auto whole = static_cast<double>(static_cast<std::int64_t>(digits));
    return is_negative ? -whole : whole;
  }
  std::ptrdiff_t count = digits == 0 && at - start == 1 ? 0 : at - start;
  std::int64_t tens = 0;
  if (at != end && *at == '.') {
    const char* const decimals = ++at;
    if (count == 0) {
      while (at != end && *at == '0') ++at;
    }
    const char* const first = at;
    at = append_digits(first, end, digits);
    count += at - first;
    tens = decimals - at;
  }
  if (count == 0) return is_negative ? -0.0 : 0.0;
  if (at != end) tens += read_exponent(at + 1, end);

  std::uint64_t bits = 0;
  if (count > 19 || tens > 0 || tens <= -std::ssize(powers_of_five)) {
    bits = nearest_bits({start, static_cast<std::size_t>(at - start)}, tens);
  } else {
    bits = nearest_bits(digits, count, static_cast<int>(-tens));
  }
  bits = std::min(bits, infinity_bits);
  return std::bit_cast<double>(is_negative && bits != 0 ? bits | std::uint64_t{1} << 63U : bits);
}

}  // namespace mien::detail
