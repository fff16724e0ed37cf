#include <array>
#include <random>

#include "tests/playtest/conditions/setting.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

struct ConditionFault {
  std::string_view text;
  std::string_view code;
  std::uint32_t column;
  std::string_view says;
};

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace

TEST_CASE("a fault in a condition is reported once, at its column, with its cause") {
  const auto faults = std::to_array<ConditionFault>({
      {"", "syntax", 1, "empty"},
      {"mara.hunger >", "syntax", 13, "must follow `>`"},
      {"1 < 2 < 3", "syntax", 7, "chained"},
      {"(1 < 2", "syntax", 1, "never closed"},
      {"1 < 2)", "syntax", 6, "has no `(`"},
      {"1 < 2 3", "syntax", 7, "expected an operator"},
      {"true and or true", "syntax", 10, "expected a value"},
      {"clock in 06:00", "syntax", 7, "a start and an end"},
      {"mara. > 1", "syntax", 5, "a name must follow"},
      {"1 ^ 2", "syntax", 3, "`^`"},
      {"1 < 50%", "syntax", 7, "remainder"},
      {"min(1) < 2", "syntax", 1, "takes two values, but has 1"},
      {"abs(0,5) < 2", "syntax", 1, "takes one value, but has 2"},
      {"max(1, 2 < 3", "syntax", 4, "never closed"},
      {"min(1, 2m) < 3", "bad-value", 1, "a number and a length"},
      {"abs(clock) < 3m", "bad-value", 1, "a time of day"},
      {"true and chance(0.5)", "bad-value", 10, "draws anew"},
      {"1 <\u00A02", "syntax", 4, "U+00A0"},
      {"'mara.hunger > 1", "syntax", 1, "never closed"},
      {"mara.trust(player >= warm", "syntax", 11, "not closed"},
      {"mara.trust(a, b) > 1", "syntax", 13, "one target"},
      {"mara.trust() > 1", "bad-value", 11, "no target"},
      {"mara.trust >= warm", "bad-value", 6, "needs a target"},
      {"mara.hunger(tom) > 1", "bad-value", 13, "takes no target"},
      {"hunger > fed", "bad-value", 1, "whose"},
      {"fed < hunger", "bad-value", 7, "whose"},
      {"mara > 1", "bad-value", 1, "a character"},
      {"mara.hunger", "bad-value", 1, "true or false"},
      {"not mara.hunger", "bad-value", 1, "true or false"},
      {"true and 1", "bad-value", 6, "has a number"},
      {"true < false", "bad-value", 6, "does not work"},
      {"clock > 6", "bad-value", 7, "a time of day and a number"},
      {"clock in 06:00..8", "bad-value", 7, "a time of day and a number"},
      {"-clock > 06:00", "bad-value", 1, "a time of day"},
      {"clock > 25:00", "bad-value", 9, "time of day"},
      {"1h > 3hours", "bad-value", 6, "unknown unit"},
      {"mara.hunger == 45", "bad-value", 13, "drifts"},
      {"1 != mara.hunger / 2", "bad-value", 3, "`mara.hunger / 2` drifts"},
      {"mara.hunger in fed..50", "bad-value", 21, "at both"},
      {"mara.hunger > 1e999", "not-finite", 15, "finite"},
      {"mara.hunger > .nan", "not-finite", 15, "finite"},
      {"1 < -inf", "not-finite", 6, "finite"},
      {"mara.hunger > NaN", "not-finite", 15, "finite"},
      {"mara.hunger > warm", "unknown-name", 15, "`hunger` has no band `warm`"},
      {"mara.plain > low", "unknown-name", 14, "no band"},
      {"mara.hunger + 1 > fed", "unknown-name", 19, "`fed`"},
      {"美咲.気分 > 中", "unknown-name", 9, "no band"},
  });
  for (const ConditionFault& fault : faults) {
    INFO(fault.text);
    const ConditionOutcome outcome = try_condition(fault.text);
    CHECK_FALSE(outcome.answer);
    REQUIRE(outcome.diagnostics.size() == 1);
    const Diagnostic& diagnostic = outcome.diagnostics[0];
    INFO(diagnostic.message);
    CHECK(diagnostic.code == fault.code);
    CHECK(diagnostic.location.column == fault.column);
    CHECK(diagnostic.message.find(fault.says) != std::string::npos);
  }
}

TEST_CASE("the fix for a slip in a condition gives what was meant") {
  const auto slips = std::to_array<std::pair<std::string, std::string>>({
      {"mara.hunger = fed", "mara.hunger == fed"},
      {"mara.hunger is fed", "mara.hunger == fed"},
      {"mara.hunger => 5", "mara.hunger >= 5"},
      {"true&&false", "true and false"},
      {"true || false", "true or false"},
      {"true AND false", "true and false"},
      {"!true", "not true"},
      {"mara.hunger > 0,5", "mara.hunger > 0.5"},
      {"marra.hunger > fed", "mara.hunger > fed"},
      {"mara.hungre > fed", "mara.hunger > fed"},
      {"fed < mara.hungre", "fed < mara.hunger"},
      {"mara.hunger > pekish", "mara.hunger > peckish"},
      {"Warm < mara.trust(tom)", "warm < mara.trust(tom)"},
      {"clok > 06:00", "clock > 06:00"},
  });
  for (auto [text, meant] : slips) {
    INFO(text);
    const ConditionOutcome outcome = try_condition(text);
    REQUIRE(outcome.diagnostics.size() == 1);
    const Replacement edit = outcome.diagnostics[0].fix.value().replacements.at(0);
    const Location& at = edit.location;
    CHECK(text.replace(at.column - 1, at.end_column - at.column, edit.text) == meant);
    CHECK(try_condition(meant).answer);
  }
}

TEST_CASE("every wrong name in a condition is reported in one pass") {
  CHECK(
      try_condition("mara.hungre > 1 and tim.hunger > 1 or mara.hunger == x").diagnostics.size() ==
      3);
}

TEST_CASE("a condition that is too long or too deep is a limit") {
  CHECK(try_condition(repeated("(", 32) + "true" + repeated(")", 32)).answer == Answer::yes);
  CHECK(try_condition(repeated("1+", 2000) + "1 == 2001").answer == Answer::yes);
  for (const std::string& text : {repeated("(", 33) + "true" + repeated(")", 33),
                                  repeated("(", 4000), repeated("not ", 1000) + "true",
                                  repeated("-", 4000) + "1 < 2", repeated("1+", 3000) + "1>0",
                                  "0 < " + repeated("1 + 1 * (", 32) + "1" + repeated(")", 32)}) {
    CHECK(try_condition(text).diagnostics.at(0).code == "limit");
  }
}

TEST_CASE("any run of tokens either compiles or says why not") {
  constexpr auto tokens = std::to_array<std::string_view>({"mara.hunger", "mara.trust(tom)",
                                                           "fed",         "warm",
                                                           "day",         "clock",
                                                           "true",        "1",
                                                           "06:00",       "1h",
                                                           "and",         "or",
                                                           "not",         "in",
                                                           "..",          "(",
                                                           ")",           "<",
                                                           "==",          "+",
                                                           "-",           "/",
                                                           ".",           "'",
                                                           "real"});
  std::mt19937 random(11);
  int compiled = 0;
  for (int i = 0; i < 20000; ++i) {
    std::string text;
    for (auto count = random() % 6; count > 0; --count) {
      text.append(tokens.at(random() % tokens.size())).append(" ");
    }
    INFO(text);
    const ConditionOutcome outcome = try_condition(text);
    REQUIRE(outcome.answer.has_value() == outcome.diagnostics.empty());
    compiled += outcome.answer ? 1 : 0;
  }
  CHECK(compiled > 100);
}

}  // namespace mien::test
