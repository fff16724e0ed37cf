#pragma once

#include <cstdint>
#include <string_view>

namespace mien::detail {

/// Costs are counted in tenths of a token, so that short pieces add up without rounding.
inline constexpr std::uint32_t cost_per_token = 10;

/// A character's first byte of UTF-8 tells its script closely enough.
[[nodiscard]] constexpr std::uint32_t cost_of_byte(std::uint8_t byte) {
  const bool is_letter = (byte | 0x20U) >= 'a' && (byte | 0x20U) <= 'z';
  if (is_letter || byte == ' ') return 3;
  if (byte < 0x80) return 10;                   // digits and punctuation
  if (byte < 0xC0) return 0;                    // not a first byte
  if (byte == 0xD0 || byte == 0xD1) return 5;   // Cyrillic
  if (byte >= 0xD6 && byte <= 0xDB) return 8;   // Hebrew, Arabic
  if (byte < 0xE0) return 11;                   // accented Latin, Greek, Armenian
  if (byte >= 0xE3 && byte <= 0xEF) return 12;  // kana, Han, Hangul
  if (byte < 0xF0) return 20;                   // Indic, Thai, symbols
  return 30;                                    // emoji, rare Han
}

/// Estimates what UTF-8 text costs a language model, by script, erring high. The compiler prices
/// the catalog's texts with it, and the runtime the names that a game supplies.
[[nodiscard]] constexpr std::uint64_t estimate_cost(std::string_view text) {
  std::uint64_t cost = 0;
  for (const char byte : text) cost += cost_of_byte(static_cast<std::uint8_t>(byte));
  return cost;
}

}  // namespace mien::detail
