#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace mien::detail {

/// What a backslash and the text after it stand for in a JSON string.
struct Escape {
  /// How many bytes it is written in; 0 if it is invalid, as half of a surrogate pair is.
  std::uint32_t length = 0;
  std::uint32_t size = 0;
  std::array<char, 4> utf8{};

  [[nodiscard]] std::string_view text() const { return {utf8.data(), size}; }
};

/// `text` starts with the backslash.
[[nodiscard]] Escape read_escape(std::string_view text);

}  // namespace mien::detail
