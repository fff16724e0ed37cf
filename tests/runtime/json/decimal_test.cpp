#include "runtime/json/decimal.hpp"

#include <bit>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <random>
#include <string>
#include <vector>

#include "tests/support/catch.hpp"

// The oracles are the standard library's to_chars, and the C library's strtod.

namespace mien::detail {
namespace {

template <class Number, class... Format>
std::string standard_text(Number number, Format... format) {
  std::array<char, 1200> room;
  return {room.data(), std::to_chars(room.data(), &room.back(), number, format...).ptr};
}

void check_reading(const std::string& text) {
  double wanted = std::strtod(text.c_str(), nullptr);
  const bool is_zero = text.find_first_of("123456789") >= text.find_first_of("eE");
  if (wanted == 0 && !is_zero) wanted = 0;
  // With no zero at its end, so that a sanitizer sees any read past it.
  const std::vector<char> bare(text.begin(), text.end());
  const double read = read_decimal({bare.data(), bare.size()});
  if (std::bit_cast<std::uint64_t>(read) != std::bit_cast<std::uint64_t>(wanted)) {
    FAIL(text << " reads as " << standard_text(read));
  }
}

void check_writing(double number) {
  DecimalRoom room;
  FixedDecimalRoom fixed_room;
  const auto compare = [](std::string_view written, const std::string& wanted) {
    if (written != wanted) FAIL(wanted << " is written as " << written);
  };
  compare(shortest_decimal(number, room), standard_text(number));
  compare(fixed_decimal(number, fixed_room), standard_text(number, std::chars_format::fixed));
  compare(six_digit_decimal(number, room), standard_text(number, std::chars_format::general, 6));
  if (std::isfinite(number)) check_reading(standard_text(number));
}

void check_with_neighbors(double number) {
  for (const double toward : {0.0, number, std::numeric_limits<double>::infinity()}) {
    check_writing(std::nextafter(number, toward));
  }
}

/// MIEN_SEEDS asks for a longer or a shorter run.
void for_random_cases(const auto& check) {
  const char* asked = std::getenv("MIEN_SEEDS");
  const long count = 100 * (asked != nullptr ? std::stol(asked) : 100);
  std::mt19937_64 random(18);
  for (long done = 0; done < count; ++done) check(random);
  SUCCEED();
}

std::string random_digits(std::mt19937_64& random, std::uint64_t count) {
  const std::string_view digits = std::array{"0123456789", "09", "0000005"}[random() % 3];
  std::string text;
  while (text.size() < count) text += digits[random() % digits.size()];
  return text;
}

TEST_CASE("Decimal: every power of two and of ten is written as the standard library writes it") {
  for (int twos = -1074; twos <= 1023; ++twos) check_with_neighbors(std::ldexp(1.0, twos));
  for (int tens = -324; tens <= 308; ++tens) {
    for (const std::string digits : {"1e", "5e", "1.5e", "9.999995e"}) {
      check_with_neighbors(std::strtod((digits + std::to_string(tens)).c_str(), nullptr));
    }
  }
  for (std::uint64_t bits = 0; bits < 200; ++bits) check_writing(std::bit_cast<double>(bits));
  for (const double number : {-0.0, -1.5, 100000.5, 100001.5, 0.5, std::nan("")}) {
    check_writing(number);
  }
  SUCCEED();
}

TEST_CASE(
    "Decimal: random doubles are written as the standard library writes them, and read back") {
  for_random_cases([](std::mt19937_64& random) {
    check_writing(std::bit_cast<double>(random()));
    const std::uint64_t bits = random();
    const auto mantissa = static_cast<double>(bits >> (11 + random() % 53));
    check_writing(std::ldexp(mantissa, static_cast<int>(random() % 240) - 120));
    const std::string digits = random_digits(random, 1 + random() % 17);
    const int tens = static_cast<int>(random() % 60) - 35;
    check_with_neighbors(std::stod(digits + "e" + std::to_string(tens)));
  });
}

TEST_CASE("Decimal: any JSON number reads as the nearest double") {
  for (const char* text :
       {"0", "-0", "-0.000e5", "0e999999999999999999999", "1e-999", "-1e-999",
        "1e999999999999999999999", "1E-999999999999999999999", "1e+0000000002",
        "2.4703282292062327e-324", "2.4703282292062328e-324", "1.7976931348623158e308",
        "1.7976931348623159e308", "18446744073709551616", "9999999999999999999e299"}) {
    check_reading(text);
  }
  check_reading("1" + std::string(400, '0') + "e-1");
  check_reading("1" + std::string(5000, '0') + "e-5000");
  check_reading("0." + std::string(5000, '0') + "1e5001");
  for (int tens = -330; tens <= 312; ++tens) {
    check_reading("0." + std::string(800, '9') + "e" + std::to_string(tens));
  }
  for_random_cases([](std::mt19937_64& random) {
    const std::uint64_t most = random() % 50 == 0 ? 900 : 22;
    std::string text = random() % 2 == 0 ? "-" : "";
    const bool is_small = random() % 3 == 0;
    text += is_small ? "0" : std::to_string(1 + random() % 9);
    if (!is_small) text += random_digits(random, random() % most);
    if (random() % 4 != 0) text += "." + random_digits(random, 1 + random() % most);
    if (random() % 2 == 0) {
      text += std::array{"e", "E", "e+", "e-", "E-"}[random() % 5];
      const std::uint64_t greatest = random() % 2 == 0 ? 30 : 400;
      text += std::to_string(random() % greatest);
    }
    check_reading(text);
  });
}

TEST_CASE("Decimal: a tie between two doubles reads as the even one, and a last digit breaks it") {
  static_assert(std::numeric_limits<long double>::digits > 53, "a tie needs one more bit");
  for_random_cases([](std::mt19937_64& random) {
    const auto any = std::bit_cast<double>(random() % 0x7fef'ffff'ffff'ffff);
    // Around 2^53 a tie has few digits.
    const auto whole = static_cast<double>(random() >> 11U);
    const double low =
        random() % 16 == 0 ? any : std::ldexp(whole, static_cast<int>(random() % 16) - 4);
    const long double tie = (0.0L + low + std::nextafter(low, HUGE_VAL)) / 2;
    const std::string text = standard_text(tie, std::chars_format::scientific, 800);
    const std::string exponent = text.substr(802);
    std::string digits = text.substr(0, text.find_last_not_of('0', 801) + 1);
    check_reading(text.substr(0, 802) + "1" + exponent);
    if (digits.back() == '.') return;
    check_reading(digits + exponent);
    --digits.back();
    check_reading(digits + std::string(random() % 30, '9') + exponent);
  });
}

}  // namespace
}  // namespace mien::detail
