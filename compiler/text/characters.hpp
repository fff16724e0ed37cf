#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mien::compiler {

inline constexpr char32_t replacement_character = 0xFFFD;
inline constexpr char32_t byte_order_mark = 0xFEFF;

[[nodiscard]] constexpr bool is_utf8_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// C0, DEL and C1, with the tab and the line ends.
[[nodiscard]] constexpr bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0);
}

[[nodiscard]] bool is_ascii(std::string_view text);

void append_utf8(std::string& text, char32_t code);

/// Both take valid UTF-8.
[[nodiscard]] bool is_nfc(std::string_view text);
[[nodiscard]] std::string to_nfc(std::string_view text);

// Unlike <cctype>, none of this depends on the machine's locale.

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
