#pragma once

#include <string_view>

namespace mien::detail {

/// How many bytes at its start are UTF-8. Overlong forms, surrogates and code points past U+10FFFF
/// are not.
[[nodiscard]] std::size_t utf8_size(std::string_view text);

[[nodiscard]] inline bool is_utf8(std::string_view text) {
  return utf8_size(text) == text.size();
}

/// At most `size` bytes of a text, cut between characters.
[[nodiscard]] std::string_view shortened(std::string_view text, std::size_t size);

}  // namespace mien::detail
