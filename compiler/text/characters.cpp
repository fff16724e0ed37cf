#include "compiler/text/characters.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>

namespace mien::compiler {

char32_t take_character(std::string_view& text, char32_t if_malformed) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  const auto size = static_cast<std::int32_t>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
  std::int32_t length = 0;
  UChar32 character = 0;
  U8_NEXT(bytes, length, size, character);
  text.remove_prefix(static_cast<std::size_t>(length));
  return character < 0 ? if_malformed : static_cast<char32_t>(character);
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

}  // namespace mien::compiler
