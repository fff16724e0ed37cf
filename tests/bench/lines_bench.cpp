// Choosing the one line in 1,000 that fits and rendering it, beside ICU rendering that line alone.

#include <benchmark/benchmark.h>
#include <unicode/msgfmt.h>

#include <array>
#include <stdexcept>

#include "tests/bench/goal.hpp"
#include "tests/runtime/words/thousand_lines.hpp"
#include "tests/support/game.hpp"

namespace mien::bench {
namespace {

void say_1000(benchmark::State& state) {
  test::Game game(test::thousand_lines());
  const Character ann = game.add("ann");
  int coins = 0;
  for ([[maybe_unused]] auto _ : state) {
    (void)set_fact(game.world, ann, "coins", coins++ * 37 % 1000);
    (void)say(game.world, ann, "haggle");
    if (!next_event(game.world)) throw std::logic_error("nothing was said");
  }
}

void say_icu(benchmark::State& state) {
  UErrorCode error = U_ZERO_ERROR;
  const icu::MessageFormat line(
      u"{target} {coins, plural, one {# монета} few {# монеты} other {# монет}}", "ru", error);
  const std::array<icu::UnicodeString, 2> names{"target", "coins"};
  std::array<icu::Formattable, 2> arguments{icu::Formattable("player")};
  std::string text;
  int coins = 0;
  for ([[maybe_unused]] auto _ : state) {
    arguments[1].setLong(coins++ * 37 % 1000);
    icu::UnicodeString whole;
    text.clear();
    line.format(names.data(), arguments.data(), 2, whole, error).toUTF8String(text);
  }
  if (U_FAILURE(error)) throw std::logic_error(u_errorName(error));
}

BENCHMARK(say_1000);
BENCHMARK(say_icu);

const Goal say_report("say_1000", "say_icu");

}  // namespace
}  // namespace mien::bench
