#include "compiler/text/language_tags.hpp"

#include <unicode/locid.h>
#include <unicode/region.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "compiler/text/characters.hpp"

namespace mien::compiler {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr auto steam_names = std::to_array<Spelling>({
    {"arabic", "ar"},     {"brazilian", "pt-BR"}, {"bulgarian", "bg"},   {"czech", "cs"},
    {"danish", "da"},     {"dutch", "nl"},        {"english", "en"},     {"finnish", "fi"},
    {"french", "fr"},     {"german", "de"},       {"greek", "el"},       {"hungarian", "hu"},
    {"indonesian", "id"}, {"italian", "it"},      {"japanese", "ja"},    {"koreana", "ko"},
    {"latam", "es-419"},  {"norwegian", "no"},    {"polish", "pl"},      {"portuguese", "pt-PT"},
    {"romanian", "ro"},   {"russian", "ru"},      {"schinese", "zh-CN"}, {"spanish", "es-ES"},
    {"swedish", "sv"},    {"tchinese", "zh-TW"},  {"thai", "th"},        {"turkish", "tr"},
    {"ukrainian", "uk"},  {"vietnamese", "vi"},
});

constexpr auto script_modifiers =
    std::to_array<Spelling>({{"latin", "Latn"}, {"cyrillic", "Cyrl"}, {"devanagari", "Deva"}});

/// In lower case with `-`, which is all that ICU needs to read it.
std::string as_bcp47(std::string_view written) {
  const std::string lower = ascii_lower(written);
  std::string tag = lower.substr(0, lower.find_first_of(".@"));
  std::replace(tag.begin(), tag.end(), '_', '-');
  for (const auto& [name, meant] : steam_names) {
    if (tag == name) return std::string(meant);
  }
  const std::size_t at = lower.find('@');
  const std::string modifier = at == std::string::npos ? "" : lower.substr(at + 1);
  for (const auto& [name, script] : script_modifiers) {
    if (modifier == name)
      tag.insert(std::min(tag.find('-'), tag.size()), "-" + std::string(script));
  }
  return modifier == "valencia" ? tag + "-valencia" : tag;
}

struct Subtags {
  /// Empty if the tag names no language.
  std::string language;
  /// As written, or else as the language and region imply.
  std::string script;
  std::string region;
  std::string variant;
};

Subtags subtags_of(std::string_view tag) {
  UErrorCode status = U_ZERO_ERROR;
  icu::Locale locale = icu::Locale::forLanguageTag(as_bcp47(tag), status);
  locale.canonicalize(status);
  icu::Locale likely = locale;
  likely.addLikelySubtags(status);
  if (U_FAILURE(status) != 0) return {};
  const std::string language = locale.getLanguage();
  // Norwegian, as written, is Bokmål.
  return {language == "no" ? "nb" : language, likely.getScript(), locale.getCountry(),
          locale.getVariant()};
}

bool region_contains(const std::string& outer, const std::string& inner) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Region* whole = icu::Region::getInstance(outer.c_str(), status);
  const icu::Region* part = icu::Region::getInstance(inner.c_str(), status);
  return U_SUCCESS(status) != 0 && whole->contains(*part) != 0;
}

/// Higher for a closer fit, and 0 for none.
int closeness(const Subtags& listed, const Subtags& given) {
  if (given.language.empty() || listed.language != given.language || listed.script != given.script)
    return 0;
  const bool same_variant = listed.variant == given.variant;
  if (!same_variant && !listed.variant.empty()) return 0;
  const int bonus = same_variant ? 4 : 0;
  if (listed.region == given.region) return bonus + 3;
  if (listed.region.empty() || given.region.empty()) return bonus + 1;
  return region_contains(listed.region, given.region) ? bonus + 2 : 0;
}

}  // namespace

std::optional<std::size_t> match_language(std::span<const std::string> languages,
                                          std::string_view tag) {
  const std::string spelled = ascii_lower(as_bcp47(tag));
  const Subtags given = subtags_of(tag);
  std::vector<int> fits;
  for (const std::string& language : languages) {
    if (as_bcp47(language) == spelled) return fits.size();
    fits.push_back(closeness(subtags_of(language), given));
  }
  const auto best = std::max_element(fits.begin(), fits.end());
  if (best == fits.end() || *best == 0 || std::count(best, fits.end(), *best) > 1) return {};
  return static_cast<std::size_t>(best - fits.begin());
}

}  // namespace mien::compiler
