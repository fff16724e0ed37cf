#include "editor/ui/shaping.hpp"

#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/ushape.h>
#include <unicode/utext.h>

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>

#include "compiler/text/characters.hpp"

namespace mien::editor::ui {
namespace {

void require_icu(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

/// Opening an iterator is slow, so there is one of each type, which holds one text at a time.
template <UBreakIteratorType type>
UBreakIterator* breaks_in(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  static const icu::LocalUBreakIteratorPointer breaks(ubrk_open(type, "", nullptr, 0, &status));
  const icu::LocalUTextPointer view(
      utext_openUTF8(nullptr, text.data(), static_cast<std::int64_t>(text.size()), &status));
  ubrk_setUText(breaks.getAlias(), view.getAlias(), &status);
  require_icu(status);
  return breaks.getAlias();
}

std::vector<Letter> letters_of(std::string_view text) {
  std::vector<Letter> letters;
  letters.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    const auto begin = static_cast<std::uint32_t>(at);
    std::string_view rest = text.substr(at);
    const char32_t code = compiler::take_character(rest);
    at = text.size() - rest.size();
    letters.push_back({code, begin, static_cast<std::uint32_t>(at)});
  }
  return letters;
}

/// One unit for each letter, so that ICU's positions are ours. What lies beyond 16 bits is drawn
/// as a box, which is neutral.
std::u16string units_of(std::span<const Letter> letters) {
  std::u16string units;
  for (const Letter& letter : letters) {
    units += letter.code > 0xFFFF ? u'\uFFFD' : static_cast<char16_t>(letter.code);
  }
  return units;
}

void join_arabic(std::vector<Letter>& letters, const std::u16string& units) {
  std::u16string joined(units.size(), u' ');
  const auto length = static_cast<std::int32_t>(units.size());
  UErrorCode status = U_ZERO_ERROR;
  u_shapeArabic(units.data(), length, joined.data(), length,
                U_SHAPE_LETTERS_SHAPE | U_SHAPE_LENGTH_FIXED_SPACES_NEAR, &status);
  if (U_FAILURE(status)) return;
  for (std::size_t i = 0; i < units.size(); ++i) {
    // ICU would turn a vowel mark into a form that stands beside its letter.
    if (joined[i] == units[i] || u_charType(units[i]) == U_NON_SPACING_MARK) continue;
    letters[i].code = joined[i] == u' ' ? invisible : joined[i];
  }
}

void hide_format_characters(std::vector<Letter>& letters) {
  for (Letter& letter : letters) {
    const auto code = static_cast<UChar32>(letter.code);
    if (code >= 0x80 && u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0) {
      letter.code = invisible;
    }
  }
}

/// Positions in `letters`. Spaces hang past the edge, and a word too long for a row is cut.
std::vector<std::size_t> row_ends(std::string_view text, std::span<const Letter> letters,
                                  const Wrap& wrap) {
  UBreakIterator* breaks = breaks_in<UBRK_LINE>(text);
  std::vector<std::size_t> ends;
  std::size_t row = 0;
  std::size_t word = 0;
  float width = 0;
  float word_width = 0;
  std::int32_t next_break = ubrk_first(breaks);
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if (next_break != UBRK_DONE && static_cast<std::int32_t>(letters[i].begin) >= next_break) {
      word = i;
      word_width = 0;
      next_break = ubrk_next(breaks);
    }
    const float advance = wrap.advance(letters[i].code);
    while (width + advance > wrap.width && i > row && advance > 0 && letters[i].code != ' ') {
      if (word <= row) {
        word = i;
        word_width = 0;
      }
      ends.push_back(row = word);
      width = word_width;
    }
    width += advance;
    word_width += advance;
  }
  ends.push_back(letters.size());
  return ends;
}

std::vector<Letter> in_visual_order(std::span<const Letter> letters, const UBiDiLevel* levels) {
  std::vector<std::int32_t> order(letters.size());
  ubidi_reorderVisual(levels, static_cast<std::int32_t>(order.size()), order.data());
  std::vector<Letter> visual;
  for (const std::int32_t position : order) {
    Letter& letter = visual.emplace_back(letters[static_cast<std::size_t>(position)]);
    letter.right_to_left = levels[position] % 2 != 0;
    if (letter.right_to_left) {
      letter.code = static_cast<char32_t>(u_charMirror(static_cast<UChar32>(letter.code)));
    }
  }
  return visual;
}

}  // namespace

std::vector<ShapedRow> shape_paragraph(std::string_view text, Direction direction,
                                       const Wrap* wrap) {
  if (text.empty()) return {ShapedRow{}};
  std::vector<Letter> letters = letters_of(text);
  std::u16string units;
  icu::LocalUBiDiPointer bidi;
  const UBiDiLevel* levels = nullptr;
  if (!compiler::is_ascii(text)) {
    units = units_of(letters);
    bidi.adoptInstead(ubidi_open());
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi.getAlias(), units.data(), static_cast<std::int32_t>(units.size()),
                  direction == Direction::left_to_right ? 0 : UBIDI_DEFAULT_LTR, nullptr, &status);
    levels = ubidi_getLevels(bidi.getAlias(), &status);
    require_icu(status);
    join_arabic(letters, units);
    hide_format_characters(letters);
  }

  std::vector<ShapedRow> rows;
  std::size_t first = 0;
  for (const std::size_t end :
       wrap != nullptr ? row_ends(text, letters, *wrap) : std::vector{letters.size()}) {
    const auto part = std::span<const Letter>(letters).subspan(first, end - first);
    ShapedRow& row = rows.emplace_back(ShapedRow{{}, part.front().begin, part.back().end});
    if (levels == nullptr) {
      row.letters.assign(part.begin(), part.end());
    } else {
      row.letters = in_visual_order(part, levels + first);
      row.right_to_left = ubidi_getParaLevel(bidi.getAlias()) % 2 != 0;
    }
    first = end;
  }
  return rows;
}

std::size_t next_grapheme(std::string_view text, std::size_t at) {
  if (at >= text.size()) return text.size();
  return static_cast<std::size_t>(
      ubrk_following(breaks_in<UBRK_CHARACTER>(text), static_cast<std::int32_t>(at)));
}

std::size_t previous_grapheme(std::string_view text, std::size_t at) {
  return at == 0 ? 0 : grapheme_start(text, std::min(at, text.size()) - 1);
}

std::size_t grapheme_start(std::string_view text, std::size_t at) {
  if (at >= text.size()) return text.size();
  UBreakIterator* breaks = breaks_in<UBRK_CHARACTER>(text);
  ubrk_following(breaks, static_cast<std::int32_t>(at));
  return static_cast<std::size_t>(std::max(ubrk_previous(breaks), 0));
}

bool is_word_character(char32_t code) {
  return code == '_' || u_isalnum(static_cast<UChar32>(code)) != 0;
}

}  // namespace mien::editor::ui
