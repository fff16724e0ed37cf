#pragma once

#include <cstdint>
#include <string_view>

namespace mien::detail {

/// The first four bytes of a text as a number that sorts as they do, with ASCII in lower case. It
/// decides the joiner before a list's last phrase.
class PhraseStart {
 public:
  constexpr PhraseStart() = default;
  constexpr explicit PhraseStart(std::string_view text) { append(text); }

  constexpr void append(std::string_view text) {
    for (const char letter : text) {
      if (free_bits_ == 0) return;
      const std::uint32_t byte = static_cast<std::uint8_t>(letter);
      free_bits_ -= 8;
      number_ |= (byte >= 'A' && byte <= 'Z' ? byte | 0x20U : byte) << free_bits_;
    }
  }

  [[nodiscard]] constexpr std::uint32_t number() const { return number_; }

 private:
  std::uint32_t number_ = 0;
  std::uint32_t free_bits_ = 32;
};

}  // namespace mien::detail
