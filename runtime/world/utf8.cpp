#include "runtime/world/utf8.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace mien::detail {

std::size_t utf8_size(std::string_view text) {
  constexpr std::array<std::uint32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const auto lead = static_cast<std::uint8_t>(text[at++]);
    if (lead < 0x80) continue;
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || text.size() - at < length - 1) return start;
    std::uint32_t code = lead & (0x7FU >> length);
    for (std::size_t taken = 1; taken < length; ++taken) {
      const auto byte = static_cast<std::uint8_t>(text[at++]);
      if ((byte & 0xC0U) != 0x80) return start;
      code = code << 6U | (byte & 0x3FU);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < least_of_length[length] || surrogate || code > 0x10FFFF) return start;
  }
  return text.size();
}

std::string_view shortened(std::string_view text, std::size_t size) {
  if (text.size() <= size) return text;
  while (size > 0 && (static_cast<std::uint8_t>(text[size]) & 0xC0U) == 0x80) --size;
  return {text.data(), size};
}

}  // namespace mien::detail
