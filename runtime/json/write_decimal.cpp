#include <algorithm>
#include <bit>
#include <charconv>

#include "runtime/catalog/finite.hpp"
#include "runtime/json/decimal.hpp"
#include "runtime/json/scaling.hpp"

namespace mien::detail {
namespace {

/// `mantissa` × 2^`twos`.
struct BinaryForm {
  std::uint64_t mantissa = 0;
  int twos = 0;
};

/// `digits` × 10^`tens`.
struct DecimalForm {
  std::uint64_t digits = 0;
  int tens = 0;
};

enum class DecimalStyle : std::uint8_t { shortest, fixed, six_digits };

constexpr std::uint64_t leading_bit = std::uint64_t{1} << 52U;
constexpr int least_twos = -1074;

BinaryForm binary_form(double number) {
  const auto bits = std::bit_cast<std::uint64_t>(number);
  const auto exponent = static_cast<int>((bits & infinity_bits) >> 52U);
  if (exponent == 0) return {bits % leading_bit, least_twos};
  return {bits % leading_bit + leading_bit, least_twos + exponent - 1};
}

/// The exponent of the greatest power of ten within 2^`twos`, or within three quarters of it.
int tens_within(int twos, bool of_three_quarters = false) {
  // Over 2^22, these are log10(2) and log10(4/3).
  return (twos * 1'262'611 - (of_three_quarters ? 524'031 : 0)) >> 22;
}

/// `number` × 2^`twos` × 10^`tens`. From about 1e-11 to 1e17, a double needs only 128 bits.
inline std::uint64_t scaled_to_odd(std::uint64_t number, int twos, int tens) {
  const int left = twos + tens;
  if (tens < 0 || tens >= std::ssize(powers_of_five) || left <= -64) {
    return LongNumber(number).scaled_to_odd(twos, tens);
  }
  const auto [high, low] =
      full_product(number, powers_of_five[static_cast<std::size_t>(tens)].value);
  if (left >= 0) return low << left;
  return high << (64 + left) | low >> -left | (low << (64 + left) != 0 ? 1 : 0);
}

/// A half goes to the even number.
std::uint64_t nearest_whole(std::uint64_t quarters) {
  return (quarters + 1 + (quarters >> 2U & 1U)) >> 2U;
}

/// Giulietti's Schubfach. In the unit that is chosen, what reads back as this double spans at least
/// one whole number, and at most one multiple of ten.
DecimalForm fewest_digits(BinaryForm number) {
  const bool is_closer_below = number.mantissa == leading_bit && number.twos > least_twos;
  const int tens = tens_within(number.twos, is_closer_below);
  const auto quarters_of = [&](std::uint64_t quarters) {
    return scaled_to_odd(quarters, number.twos, -tens);
  };
  // A tie reads back as the even neighbor.
  const std::uint64_t odd = number.mantissa % 2;
  const std::uint64_t least = quarters_of(number.mantissa * 4 - (is_closer_below ? 1 : 2)) + odd;
  const std::uint64_t most = quarters_of(number.mantissa * 4 + 2) - odd;
  if (most / 40 * 40 >= least) return {most / 40, tens + 1};
  const std::uint64_t nearest = nearest_whole(quarters_of(number.mantissa * 4));
  return {nearest * 4 < least ? nearest + 1 : nearest, tens};
}

DecimalForm six_digits(BinaryForm number) {
  for (int tens = tens_within(63 - std::countl_zero(number.mantissa) + number.twos) - 5;; ++tens) {
    const std::uint64_t quarters = scaled_to_odd(number.mantissa * 4, number.twos, -tens);
    if (quarters < 4'000'000) return {nearest_whole(quarters), tens};
  }
}

DecimalForm without_last_zeros(DecimalForm number) {
  if (number.digits % 10 != 0) return number;
  for (; number.digits % 10'000 == 0; number.tens += 4) number.digits /= 10'000;
  for (; number.digits % 10 == 0; ++number.tens) number.digits /= 10;
  return number;
}

char* write_all_digits(BinaryForm whole, char* out) {
  LongNumber rest(whole.mantissa);
  rest.scale(whole.twos, 0);
  char* const first = out;
  while (rest.bit_width() > 0) *out++ = static_cast<char>('0' + rest.divide(10));
  std::reverse(first, out);
  return out;
}

/// `point` is how many of the digits come before the point.
char* write_without_exponent(std::string_view digits, int point, char* out) {
  const auto count = static_cast<int>(digits.size());
  const int whole = std::clamp(point, 0, count);
  out = std::copy_n(digits.data(), whole, out);
  if (point >= count) return std::fill_n(out, point - count, '0');
  if (point <= 0) *out++ = '0';
  *out++ = '.';
  return std::copy_n(digits.data() + whole, count - whole, std::fill_n(out, whole - point, '0'));
}

char* write_with_exponent(std::string_view digits, int exponent, char* out) {
  out = write_without_exponent(digits, 1, out);
  *out++ = 'e';
  *out++ = exponent < 0 ? '-' : '+';
  const int size = exponent < 0 ? -exponent : exponent;
  if (size >= 100) *out++ = static_cast<char>('0' + size / 100);
  *out++ = static_cast<char>('0' + size / 10 % 10);
  *out++ = static_cast<char>('0' + size % 10);
  return out;
}

char* write_unsigned(double number, DecimalStyle style, char* out) {
  if (!is_finite(number)) return std::copy_n(is_nan(number) ? "nan" : "inf", 3, out);
  const BinaryForm binary = binary_form(number);
  if (binary.mantissa == 0) return std::fill_n(out, 1, '0');
  const bool is_rounded = style == DecimalStyle::six_digits;
  const DecimalForm decimal =
      without_last_zeros(is_rounded ? six_digits(binary) : fewest_digits(binary));
  std::array<char, 20> room{};
  const auto count = static_cast<int>(
      std::to_chars(room.data(), room.data() + room.size(), decimal.digits).ptr - room.data());
  const std::string_view digits(room.data(), static_cast<std::size_t>(count));
  const int point = count + decimal.tens;
  // An exponent takes four letters, and a point after the first digit if there are more.
  const int saved = count > 1 ? 5 : 4;
  const bool has_exponent =
      is_rounded ? point < -3 || point > 6
                 : style == DecimalStyle::shortest && (decimal.tens > saved || 2 - point > saved);
  if (has_exponent) return write_with_exponent(digits, point - 1, out);
  // Its own last digits are no longer than zeros, and nearer.
  if (binary.twos > 0) return write_all_digits(binary, out);
  return write_without_exponent(digits, point, out);
}

std::string_view decimal_text(double number, DecimalStyle style, char* room) {
  room[0] = '-';
  const char* const end =
      write_unsigned(number, style, room + (std::bit_cast<std::uint64_t>(number) >> 63U));
  return {room, static_cast<std::size_t>(end - room)};
}

}  // namespace

std::string_view shortest_decimal(double number, DecimalRoom& room) {
  return decimal_text(number, DecimalStyle::shortest, room.data());
}

std::string_view fixed_decimal(double number, FixedDecimalRoom& room) {
  return decimal_text(number, DecimalStyle::fixed, room.data());
}

std::string_view six_digit_decimal(double number, DecimalRoom& room) {
  return decimal_text(number, DecimalStyle::six_digits, room.data());
}

}  // namespace mien::detail
