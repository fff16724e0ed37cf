#include "compiler/text/windows/wide_text.hpp"

#include <unicode/unistr.h>

#include <cstdint>

namespace mien::compiler {

std::wstring to_wide(std::string_view text) {
  const icu::UnicodeString wide =
      icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
  return {wide.getBuffer(), wide.getBuffer() + wide.length()};
}

std::string from_wide(std::wstring_view text) {
  std::string utf8;
  return icu::UnicodeString(text.data(), static_cast<std::int32_t>(text.size())).toUTF8String(utf8);
}

}  // namespace mien::compiler
