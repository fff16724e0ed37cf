#pragma once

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

}  // namespace mien::compiler
