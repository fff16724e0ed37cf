#pragma once

#include <string_view>

namespace mien::detail {

/// Overlong forms, surrogates and code points past U+10FFFF are not UTF-8.
[[nodiscard]] bool is_utf8(std::string_view text);

/// At most `size` bytes of a text, cut between characters.
[[nodiscard]] std::string_view shortened(std::string_view text, std::size_t size);

}  // namespace mien::detail
