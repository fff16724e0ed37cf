#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unicode/listformatter.h>
#include <unicode/msgfmt.h>

#include <array>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include <stdexcept>

#include "tests/bench/goal.hpp"
#include "tests/support/game.hpp"

namespace mien::bench {
namespace {

constexpr std::uint32_t described_axes = 16;

std::string phrase_for(std::size_t axis, std::string_view degree) {
  return fmt::format("is {} troubled by {}", degree, static_cast<char>('a' + axis));
}

/// Describes characters in turn. Their values are random, and three bands in four have words.
template <std::size_t characters>
void describe_in_turn(benchmark::State& state) {
  std::string yaml = "characters: {mara: {subject: Mara}}\naxes:\n";
  for (std::uint32_t axis = 0; axis < described_axes; ++axis) {
    yaml += fmt::format(
        "  a{}: {{kind: need, range: [0, 100], rate: 1, bands: ["
        "{{id: a, range: [0, 25], mention: never}}, {{id: b, range: [25, 50], text: {}}}, "
        "{{id: c, range: [50, 75], text: {}}}, {{id: d, range: [75, 100], text: {}}}]}}\n",
        axis, phrase_for(axis, "a little"), phrase_for(axis, "rather"), phrase_for(axis, "deeply"));
  }
  test::Game game(yaml, {.characters = characters});
  std::mt19937_64 engine(1);
  std::array<Character, characters> cast;
  for (Character& who : cast) {
    who = game.add(std::to_string(engine()), "mara");
    for (std::uint32_t axis = 0; axis < described_axes; ++axis) {
      (void)set(game.world, who, AxisId{axis}, static_cast<double>(engine() % 990) / 10);
    }
    game.drain();
  }
  game.play(std::chrono::minutes(1));

  std::array<char, 256> buffer{};
  std::size_t turn = 0;
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(describe(game.world, cast[turn++ % cast.size()], buffer));
  }
  state.SetLabel(game.prompt(cast[0]));
}

/// Formats three phrases that have been chosen already, with everything built beforehand.
void describe_icu(benchmark::State& state) {
  UErrorCode error = U_ZERO_ERROR;
  const icu::Locale& english = icu::Locale::getEnglish();
  const icu::MessageFormat sentence("Right now: {subject} {list}.", english, error);
  const std::unique_ptr<icu::ListFormatter> list(
      icu::ListFormatter::createInstance(english, error));
  std::vector<std::unique_ptr<icu::MessageFormat>> phrases;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    phrases.push_back(std::make_unique<icu::MessageFormat>(
        icu::UnicodeString::fromUTF8(phrase_for(axis, "deeply")), english, error));
  }
  const std::array<icu::UnicodeString, 2> names{"subject", "list"};
  std::array<icu::Formattable, 2> arguments{icu::Formattable("Mara")};

  std::string text;
  for ([[maybe_unused]] auto _ : state) {
    std::array<icu::UnicodeString, 3> parts;
    for (std::size_t index = 0; index < parts.size(); ++index) {
      phrases[index]->format(names.data(), arguments.data(), 1, parts[index], error);
    }
    icu::UnicodeString joined;
    arguments[1].setString(list->format(parts.data(), 3, joined, error));
    icu::UnicodeString whole;
    text.clear();
    sentence.format(names.data(), arguments.data(), 2, whole, error).toUTF8String(text);
  }
  if (U_FAILURE(error)) throw std::logic_error(u_errorName(error));
  state.SetLabel(text);
}

void describe_one(benchmark::State& state) {
  describe_in_turn<1>(state);
}

/// The baseline repeats one sentence. Here the processor cannot learn which bands are chosen.
void describe_crowd(benchmark::State& state) {
  describe_in_turn<1024>(state);
}

BENCHMARK(describe_one);
BENCHMARK(describe_crowd);
BENCHMARK(describe_icu);

const Goal describe_goal("describe_one", "describe_icu", 1.0 / 5);
const Goal describe_crowd_goal("describe_crowd", "describe_icu", 1.0 / 5);

}  // namespace
}  // namespace mien::bench
