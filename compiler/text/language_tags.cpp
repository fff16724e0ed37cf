#include "compiler/text/language_tags.hpp"

#include <unicode/localematcher.h>
#include <unicode/locid.h>
#include <unicode/region.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <set>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

#include "compiler/text/characters.hpp"

namespace mien::compiler {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

/// Steam's names, and those that Unity and .NET give Chinese and Korean.
constexpr auto language_names = std::to_array<Spelling>({
    {"arabic", "ar"},
    {"brazilian", "pt-BR"},
    {"bulgarian", "bg"},
    {"czech", "cs"},
    {"danish", "da"},
    {"dutch", "nl"},
    {"english", "en"},
    {"finnish", "fi"},
    {"french", "fr"},
    {"german", "de"},
    {"greek", "el"},
    {"hungarian", "hu"},
    {"indonesian", "id"},
    {"italian", "it"},
    {"japanese", "ja"},
    {"koreana", "ko"},
    {"latam", "es-419"},
    {"norwegian", "no"},
    {"polish", "pl"},
    {"portuguese", "pt-PT"},
    {"romanian", "ro"},
    {"russian", "ru"},
    {"schinese", "zh-CN"},
    {"spanish", "es-ES"},
    {"swedish", "sv"},
    {"tchinese", "zh-TW"},
    {"thai", "th"},
    {"turkish", "tr"},
    {"ukrainian", "uk"},
    {"vietnamese", "vi"},
    {"korean", "ko"},
    {"chinesesimplified", "zh-Hans"},
    {"chinesetraditional", "zh-Hant"},
    {"zh-chs", "zh-Hans"},
    {"zh-cht", "zh-Hant"},
});

/// Retired, but still sent by Java, Android and glibc. ICU knows what they stand for.
constexpr auto retired_codes =
    std::to_array<std::string_view>({"cmn", "in", "iw", "ji", "jw", "mo", "no", "sh", "tl"});

constexpr auto script_modifiers =
    std::to_array<Spelling>({{"latin", "Latn"}, {"cyrillic", "Cyrl"}, {"devanagari", "Deva"}});

/// In lower case with `-`, which is all that ICU needs to read it.
std::string as_bcp47(std::string_view written) {
  const std::string lower = ascii_lower(written);
  std::string tag = lower.substr(0, lower.find_first_of(".@"));
  std::replace(tag.begin(), tag.end(), '_', '-');
  for (const auto& [name, meant] : language_names) {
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
  /// The region as written, or else where the language is spoken most.
  std::string likely_region;
};

icu::Locale locale_of(std::string_view tag) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Locale locale = icu::Locale::forLanguageTag(as_bcp47(tag), status);
  return U_SUCCESS(status) != 0 ? locale : icu::Locale::getRoot();
}

Subtags subtags_of(std::string_view tag) {
  UErrorCode status = U_ZERO_ERROR;
  icu::Locale locale = locale_of(tag);
  locale.canonicalize(status);
  icu::Locale likely = locale;
  likely.addLikelySubtags(status);
  if (U_FAILURE(status) != 0) return {};
  const std::string language = locale.getLanguage();
  // Norwegian, as written, is Bokmål.
  return {language == "no" ? "nb" : language, likely.getScript(), locale.getCountry(),
          locale.getVariant(), likely.getCountry()};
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

/// ICU's matcher overlooks variants and private use, so `en-x-pirate` would serve `en-US` as well
/// as `en` does. Such a language is offered to it only if no plainer one is listed.
class Matcher {
 public:
  explicit Matcher(std::span<const std::string> languages) {
    for (const std::string& language : languages) listed.push_back(subtags_of(language));
    const auto is_plain = [&](std::size_t at) {
      return listed[at].variant.empty() && languages[at].find("-x-") == std::string::npos;
    };
    icu::LocaleMatcher::Builder builder;
    for (std::size_t at = 0; at < languages.size(); ++at) {
      bool has_plainer = false;
      for (std::size_t other = 0; other < languages.size() && !is_plain(at); ++other) {
        has_plainer |= is_plain(other) && listed[other].language == listed[at].language;
      }
      if (has_plainer || listed[at].language.empty()) continue;
      builder.addSupportedLocale(locale_of(languages[at]));
      offered_.push_back(at);
    }
    UErrorCode status = U_ZERO_ERROR;
    matcher_.emplace(builder.setNoDefaultLocale().build(status));
    if (U_FAILURE(status) != 0) {
      throw std::runtime_error(std::string("ICU can't match languages: ") + u_errorName(status));
    }
  }

  [[nodiscard]] std::optional<std::size_t> nearest(const icu::Locale& locale) const {
    for (std::size_t at = 0; at < listed.size(); ++at) {
      const Subtags& one = listed[at];
      if (one.variant.empty() || one.variant != locale.getVariant()) continue;
      if (one.language == locale.getLanguage()) return at;
    }
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t found = matcher_->getBestMatchResult(locale, status).getSupportedIndex();
    if (U_FAILURE(status) != 0 || found < 0) return std::nullopt;
    return offered_[static_cast<std::size_t>(found)];
  }

  std::vector<Subtags> listed;

 private:
  std::vector<std::size_t> offered_;
  std::optional<icu::LocaleMatcher> matcher_;
};

/// A tag in lower case and its modifier. They sort so that each comes after all that the runtime
/// tries in its place.
struct SentTag {
  std::string tag;
  std::string modifier;

  bool operator<(const SentTag& other) const {
    return std::tie(tag, modifier) < std::tie(other.tag, other.modifier);
  }
};

void add_spellings(const Subtags& subtags, std::set<SentTag>& tags) {
  const auto after_dash = [](const std::string& subtag) {
    return subtag.empty() ? "" : "-" + ascii_lower(subtag);
  };
  const std::string script = after_dash(subtags.script);
  for (const std::string& region : {std::string(), after_dash(subtags.region)}) {
    const std::string plain = subtags.language + region;
    tags.insert({plain});
    tags.insert({std::string(subtags.language).append(script).append(region)});
    for (const auto& [name, code] : script_modifiers) {
      if (subtags.script == code) tags.insert({plain, "@" + std::string(name)});
    }
    if (subtags.variant != "VALENCIA") continue;
    tags.insert({plain, "@valencia"});
    tags.insert({plain + "-valencia"});
  }
}

/// All that a game may be sent, whatever the catalog. Reading them takes milliseconds.
const std::map<SentTag, icu::Locale>& known_tags() {
  static const auto known = [] {
    std::set<SentTag> tags;
    std::int32_t count = 0;
    const icu::Locale* available = icu::Locale::getAvailableLocales(count);
    for (const icu::Locale& locale : std::span(available, static_cast<std::size_t>(count))) {
      add_spellings({locale.getLanguage(), locale.getScript(), locale.getCountry()}, tags);
    }
    for (const auto& [name, meant] : language_names) tags.insert({std::string(name)});
    for (const std::string_view code : retired_codes) tags.insert({std::string(code)});
    std::map<SentTag, icu::Locale> locales;
    for (const SentTag& sent : tags) locales.emplace(sent, locale_of(sent.tag + sent.modifier));
    return locales;
  }();
  return known;
}

struct Choice {
  std::size_t language = 0;
  bool fell_back = true;

  bool operator==(const Choice&) const = default;
};

/// What the runtime makes of a tag, given these listed tags and aliases.
Choice look_up(const std::map<SentTag, Choice>& table, SentTag sent) {
  for (bool is_parent = false;; is_parent = true) {
    auto found = table.find(sent);
    if (found == table.end()) found = table.find({sent.tag});
    if (found != table.end()) return {found->second.language, is_parent || found->second.fell_back};
    const std::size_t dash = sent.tag.rfind('-');
    if (dash == std::string::npos) return {};
    sent.tag.resize(dash);
  }
}

/// `zh-CN` is another name for `zh-Hans`, and `iw` for `he`. But `de-DE` is a child of `de`.
bool is_other_name(const SentTag& sent, std::string_view listed_tag, const Subtags& listed) {
  if (sent.tag.starts_with(ascii_lower(listed_tag) + "-")) return false;
  const Subtags given = subtags_of(sent.tag + sent.modifier);
  return std::tie(given.language, given.script, given.likely_region, given.variant) ==
         std::tie(listed.language, listed.script, listed.likely_region, listed.variant);
}

std::vector<LanguageAlias> work_out_aliases(std::span<const std::string> languages) {
  const Matcher matcher(languages);
  std::map<SentTag, Choice> table;
  std::set<SentTag> spellings;
  for (std::size_t at = 0; at < languages.size(); ++at) {
    table[{ascii_lower(languages[at])}] = {at, false};
    Subtags subtags = matcher.listed[at];
    subtags.region = subtags.likely_region;
    if (!subtags.language.empty()) add_spellings(subtags, spellings);
  }
  std::map<SentTag, icu::Locale> tags = known_tags();
  for (const SentTag& sent : spellings) tags.emplace(sent, locale_of(sent.tag + sent.modifier));

  std::vector<LanguageAlias> aliases;
  for (const auto& [sent, locale] : tags) {
    if (table.contains(sent)) continue;
    Choice right;
    if (const auto at = matcher.nearest(locale)) {
      right = {*at, !is_other_name(sent, languages[*at], matcher.listed[*at])};
    }
    if (look_up(table, sent) == right) continue;
    table[sent] = right;
    aliases.push_back({sent.tag, sent.modifier, right.language, right.fell_back});
  }
  std::stable_partition(aliases.begin(), aliases.end(),
                        [](const LanguageAlias& alias) { return !alias.modifier.empty(); });
  return aliases;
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

std::optional<std::size_t> nearest_language(std::span<const std::string> languages,
                                            std::string_view tag) {
  return Matcher(languages).nearest(locale_of(tag));
}

bool same_script(std::string_view a, std::string_view b) {
  // This is asked for each text of a catalog, and ICU takes microseconds to answer.
  // Not thread_local: MinGW frees such an object before it runs the destructor.
  static std::map<std::string, std::string, std::less<>> scripts;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  const auto script_of = [](std::string_view tag) -> const std::string& {
    const auto found = scripts.find(tag);
    if (found != scripts.end()) return found->second;
    return scripts.emplace(tag, subtags_of(tag).script).first->second;
  };
  return script_of(a) == script_of(b) || script_of(a).empty() || script_of(b).empty();
}

std::vector<LanguageAlias> language_aliases(std::span<const std::string> languages) {
  // It takes milliseconds, and the editor compiles the same languages after every edit.
  static std::vector<std::string> last_languages;
  static std::vector<LanguageAlias> last_aliases;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  if (!std::ranges::equal(languages, last_languages)) {
    last_aliases = work_out_aliases(languages);
    last_languages.assign(languages.begin(), languages.end());
  }
  return last_aliases;
}

}  // namespace mien::compiler
