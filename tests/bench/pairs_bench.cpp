// One character who knows very many others: five days of their crossings, and forgetting them.

#include <benchmark/benchmark.h>

#include <random>
#include <stdexcept>

#include "tests/bench/goal.hpp"
#include "tests/support/game.hpp"

namespace mien::bench {
namespace {

void know_and_forget(benchmark::State& state, std::uint32_t targets) {
  test::Game game(
      "axes: {grudge: {kind: relationship, range: [0, 100], baseline: 0, rate: 1, bands: ["
      "{id: a, range: [0, 20], mention: never}, {id: b, range: [20, 60], mention: never}, "
      "{id: c, range: [60, 100], mention: never}]}}",
      {.pairs = targets, .names = targets});
  const Character ann = game.add("ann");
  std::vector<std::string> names(targets);
  for (std::uint32_t number = 0; number < targets; ++number) names[number] = std::to_string(number);
  std::mt19937 random(1);
  std::uniform_real_distribution<double> grudge(60, 100);
  for ([[maybe_unused]] auto _ : state) {
    for (const std::string& name : names) {
      (void)set(game.world, ann, AxisId{0}, grudge(random), {.toward = name});
      (void)next_event(game.world);
    }
    std::size_t crossings = 0;
    for (Progress progress{Status::events_full, {}, std::chrono::days(5)};
         progress.status != Status::ok;) {
      progress = advance(game.world, progress.remaining);
      while (next_event(game.world)) ++crossings;
    }
    if (crossings != std::size_t{2} * targets) throw std::logic_error("a crossing is missing");
    for (const std::string& name : names) (void)forget(game.world, ann, name);
  }
}

BENCHMARK_CAPTURE(know_and_forget, few, 1'000)->Name("targets_1000");
BENCHMARK_CAPTURE(know_and_forget, many, 10'000)->Name("targets_10000");

const Goal targets_goal("targets_10000", "targets_1000", 12);

}  // namespace
}  // namespace mien::bench
