#pragma once

#include <string>
#include <string_view>

// Between UTF-8 and the UTF-16 that Windows takes. What is not well formed becomes U+FFFD.

namespace mien::compiler {

[[nodiscard]] std::wstring to_wide(std::string_view text);
[[nodiscard]] std::string from_wide(std::wstring_view text);

}  // namespace mien::compiler
