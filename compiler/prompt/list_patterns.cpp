#include "compiler/prompt/list_patterns.hpp"

#include <unicode/listformatter.h>
#include <unicode/locid.h>
#include <unicode/uniset.h>
#include <unicode/ures.h>

#include <array>
#include <memory>

#include "compiler/text/characters.hpp"
#include "runtime/prompt/phrase_start.hpp"

namespace mien::compiler::catalog {
namespace {

/// Stand-ins for the items: Yiddish ligatures, which no list pattern has, and before which Hebrew
/// does not add the hyphen that it gives to foreign words.
constexpr std::array<char16_t, 3> stand_ins{0x05F0, 0x05F1, 0x05F2};

/// Left to itself, ICU would serve a language that it lacks with the machine's own.
icu::Locale known_locale(std::string_view tag) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Locale locale = icu::Locale::forLanguageTag(std::string(tag), status);
  const icu::LocalUResourceBundlePointer data(ures_open(nullptr, locale.getName(), &status));
  const bool is_known = U_SUCCESS(status) != 0 && status != U_USING_DEFAULT_WARNING;
  return is_known ? locale : icu::Locale::getRoot();
}

/// What stands after item `item` in a list of `count`.
std::string joiner_after(const icu::ListFormatter* formatter, std::int32_t count,
                         std::size_t item) {
  const std::array items{icu::UnicodeString(stand_ins[0]), icu::UnicodeString(stand_ins[1]),
                         icu::UnicodeString(stand_ins[2])};
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString list;
  if (formatter != nullptr) formatter->format(items.data(), count, list, status);

  const std::int32_t begin = list.indexOf(stand_ins[item]);
  const std::int32_t end = list.indexOf(stand_ins[item + 1]);
  if (begin < 0 || end <= begin) return ", ";
  std::string joiner;
  return list.tempSubStringBetween(begin + 1, end).toUTF8String(joiner);
}

/// From `first` up to, but without, `end`.
JoinerRule::Starts starts_between(std::string_view first, std::string_view end) {
  return {detail::PhraseStart(first).number(), detail::PhraseStart(end).number() - 1};
}

std::vector<JoinerRule::Starts> starts_outside_hebrew() {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeSet hebrew(u"[:Script=Hebrew:]", status);
  std::vector<JoinerRule::Starts> starts;
  std::string first;
  for (std::int32_t range = 0; range < hebrew.getRangeCount(); ++range) {
    std::string end;
    append_utf8(end, static_cast<char32_t>(hebrew.getRangeStart(range)));
    starts.push_back(starts_between(first, end));
    first.clear();
    append_utf8(first, static_cast<char32_t>(hebrew.getRangeEnd(range) + 1));
  }
  starts.push_back(starts_between(first, "\xFF"));
  return starts;
}

}  // namespace

Joiners icu_joiners(std::string_view tag) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::ListFormatter> formatter(
      icu::ListFormatter::createInstance(known_locale(tag), status));
  return {joiner_after(formatter.get(), 3, 0), joiner_after(formatter.get(), 3, 1),
          joiner_after(formatter.get(), 2, 0)};
}

// ICU keeps these two rules in its code and not in its data, so they can't be asked for.
JoinerRule joiner_rule(std::string_view tag) {
  const std::string_view language = tag.substr(0, tag.find('-'));
  if (language == "he" || language == "iw") return {"ו", "ו-", starts_outside_hebrew()};
  if (language != "es") return {};
  // Before the sound of i, which `hia` and `hie` don't have.
  return {" y ",
          " e ",
          {starts_between("hi", "hia"), starts_between("hib", "hie"), starts_between("hif", "hj"),
           starts_between("i", "j")}};
}

}  // namespace mien::compiler::catalog
