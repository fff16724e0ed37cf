#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unicode/listformatter.h>
#include <unicode/localematcher.h>

#include <algorithm>
#include <array>
#include <random>

#include "compiler/text/language_tags.hpp"
#include "tests/compiler/catalog/compiled.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

/// The language that a game gets, and `^` if it fell back.
std::string language_for(const Game& game, Character who, std::string_view tag) {
  const Description said = describe(game.world, who, {}, {.language = tag});
  return fmt::format("{}{}", said.language, said.fell_back ? "^" : "");
}

std::string always_said(std::string_view axis, std::string_view text) {
  return fmt::format(
      "  {}: {{kind: need, range: [0, 1], bands: [{{id: x, range: [0, 1], mention: always, text: "
      "{}}}]}}\n",
      axis, text);
}

std::string icu_list(const char* language, const Words& items) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::ListFormatter> formatter(
      icu::ListFormatter::createInstance(language, status));
  std::vector<icu::UnicodeString> wide;
  for (const std::string& item : items) wide.push_back(icu::UnicodeString::fromUTF8(item));
  icu::UnicodeString list;
  std::string utf8;
  return formatter->format(wide.data(), static_cast<std::int32_t>(wide.size()), list, status)
      .toUTF8String(utf8);
}

}  // namespace

TEST_CASE("a game gets the right language for the tags that platforms send") {
  Game game(
      "languages: [de, en-x-pirate, en, en-GB, zh-Hans, zh-TW, pt-BR, es, es-419, nb, he, id, fil, "
      "sr, sr-Latn, ca, ca-valencia]");
  const Character who = game.add("who");
  const std::vector<std::pair<std::string, std::string>> cases{{"zh-CN", "zh-Hans"},
                                                               {"ZH_tw", "zh-TW"},
                                                               {"zh-HK", "zh-TW^"},
                                                               {"zh-Hant-HK", "zh-TW^"},
                                                               {"zh-SG", "zh-Hans^"},
                                                               {"zh-Hans-TW", "zh-Hans^"},
                                                               {"zh_TW.Big5", "zh-TW"},
                                                               {"schinese", "zh-Hans"},
                                                               {"pt", "pt-BR"},
                                                               {"pt_BR.UTF-8", "pt-BR"},
                                                               {"pt-PT", "pt-BR^"},
                                                               {"brazilian", "pt-BR"},
                                                               {"es-MX", "es-419^"},
                                                               {"latam", "es-419"},
                                                               {"es_ES@euro", "es^"},
                                                               {"no", "nb"},
                                                               {"no_NO", "nb^"},
                                                               {"nn", "nb^"},
                                                               {"iw", "he"},
                                                               {"in", "id"},
                                                               {"tl", "fil"},
                                                               {"sr@latin", "sr-Latn"},
                                                               {"sr_RS.UTF-8@latin", "sr-Latn"},
                                                               {"sr_RS", "sr^"},
                                                               {"sr_ME@cyrillic", "sr^"},
                                                               {"ca_ES@valencia", "ca-valencia"},
                                                               {"ca_ES", "ca^"},
                                                               {"en-US", "en^"},
                                                               {"en-AU", "en-GB^"},
                                                               {"en-GB-u-hc-h12", "en-GB"},
                                                               {"en-x-pirate", "en-x-pirate"},
                                                               {"C", "de^"},
                                                               {"C.UTF-8", "de^"},
                                                               {"POSIX", "de^"},
                                                               {"fi", "de^"},
                                                               {"@", "de^"},
                                                               {"-", "de^"}};
  for (const auto& [tag, language] : cases) {
    CAPTURE(tag);
    CHECK(language_for(game, who, tag) == language);
  }
}

TEST_CASE("for each of ICU's locales, a game gets the language that ICU's matcher gives") {
  Words pool{"en",    "en-GB", "de",    "de-CH", "fr", "fr-CA", "es", "es-MX", "pt-BR",
             "pt-PT", "zh",    "zh-TW", "zh-HK", "no", "da",    "he", "sr",    "sr-Latn",
             "ru",    "ja",    "ar",    "hi",    "id", "fil",   "uz", "nl"};
  std::mt19937 random(12);
  std::int32_t count = 0;
  const icu::Locale* all = icu::Locale::getAvailableLocales(count);
  REQUIRE(count > 500);
  for (std::ptrdiff_t round = 0; round < 40; ++round) {
    std::shuffle(pool.begin(), pool.end(), random);
    const Words listed(pool.begin(), pool.begin() + 1 + round % 20);
    Game game(fmt::format("languages: [{}]", fmt::join(listed, ", ")));
    const Character who = game.add("who");
    UErrorCode status = U_ZERO_ERROR;
    icu::LocaleMatcher::Builder builder;
    for (const std::string& tag : listed)
      builder.addSupportedLocale(icu::Locale::forLanguageTag(tag, status));
    const icu::LocaleMatcher matcher = builder.build(status);

    Words wrong;
    for (const icu::Locale& locale : std::span(all, static_cast<std::size_t>(count))) {
      const auto tag = locale.toLanguageTag<std::string>(status);
      const bool is_listed = std::count(listed.begin(), listed.end(), tag) > 0;
      const auto right =
          is_listed ? tag
                    : matcher.getBestMatch(locale, status)->toLanguageTag<std::string>(status);
      for (const std::string& sent : {tag, locale.getName() + std::string(".UTF-8")}) {
        if (describe(game.world, who, {}, {.language = sent}).language != right)
          wrong.push_back(sent);
      }
    }
    CAPTURE(listed);
    CAPTURE(wrong);
    CHECK(wrong.empty());
    CHECK(compiler::language_aliases(listed).size() < 300);
  }
}

TEST_CASE("a translator's tag is matched only where no other language could be meant") {
  const Words listed{"zh-Hans", "pt-PT", "es-419", "nb", "he", "sr-Latn", "de-AT", "de-CH"};
  const auto match = [&](std::string_view tag) {
    const auto found = compiler::match_language(listed, tag);
    return found ? listed[*found] : "";
  };
  CHECK(Words{match("zh_CN"), match("pt"), match("es_MX"), match("no"), match("iw_IL"),
              match("sr_RS@latin")} == Words(listed.begin(), listed.begin() + 6));
  for (const char* tag : {"zh_TW", "pt_BR", "es_ES", "nn", "sr", "de", "C", ""})
    CHECK(match(tag).empty());
}

TEST_CASE("a parent in another script is not a translation") {
  const auto said = [](std::string_view languages, std::string_view text) {
    const Compiled compiled(
        fmt::format("languages: [{}]\naxes:\n{}", languages, always_said("a", text)));
    Words words = compiled.codes();
    for (const blob::Message* message : *compiled.prompt().band_texts())
      words.push_back(compiled.spell(*message));
    return words;
  };
  CHECK(said("en, zh-CN", "{en: a, zh: b}") == Words{"a", "b^"});
  CHECK(said("en, zh-TW", "{en: a, zh: b}") == Words{"missing-language", "a", "a^"});
  CHECK(said("en, zh-Hant-HK", "{en: a, zh-Hant: b}") == Words{"a", "b^"});
  CHECK(said("zh-TW", "{zh: b}") == Words{"missing-language", "b^"});
  CHECK(Compiled("languages: [en, zh, zh-TW]\ncharacters: {a: {language: zh-HK}}")
            .character("a")
            .language() == 2);
}

TEST_CASE("a world's save keeps each character's language, and whether it fell back") {
  const std::string_view catalog = "languages: [en, zh, zh-TW, he]";
  const std::string tag = GENERATE("zh_HK.UTF-8", "iw", "fi", "zh");
  Game game(catalog);
  const Character who = game.add("who", "", {.language = tag});
  Game later(catalog);
  REQUIRE(import_world(later.world, game.save()) == Status::ok);
  CHECK(language_for(later, *find_character(later.world, "who"), "") ==
        language_for(game, who, tag));
}

TEST_CASE("phrases are joined as ICU joins them, also where a name starts one") {
  const Words starts{"i", "Ig", "h", "hi",  "Hij", "hia", "HIE", "hib", "hif", "hj", "í", "j",
                     "y", "o",  "8", "רעב", "ת",   "ײ",   "׳",   "ﬠ",   "ع",   "֏",  "😀"};
  std::mt19937 random(12);
  const auto any = [&] { return starts[random() % starts.size()]; };
  for (std::size_t round = 0; round < 150; ++round) {
    const std::string subject = any();
    const std::string target = any();
    std::string yaml =
        "languages: [es-MX, he, de]\nprompt: {max_bands: 4, max_tokens: 500}\n"
        "phrasing: {es: &bare {sentence: '{list}'}, he: *bare, de: *bare}\naxes:\n";
    Words items;
    for (std::size_t axis = 0; axis < 1 + round % 4; ++axis) {
      const std::string word = any();
      const std::array<std::pair<std::string, std::string>, 4> forms{
          {{word, word},
           {"{subject}" + word, subject + word},
           {"{target} " + word, fmt::format("{} {}", target, word)},
           {"{gender, select, feminine {i} other {" + word + "}}", word}}};
      const auto& [written, meant] = forms[random() % forms.size()];
      yaml += always_said(fmt::format("a{}", axis), '"' + written + '"');
      items.push_back(meant);
    }
    Game game(yaml);
    const Character who = game.add("who", "", {.subject = subject});
    for (const char* language : {"es_MX", "he", "de"}) {
      const DescribeOptions options{.language = language, .toward = target};
      const std::string list = icu_list(language, items);
      CHECK(game.prompt(who, options) == list);
      CHECK(describe(game.world, who, {}, options).size == list.size());
    }
  }
}

}  // namespace mien::test
