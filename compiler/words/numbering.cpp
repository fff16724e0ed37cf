#include "compiler/words/numbering.hpp"

#include <unicode/uloc.h>
#include <unicode/unistr.h>
#include <unicode/unum.h>
#include <unicode/ures.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <string>

namespace mien::compiler::catalog {
namespace {

using Bundle = icu::LocalUResourceBundlePointer;

std::string utf8_of(const UChar* text, std::int32_t length) {
  std::string utf8;
  return icu::UnicodeString(text, length).toUTF8String(utf8);
}

/// Empty if the bundle has no such text.
std::string text_under(const Bundle& bundle, const std::string& key) {
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t length = 0;
  const UChar* text = ures_getStringByKey(bundle.getAlias(), key.c_str(), &length, &status);
  return U_SUCCESS(status) != 0 ? utf8_of(text, length) : "";
}

Bundle bundle_under(const Bundle& bundle, const std::string& key) {
  UErrorCode status = U_ZERO_ERROR;
  return Bundle(ures_getByKey(bundle.getAlias(), key.c_str(), nullptr, &status));
}

/// `rule` is in CLDR's syntax: `v = 0 and i % 10 = 2..4 or n != 1,7 @integer 2~4`.
void add_relations(std::string rule, blob::Test category, NumberingTables& tables) {
  rule.erase(std::min(rule.find('@'), rule.size()));
  std::istringstream words(rule);
  for (std::string operand, sign, list, next; words >> operand >> sign;) {
    std::uint32_t modulus = 0;
    if (sign == "%") words >> modulus >> sign;
    // The other operands are about decimals and exponents, so they are 0 for a whole number.
    if (operand != "n" && operand != "i") modulus = 1;
    words >> list;
    const std::size_t first = tables.ranges.size();
    std::istringstream items(list);
    for (std::string item; std::getline(items, item, ',');) {
      const auto min = static_cast<std::uint32_t>(std::stoul(item));
      const auto max = static_cast<std::uint32_t>(std::stoul(item.substr(item.rfind('.') + 1)));
      tables.ranges.emplace_back(min, max - min + 1);
    }
    const bool goes_on = words >> next && next == "and";
    tables.relations.emplace_back(slice_since(tables.ranges, first), modulus, category,
                                  sign == "!=", !goes_on);
  }
}

/// `kind` is the key under which ICU lists the languages' sets of rules.
blob::Slice add_plural_rules(std::string locale, const char* kind, NumberingTables& tables) {
  UErrorCode status = U_ZERO_ERROR;
  const Bundle plurals(ures_openDirect(nullptr, "plurals", &status));
  const Bundle sets = bundle_under(plurals, kind);
  while (text_under(sets, locale).empty() && locale.find('_') != std::string::npos)
    locale.erase(locale.rfind('_'));
  const Bundle rules = bundle_under(bundle_under(plurals, "rules"), text_under(sets, locale));
  const std::size_t first = tables.relations.size();
  for (std::size_t category = 0; category < plural_categories.size(); ++category) {
    add_relations(text_under(rules, std::string(plural_categories[category])),
                  static_cast<blob::Test>(category), tables);
  }
  return slice_since(tables.relations, first);
}

/// For a language that ICU lacks it would take this machine's, so that gets the root's.
icu::LocalUNumberFormatPointer number_format_of(const std::string& locale) {
  UErrorCode status = U_ZERO_ERROR;
  const Bundle known(ures_open(nullptr, locale.c_str(), &status));
  const bool is_known = U_SUCCESS(status) != 0 && status != U_USING_DEFAULT_WARNING;
  status = U_ZERO_ERROR;
  return icu::LocalUNumberFormatPointer(
      unum_open(UNUM_DECIMAL, nullptr, 0, is_known ? locale.c_str() : "root", nullptr, &status));
}

blob::Numbering numbering_of(const Language& language, NumberingTables& own, Tables& tables) {
  UErrorCode status = U_ZERO_ERROR;
  std::array<char, ULOC_FULLNAME_CAPACITY> id{};
  uloc_forLanguageTag(language.tag.value.c_str(), id.data(), id.size() - 1, nullptr, &status);
  std::string locale = id.data();
  locale.erase(std::min(locale.find('@'), locale.size()));
  const icu::LocalUNumberFormatPointer format = number_format_of(locale);
  const auto text = [&](auto get, auto which) {
    std::array<UChar, 32> room{};
    UErrorCode ignored = U_ZERO_ERROR;
    return utf8_of(room.data(), get(format.getAlias(), which, room.data(), room.size(), &ignored));
  };
  std::string digits = text(unum_getSymbol, UNUM_ZERO_DIGIT_SYMBOL);
  for (int symbol = UNUM_ONE_DIGIT_SYMBOL; symbol <= UNUM_NINE_DIGIT_SYMBOL; ++symbol)
    digits += text(unum_getSymbol, static_cast<UNumberFormatSymbol>(symbol));
  const auto attribute = [&](UNumberFormatAttribute which) {
    return static_cast<std::uint8_t>(std::max(unum_getAttribute(format.getAlias(), which), 0));
  };
  const std::uint8_t last = attribute(UNUM_GROUPING_USED) != 0 ? attribute(UNUM_GROUPING_SIZE) : 0;
  const std::uint8_t others = attribute(UNUM_SECONDARY_GROUPING_SIZE);
  // Braces evaluate in order, so the bytes are the same from every compiler.
  return {tables.add_text(digits),
          tables.add_text(text(unum_getSymbol, UNUM_GROUPING_SEPARATOR_SYMBOL)),
          tables.add_text(text(unum_getSymbol, UNUM_DECIMAL_SEPARATOR_SYMBOL)),
          tables.add_text(text(unum_getTextAttribute, UNUM_NEGATIVE_PREFIX)),
          tables.add_text(text(unum_getTextAttribute, UNUM_NEGATIVE_SUFFIX)),
          add_plural_rules(locale, "locales", own),
          add_plural_rules(locale, "locales_ordinals", own),
          language.lineage.back(),
          last,
          others != 0 ? others : std::max<std::uint8_t>(last, 1)};
}

}  // namespace

NumberingTables emit_numberings(const Languages& languages, Tables& tables) {
  NumberingTables own;
  for (const Language& language : languages.listed)
    own.numberings.push_back(numbering_of(language, own, tables));
  return own;
}

}  // namespace mien::compiler::catalog
