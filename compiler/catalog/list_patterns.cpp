#include "compiler/catalog/list_patterns.hpp"

#include <unicode/listformatter.h>
#include <unicode/locid.h>
#include <unicode/ures.h>

#include <array>
#include <memory>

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

}  // namespace

Joiners icu_joiners(std::string_view tag) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::ListFormatter> formatter(
      icu::ListFormatter::createInstance(known_locale(tag), status));
  return {joiner_after(formatter.get(), 3, 0), joiner_after(formatter.get(), 3, 1),
          joiner_after(formatter.get(), 2, 0)};
}

}  // namespace mien::compiler::catalog
