#include "playtest/model/mentions.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <cstdint>
#include <stdexcept>

namespace mien::playtest {
namespace {

icu::UnicodeString as_unicode_string(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

icu::UnicodeString folded_for_matching(std::string_view text) {
  UErrorCode error = U_ZERO_ERROR;
  const icu::Normalizer2* folding = icu::Normalizer2::getNFKCCasefoldInstance(error);
  if (folding == nullptr) throw std::runtime_error("ICU lacks its data for folding case");
  icu::UnicodeString folded = folding->normalize(as_unicode_string(text), error);
  return folded.findAndReplace(u"\u2019", u"'").findAndReplace(u"\n", u" ");
}

// Whether it is part of a word in a script that sets its words apart.
bool is_in_spaced_word(UChar32 code) {
  switch (u_getIntPropertyValue(code, UCHAR_LINE_BREAK)) {
    case U_LB_IDEOGRAPHIC:
    case U_LB_CONDITIONAL_JAPANESE_STARTER:
    case U_LB_NONSTARTER:
    case U_LB_COMPLEX_CONTEXT:
    case U_LB_H2:
    case U_LB_H3:
      return false;
    default:
      return (U_GET_GC_MASK(code) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0;
  }
}

// Beyond either end char32At gives U+FFFF, which is no letter.
bool splits_a_word(const icu::UnicodeString& text, std::int32_t at) {
  return is_in_spaced_word(text.char32At(at - 1)) && is_in_spaced_word(text.char32At(at));
}

bool speech_holds(const icu::UnicodeString& speech, icu::UnicodeString word) {
  const bool is_stem = word.endsWith(u"*", 1) != 0;
  if (is_stem) word.truncate(word.length() - 1);
  for (std::int32_t at = speech.indexOf(word); at >= 0; at = speech.indexOf(word, at + 1)) {
    if (splits_a_word(speech, at)) continue;
    if (is_stem || !splits_a_word(speech, at + word.length())) return true;
  }
  return false;
}

}  // namespace

std::vector<std::string> split_words(std::string_view list) {
  icu::UnicodeString text = as_unicode_string(list).append(u',');
  for (const char16_t* comma : {u"\uFF0C", u"\u3001", u"\u060C"}) text.findAndReplace(comma, u",");
  std::vector<std::string> words;
  for (std::int32_t start = 0; start < text.length();) {
    const std::int32_t end = text.indexOf(u',', start);
    std::string word;
    icu::UnicodeString(text, start, end - start).trim().toUTF8String(word);
    if (!word.empty() && word != "*") words.push_back(word);
    start = end + 1;
  }
  return words;
}

std::vector<std::string> mentioned_words(std::string_view speech,
                                         std::span<const std::string> words) {
  const icu::UnicodeString folded = folded_for_matching(speech);
  std::vector<std::string> found;
  for (const std::string& word : words) {
    if (speech_holds(folded, folded_for_matching(word))) found.push_back(word);
  }
  return found;
}

}  // namespace mien::playtest
