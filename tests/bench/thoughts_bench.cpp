// A frame in which nothing is due, for 10,000 characters with and without thoughts.

#include <benchmark/benchmark.h>

#include <stdexcept>

#include "tests/bench/goal.hpp"
#include "tests/support/game.hpp"

namespace mien::bench {
namespace {

constexpr std::string_view brooding = R"(
axes:
  mood: {kind: mood, range: [0, 100], baseline: 50, rate: 1, bands: [{id: low, range: [0, 10]}, {id: fine, range: [10, 100]}]}
  opinion: {kind: relationship, range: [-100, 100]}
thoughts:
  slighted: {adds: {opinion(target): -5, mood: -0.5}, pulls: {mood: -0.5}, lasts: 30d, fades: true, stack: 2}
rules:
  despair: {when: mood < 5, steps: [{forget: slighted}]}
characters: {colonist: {rules: [despair]}}
)";

void frame_with_thoughts(benchmark::State& state, int copies) {
  constexpr std::uint32_t colonists = 10'000;
  test::Game game(brooding, {.characters = colonists});
  for (std::uint32_t number = 0; number < colonists; ++number) {
    const Character who = game.add(std::to_string(number), "colonist");
    for (int copy = 0; copy < copies; ++copy) {
      if (remember(game.world, who, "slighted", std::to_string(copy / 2)) != Status::ok)
        throw std::logic_error("a thought was refused");
    }
  }
  game.play(Time::zero());
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(advance(game.world, Time(16'667)));
    if (next_event(game.world)) throw std::logic_error("something was due");
  }
}

BENCHMARK_CAPTURE(frame_with_thoughts, none, 0)->Name("thoughts_0")->Iterations(2'000'000);
BENCHMARK_CAPTURE(frame_with_thoughts, many, 20)->Name("thoughts_20")->Iterations(2'000'000);

const Goal quiet_thoughts_goal("thoughts_20", "thoughts_0", 1.2);

}  // namespace
}  // namespace mien::bench
