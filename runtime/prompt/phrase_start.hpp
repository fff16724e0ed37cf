#pragma once

#include <cstdint>
#include <string_view>

namespace mien::detail {

/// The first four bytes of a text as a number that sorts as they do, with ASCII in lower case. It
/// decides the joiner before a list's last phrase.
class PhraseStart {
 public:
  constexpr PhraseStart() = default;
  constexpr explicit PhraseStart(std::string_view text) {
    for (std::size_t place = 0; place < 4; ++place) {
      const std::uint32_t byte = place < text.size() ? static_cast<std::uint8_t>(text[place]) : 0U;
      number_ = number_ << 8U | (byte >= 'A' && byte <= 'Z' ? byte | 0x20U : byte);
    }
  }

  [[nodiscard]] constexpr std::uint32_t number() const { return number_; }

 private:
  std::uint32_t number_ = 0;
};

}  // namespace mien::detail
