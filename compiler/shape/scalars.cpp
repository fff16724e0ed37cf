// The scalars that are words. Those made of digits are in quantities.cpp.

#include "compiler/shape/scalars.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/text/characters.hpp"

namespace mien::compiler {
namespace {

bool may_stand_in_id(char32_t character, bool first) {
  const std::uint32_t category = U_GET_GC_MASK(static_cast<UChar32>(character));
  const std::uint32_t letters = U_GC_L_MASK | U_GC_NL_MASK;
  const std::uint32_t allowed = first ? letters : letters | U_GC_M_MASK | U_GC_ND_MASK;
  return character == U'_' || (category & allowed) != 0;
}

ScalarFault explain_bad_id(std::string_view text) {
  ScalarFault fault{.advice = "use only letters, digits and `_`, and start with a letter"};
  const std::string_view stop = text.substr(id_length(text));
  if (stop.empty()) return fault;
  std::string_view rest = stop;
  const auto character = static_cast<UChar32>(take_character(rest));
  if (u_isdigit(character) != 0) {
    fault.cause = "starts with a digit";
  } else if (character == ' ') {
    fault.cause = "has a space in it";
  } else if (character > ' ' && character < 0x7F) {
    fault.cause = fmt::format("has {} in it", cite(stop.substr(0, 1)));
  } else {
    fault.cause = fmt::format("has the character U+{:04X} in it", character);
  }
  std::string joined(text);
  std::replace_if(
      joined.begin(), joined.end(), [](char c) { return c == ' ' || c == '-'; }, '_');
  if (id_length(joined) == joined.size()) fault.correction = joined;
  return fault;
}

}  // namespace

Parsed<bool> parse_boolean(std::string_view text) {
  const std::string word = ascii_lower(text);
  if (word == "true" || word == "false") return {.value = word == "true"};
  ScalarFault fault;
  if (word == "yes" || word == "on" || word == "1") fault.correction = "true";
  if (word == "no" || word == "off" || word == "0") fault.correction = "false";
  return {.fault = fault};
}

std::size_t id_length(std::string_view text) {
  std::size_t length = 0;
  std::string_view rest = text;
  while (!rest.empty() && may_stand_in_id(take_character(rest), length == 0)) {
    length = text.size() - rest.size();
  }
  return length;
}

Parsed<std::string_view> parse_id(std::string_view text) {
  if (!text.empty() && id_length(text) == text.size()) return {.value = text};
  return {.fault = explain_bad_id(text)};
}

Parsed<std::string> parse_language(std::string_view text) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
  constexpr std::string_view letters_and_digits = "abcdefghijklmnopqrstuvwxyz0123456789";
  std::string tag = ascii_lower(text);
  std::replace(tag.begin(), tag.end(), '_', '-');

  // After a single letter, as in `en-x-pirate`, subtags are no longer scripts or regions.
  bool extended = false;
  for (std::size_t begin = 0; begin <= tag.size();) {
    const std::size_t end = std::min(tag.find('-', begin), tag.size());
    const std::string_view subtag = std::string_view(tag).substr(begin, end - begin);
    const std::size_t size = subtag.size();
    const bool is_word = consists_of(subtag, letters);
    const bool fits = begin == 0 ? is_word && size <= 3 && (size > 1 || subtag == "x")
                                 : consists_of(subtag, letters_and_digits) && size <= 8;
    if (!fits || (size == 1 && end == tag.size())) {
      return {.fault = ScalarFault{.advice = "write it like `en`, `pt-BR` or `zh-Hant`"}};
    }
    extended = extended || size == 1;
    if (begin > 0 && is_word && !extended && (size == 2 || size == 4)) {
      const std::size_t capitals = size == 2 ? 2 : 1;
      for (std::size_t i = begin; i < begin + capitals; ++i) {
        tag[i] = static_cast<char>(tag[i] - 'a' + 'A');
      }
    }
    begin = end + 1;
  }
  return {.value = std::move(tag)};
}

void report_scalar_fault(Report& report, const Place& place, std::string_view expected,
                         std::string_view text, const ScalarFault& fault) {
  const std::string found = text.empty()          ? "it is empty"
                            : fault.cause.empty() ? "found " + cite(text)
                                                  : cite(text) + " " + fault.cause;
  Report::Details details =
      report.add(fault.code, place, fmt::format("expected {}, but {}", expected, found));
  if (!fault.correction.empty()) {
    details.fix("write " + cite(fault.correction), {{place.span, fault.correction}});
  } else if (!fault.advice.empty()) {
    details.fix(fault.advice);
  }
}

}  // namespace mien::compiler
