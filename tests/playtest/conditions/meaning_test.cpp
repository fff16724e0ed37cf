#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <random>

#include "runtime/conditions/evaluate.hpp"
#include "tests/playtest/conditions/setting.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

void check_answer(std::string_view text, Answer expected) {
  const ConditionOutcome outcome = try_condition(text);
  INFO(text << (outcome.diagnostics.empty() ? "" : ": " + outcome.diagnostics[0].message));
  CHECK(outcome.answer == expected);
}

// Also checks that `not` turns each around.
void check_all(Answer expected, std::initializer_list<std::string_view> texts) {
  const Answer opposite = expected == Answer::yes  ? Answer::no
                          : expected == Answer::no ? Answer::yes
                                                   : Answer::unknown;
  for (const std::string_view text : texts) {
    check_answer(text, expected);
    check_answer(fmt::format("not ({})", text), opposite);
  }
}

// Kleene's logic: with false as 0, unknown as 1 and true as 2, `and` is the lesser of its sides.
struct Formula {
  std::string text;
  int rank = 0;
};

Formula random_formula(std::mt19937& random, int depth) {
  const auto choice = depth == 0 ? 0 : random() % 4;
  if (choice == 0) {
    const std::array<Formula, 3> leaves{{{"false", 0}, {"1 / 0 > 0", 1}, {"true", 2}}};
    return leaves.at(random() % 3);
  }
  const Formula a = random_formula(random, depth - 1);
  if (choice == 1) return {"not " + a.text, 2 - a.rank};
  const Formula b = random_formula(random, depth - 1);
  if (choice == 2) return {fmt::format("({} and {})", a.text, b.text), std::min(a.rank, b.rank)};
  return {fmt::format("({} or {})", a.text, b.text), std::max(a.rank, b.rank)};
}

}  // namespace

TEST_CASE("operators in a condition bind as in arithmetic") {
  check_all(Answer::yes, {"1 + 2 * 3 == 7", "(1 + 2) * 3 == 9", "10 - 3 - 2 == 5", "8 / 4 / 2 == 1",
                          "-2 * -3 == +6", "1-1==0", ".5 == 5e-1", "010 == 10", "1 != 2", "2 <= 2",
                          "true or false and false", "not 1 > 2", "(1 < 2) == true", "1\n<\t2"});
  check_all(Answer::no, {"not true and false", "2 < 2", "2 > 2", "1 >= 2", "1 != 1"});
}

TEST_CASE("a band's name compares the held band, on either side") {
  check_all(Answer::yes,
            {"mara.hunger == peckish", "mara.hunger > fed", "starving > mara.hunger",
             "mara.hunger != fed", "mara.hunger in peckish..starving",
             "mara.trust(tom) >= warm and mara.trust(tom) < 3", "mara.trust(nobody) == guarded",
             "美咲.気分 < 高い", "'mara'.trust( \"tom\" ) == 'warm'"});
  check_all(Answer::no,
            {"mara.hunger <= fed", "fed >= mara.hunger", "mara.hunger in fed..peckish"});
}

TEST_CASE("a band may have the name of a word of the language") {
  check_all(Answer::yes,
            {"mara.light == day", "day > tom.light", "tom.light == none", "mara.plain < day"});
}

TEST_CASE("a value within the edge tolerance of a number equals it") {
  check_all(Answer::yes, {"mara.trust(player) == 3", "mara.trust(player) <= 3",
                          "3 >= mara.trust(player)", "mara.trust(player) - 3 == 0",
                          "mara.trust(player) in 3..4", "mara.trust(player) < 3.000000001"});
  check_all(Answer::no,
            {"mara.trust(player) > 3", "mara.trust(player) != 3", "mara.trust(player) in 2..3"});
}

TEST_CASE("the tolerance carries through products and quotients") {
  check_all(Answer::yes,
            {"mara.trust(player) * 2 == 6", "-1000 * mara.trust(player) == -3000",
             "mara.trust(player) / 10 == 0.3", "(mara.trust(player) - 3) * 2 == 0",
             "mara.trust(player) * mara.trust(player) == 9", "6 / mara.trust(player) == 2",
             "mara.trust(player) * mara.trust(player) * 2 == 18",
             "mara.trust(player) / 1e12 > 2.9e-12", "mara.trust(player) * 2 < 6.000000001"});
}

TEST_CASE("in includes its start and not its end, and wraps for the clock") {
  check_all(Answer::yes, {"1 in 1..2", "-1 in -2..0", "mara.hunger in 40..50", "day in 2..3",
                          "clock in 22:00..06:00", "clock in 01:00..01:01", "clock in 01:00..00:30",
                          "clock in 00:00..24:00", "23:00 in 22:00..00:00"});
  check_all(Answer::no, {"2 in 1..2", "5 in 4..1", "clock in 22:00..01:00", "clock in 01:00..01:00",
                         "clock in 06:00..22:00"});
}

TEST_CASE("times and lengths of time have their own arithmetic") {
  check_all(Answer::yes, {"day == 2", "clock == 1:00", "clock < 01:00:01", "1h30m == 90m",
                          "clock - 2h == 23:00", "clock - 22:00 == 3h", "23:00 + 2h == clock",
                          "1d / 1h == 24", "2 * 30m == 1h", "-1h < 0s", "1m real == 1h"});
}

TEST_CASE("what cannot be known is neither true nor false") {
  check_all(Answer::unknown,
            {"tom.hunger >= fed", "tom.hunger != fed", "tom.hunger in fed..starving",
             "cat.trust(player) < 5", "gone.hunger > 0", "1 / 0 > 0", "0 / 0 == 0",
             "1e308 * 10 > 0", "1 / (1e308 + 1e308) < 1", "clock + 1d * 1e30 > 00:00"});
  check_all(Answer::yes, {"tom.hunger > 90"});
}

TEST_CASE("any formula follows three-valued logic") {
  std::mt19937 random(7);
  constexpr std::array by_rank{Answer::no, Answer::unknown, Answer::yes};
  for (int i = 0; i < 500; ++i) {
    const Formula formula = random_formula(random, 5);
    check_answer(formula.text, by_rank.at(static_cast<std::size_t>(formula.rank)));
  }
}

TEST_CASE("code that could leave its stack or its bindings does not verify") {
  using blob::Op;
  using Code = std::vector<blob::Instruction>;
  const blob::Instruction one(1, 0, 0, 0, Op::constant);
  const blob::Instruction add(0, 0, 0, 0, Op::add);
  const auto sum_of = [&](std::size_t count) {
    Code code(count, one);
    code.insert(code.end(), count - 1, add);
    return code;
  };
  const auto verifies = [](const Code& code) { return detail::verify(code, {2, 3, 4}); };

  CHECK(verifies({{0, 1, 2, 3, Op::value}}));
  CHECK(verifies({{0, 1, 2, detail::no_condition_target, Op::band}}));
  CHECK(verifies(sum_of(detail::max_condition_stack)));

  CHECK_FALSE(verifies({}));
  CHECK_FALSE(verifies({one, one}));
  CHECK_FALSE(verifies({one, add, one}));
  CHECK_FALSE(verifies({one, one, {0, 0, 0, 0, Op::within}}));
  CHECK_FALSE(verifies(sum_of(detail::max_condition_stack + 1)));
  CHECK_FALSE(verifies({{0, 2, 2, 3, Op::value}}));
  CHECK_FALSE(verifies({{0, 1, 3, 3, Op::band}}));
  CHECK_FALSE(verifies({{0, 1, 2, 4, Op::value}}));
  CHECK_FALSE(verifies({one, one, one, {0, 0, 0, 0, static_cast<Op>(200)}}));
  CHECK_FALSE(verifies({{std::numeric_limits<double>::infinity(), 0, 0, 0, Op::constant}}));
}

}  // namespace mien::test
