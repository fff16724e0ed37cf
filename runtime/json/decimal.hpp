#pragma once

#include <array>
#include <string_view>

// Doubles to and from decimal text, exactly. The texts are those of std::to_chars, which
// Emscripten, libc++ and Apple's systems have only in part, as they have std::from_chars.

namespace mien::detail {

/// The nearest double to a valid JSON number, and of two the even one. It is 0 for a number that is
/// too small, and infinite for one that is too large.
[[nodiscard]] double read_decimal(std::string_view text);

using DecimalRoom = std::array<char, 32>;
/// The smallest double has 324 decimals.
using FixedDecimalRoom = std::array<char, 330>;

/// The shortest text that reads back as the same bits.
[[nodiscard]] std::string_view shortest_decimal(double number, DecimalRoom& room);
/// The same with no exponent.
[[nodiscard]] std::string_view fixed_decimal(double number, FixedDecimalRoom& room);
/// As printf's %g.
[[nodiscard]] std::string_view six_digit_decimal(double number, DecimalRoom& room);

}  // namespace mien::detail
