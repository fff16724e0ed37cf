#include <unicode/uchar.h>

#include "compiler/diagnostics/render.hpp"
#include "compiler/text/characters.hpp"

namespace mien::compiler {
namespace {

/// Moves one character from `text` to `out`, or a harmless one in its place, and returns that.
UChar32 move_printable(std::string_view& text, std::string& out) {
  constexpr UChar32 replacement = 0xFFFD;
  constexpr UChar32 control_pictures = 0x2400;
  const std::string_view before = text;
  const auto character = static_cast<UChar32>(take_character(text));
  if (character < ' ') {
    out += {'\xE2', '\x90', static_cast<char>(0x80 + character)};
    return control_pictures + character;
  }
  if (character == replacement ||
      (U_GET_GC_MASK(character) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0 ||
      u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL) != 0) {
    out += "\xEF\xBF\xBD";
    return replacement;
  }
  out += before.substr(0, before.size() - text.size());
  return character;
}

std::size_t columns_of(UChar32 character) {
  constexpr UChar32 soft_hyphen = 0xAD;
  if (character == soft_hyphen) return 1;
  const int jamo = u_getIntPropertyValue(character, UCHAR_HANGUL_SYLLABLE_TYPE);
  if ((U_GET_GC_MASK(character) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0 ||
      jamo == U_HST_VOWEL_JAMO || jamo == U_HST_TRAILING_JAMO) {
    return 0;
  }
  const int width = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

bool decorates_emoji(UChar32 previous, UChar32 character) {
  constexpr UChar32 joiner = 0x200D;
  constexpr UChar32 emoji_style = 0xFE0F;
  if (u_hasBinaryProperty(previous, UCHAR_EMOJI) == 0) return false;
  return character == joiner || character == emoji_style ||
         u_hasBinaryProperty(character, UCHAR_EMOJI_MODIFIER) != 0;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) move_printable(text, out);
  return out;
}

TerminalText measure_for_terminal(std::string_view text) {
  constexpr std::size_t tab_width = 4;
  TerminalText shown;
  UChar32 previous = 0;
  while (!text.empty()) {
    if (text.front() == '\t') {
      text.remove_prefix(1);
      shown.text.append(tab_width, ' ');
      shown.columns += tab_width;
      continue;
    }
    const std::size_t size = shown.text.size();
    const UChar32 character = move_printable(text, shown.text);
    if (decorates_emoji(previous, character)) {
      shown.text.resize(size);
      continue;
    }
    shown.columns += columns_of(character);
    previous = character;
  }
  return shown;
}

}  // namespace mien::compiler
