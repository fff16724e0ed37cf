#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "compiler/text/unicode.hpp"

// Unlike <cctype>, none of this depends on the machine's locale.

namespace mien::compiler {

inline constexpr std::string_view ascii_digits = "0123456789";

/// Takes the first character off UTF-8 text that is not empty. Bytes that are not UTF-8 are
/// taken too, and give `if_malformed`.
char32_t take_character(std::string_view& text, char32_t if_malformed = replacement_character);

[[nodiscard]] std::string ascii_lower(std::string_view text);

[[nodiscard]] constexpr bool starts_with_digit(std::string_view text) {
  return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

/// Whether `text` is not empty and has only these bytes.
[[nodiscard]] constexpr bool consists_of(std::string_view text, std::string_view bytes) {
  return !text.empty() && text.find_first_not_of(bytes) == std::string_view::npos;
}

}  // namespace mien::compiler
