// The runtime renders texts without ICU. Here ICU is its oracle.

#include <fmt/format.h>
#include <unicode/msgfmt.h>
#include <unicode/plurrule.h>
#include <unicode/strenum.h>

#include <memory>
#include <random>
#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

std::string utf8_from(const icu::UnicodeString& text) {
  std::string utf8;
  return text.toUTF8String(utf8);
}

/// Those that have plural rules, and those that have any other data.
std::set<std::string> tags_that_icu_knows() {
  UErrorCode status = U_ZERO_ERROR;
  std::set<std::string> tags;
  const std::unique_ptr<icu::StringEnumeration> ids(icu::PluralRules::getAvailableLocales(status));
  while (const char* id = ids->next(nullptr, status))
    tags.insert(icu::Locale::createCanonical(id).toLanguageTag<std::string>(status));
  std::int32_t count = 0;
  const icu::Locale* locales = icu::Locale::getAvailableLocales(count);
  for (std::int32_t at = 0; at < count; ++at) tags.insert(locales[at].getLanguage());
  tags.erase("und");
  tags.erase("root");
  return tags;
}

std::string catalog_saying(const std::string& tag, const std::string& lines) {
  return fmt::format(R"(
languages: ["{}"]
phrasing: {{"{}": {{subject: it, sentence: "{{list}}"}}}}
facts: {{n: integer, m: integer, x: number, tool: {{choice: [hoe, rake, can]}}, wet: bool, motto: text}}
lines: {{{}}}
)",
                     tag, tag, lines);
}

std::string spoken(Game& game, Character who, std::string_view remark) {
  const auto id = say(game.world, who, remark);
  const auto event = next_event(game.world);
  return id && event ? std::string(event->line.text) : "nothing was said";
}

class RandomMessages {
 public:
  explicit RandomMessages(unsigned seed) : dice_(seed) {}

  std::string one_of(const std::vector<std::string>& items) {
    return items[dice_() % items.size()];
  }

  std::int64_t whole() {
    const auto size = static_cast<std::int64_t>(dice_() % 3 == 0 ? dice_() % 5 : dice_());
    return (dice_() % 6 == 0 ? -size : size) / (std::int64_t{1} << dice_() % 2 * (dice_() % 28));
  }

  std::string message(int depth, bool in_plural) {
    std::string text;
    for (auto parts = 1 + dice_() % 3; parts > 0; --parts) {
      const auto kind = dice_() % (depth < 3 ? 6 : 3);
      if (kind < 2) text += one_of({"a ", "é", "雨", "it''s", "'{'x'}' ", "don't ", "#", ", "});
      if (kind == 2) text += one_of({"{n}", "{ m }", "{x}", "{n, number}", "{motto}", "{tool}"});
      if (kind == 3 && in_plural) text += one_of({"#", "'#' "});
      if (kind == 4) text += plural(depth);
      if (kind == 5) text += select(depth);
    }
    return text;
  }

 private:
  std::string branches(const std::vector<std::string>& keys, int depth, bool in_plural) {
    std::vector<std::string> chosen{"other"};
    for (const std::string& key : keys) {
      if (dice_() % 2 == 0)
        chosen.insert(chosen.begin() + static_cast<std::ptrdiff_t>(dice_() % chosen.size()), key);
    }
    if (dice_() % 4 == 0) std::swap(chosen.front(), chosen.back());
    std::string text;
    for (const std::string& key : chosen)
      text += fmt::format(" {} {{{}}}", key, message(depth + 1, in_plural));
    return text + "}";
  }

  std::string plural(int depth) {
    const std::string start =
        one_of({"{n, plural,", "{m, plural,", "{n, plural, offset:1", "{m, selectordinal,"});
    return start + branches({"=0", "=1", "=3", "zero", "one", "two", "few", "many"}, depth, true);
  }

  std::string select(int depth) {
    if (dice_() % 2 == 0) return "{wet, select," + branches({"true", "false"}, depth, false);
    return "{tool, select," + branches({"hoe", "rake"}, depth, false);
  }

  std::mt19937 dice_;
};

}  // namespace

TEST_CASE("compiled plural rules agree with ICU's, in every language that it knows") {
  const std::string branches =
      "zero {zero} one {one} two {two} few {few} many {many} other {other}";
  const std::string lines = fmt::format(
      R"(r: {{l: {{text: "{{n, plural, {0}}} {{n, selectordinal, {0}}}"}}}})", branches);
  std::vector<std::int64_t> numbers;
  for (int number = 0; number <= 1000; ++number) numbers.push_back(number);
  std::mt19937_64 dice(1);
  for (std::int64_t unit = 1; unit <= 1'000'000'000'000; unit *= 10) {
    for (int count = 0; count < 10; ++count) {
      const auto round = static_cast<std::int64_t>(1 + dice() % 1000) * unit;
      numbers.insert(numbers.end(), {round, round + static_cast<std::int64_t>(dice() % 120)});
    }
  }
  const std::set<std::string> tags = tags_that_icu_knows();
  CHECK(tags.size() > 200);
  for (const std::string& tag : tags) {
    CAPTURE(tag);
    UErrorCode status = U_ZERO_ERROR;
    const icu::Locale locale = icu::Locale::forLanguageTag(tag, status);
    using Rules = std::unique_ptr<icu::PluralRules>;
    const Rules cardinal(icu::PluralRules::forLocale(locale, UPLURAL_TYPE_CARDINAL, status));
    const Rules ordinal(icu::PluralRules::forLocale(locale, UPLURAL_TYPE_ORDINAL, status));
    REQUIRE(U_SUCCESS(status));
    Game game(catalog_saying(tag, lines), {.characters = 1});
    const Character ann = game.add("ann");
    std::vector<std::int64_t> wrong;
    for (const std::int64_t number : numbers) {
      const auto value = static_cast<double>(number);
      if (set_fact(game.world, ann, "n", value) != Status::ok ||
          spoken(game, ann, "r") !=
              utf8_from(cardinal->select(value) + " " + ordinal->select(value))) {
        wrong.push_back(number);
      }
    }
    CAPTURE(wrong);
    CHECK(wrong.empty());
  }
}

TEST_CASE("random messages render as ICU's MessageFormat renders them") {
  unsigned seed = 0;
  for (const char* tag : {"en", "ru", "de", "de-CH", "fr", "es", "pl", "ar", "he", "hi", "bn", "cy",
                          "ja", "sv", "pt-PT", "fa"}) {
    RandomMessages random(++seed);
    std::vector<std::string> messages;
    std::string lines;
    while (messages.size() < 25) {
      messages.push_back("<" + random.message(0, false) + ">");
      lines += fmt::format(R"(r{}: {{l: {{text: "{}"}}}}, )", messages.size() - 1, messages.back());
    }
    Game game(catalog_saying(tag, lines));
    const Character ann = game.add("ann");
    for (std::size_t round = 0; round < 10 * messages.size(); ++round) {
      const std::array<double, 3> numbers{static_cast<double>(random.whole()),
                                          static_cast<double>(random.whole()),
                                          static_cast<double>(random.whole()) / 2000};
      const std::array<std::string, 3> words{random.one_of({"hoe", "rake", "can"}),
                                             random.one_of({"{n}", "# 'x'", "Späť"}),
                                             random.one_of({"true", "false"})};
      const std::array<const char*, 6> names{"n", "m", "x", "tool", "motto", "wet"};
      const std::array<Value, 6> values{numbers[0], numbers[1], numbers[2],
                                        words[0],   words[1],   words[2] == "true"};
      std::array<icu::UnicodeString, 6> keys;
      std::array<icu::Formattable, 6> arguments;
      for (std::size_t at = 0; at < names.size(); ++at) {
        REQUIRE(set_fact(game.world, ann, names[at], values[at]) == Status::ok);
        keys[at] = names[at];
        arguments[at] = at < 3 ? icu::Formattable(numbers[at])
                               : icu::Formattable(icu::UnicodeString::fromUTF8(words[at - 3]));
      }
      const std::size_t number = round % messages.size();
      UErrorCode status = U_ZERO_ERROR;
      const icu::MessageFormat oracle(icu::UnicodeString::fromUTF8(messages[number]),
                                      icu::Locale::forLanguageTag(tag, status), status);
      icu::UnicodeString expected;
      oracle.format(keys.data(), arguments.data(), keys.size(), expected, status);
      CAPTURE(tag, messages[number], numbers);
      REQUIRE(U_SUCCESS(status));
      REQUIRE(spoken(game, ann, fmt::format("r{}", number)) == utf8_from(expected));
    }
  }
}

}  // namespace mien::test
