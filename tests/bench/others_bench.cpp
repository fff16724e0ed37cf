#include <benchmark/benchmark.h>

#include <stdexcept>

#include "tests/bench/goal.hpp"
#include "tests/support/game.hpp"

namespace mien::bench {
namespace {

/// Everyone waits on the next one's hunger. The same thousand are written in either crowd, so that
/// only the number of bystanders differs.
void write_to_ward(benchmark::State& state, std::uint32_t characters) {
  constexpr std::uint32_t written = 1'000;
  test::Game game(
      "axes: {hunger: {kind: need, range: [0, 100], rate: 1}}\n"
      "facts: {ward: target, alarms: integer}\n"
      "rules: {mind: {when: ward.hunger > 60, steps: [{modify: {alarms: 1}}]}}\n"
      "characters: {c: {rules: [mind]}}",
      {.characters = characters});
  std::vector<Character> all;
  for (std::uint32_t index = 0; index < characters; ++index) {
    all.push_back(game.add(std::to_string(index), "c"));
    (void)set_fact(game.world, all.back(), FactId{0}, std::to_string((index + 1) % characters));
  }
  game.play(Time(0));
  std::uint32_t turn = 0;
  while (state.KeepRunning()) {
    (void)set(game.world, all[turn % written], AxisId{0}, turn / written % 2 == 0 ? 70 : 10);
    (void)advance(game.world, Time(1));
    ++turn;
  }
  if (turn > 1 && fact_of(game.world, all[0], FactId{1})->number == 0)
    throw std::logic_error("a write woke nobody");
}

BENCHMARK_CAPTURE(write_to_ward, few, 1'000)->Name("wake_1000")->Iterations(500'000);
BENCHMARK_CAPTURE(write_to_ward, many, 100'000)->Name("wake_100000")->Iterations(500'000);

/// The heap of timers is deeper, and nothing else grows.
const Goal wake_goal("wake_100000", "wake_1000", 1.5);

}  // namespace
}  // namespace mien::bench
