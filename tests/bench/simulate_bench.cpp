// The colony's soak on two threads, beside one.

#include <benchmark/benchmark.h>

#include <chrono>

#include "playtest/simulation/simulate.hpp"
#include "tests/bench/goal.hpp"

namespace mien::bench {
namespace {

// By the clock on the wall, since two threads halve one thread's processor time on one core too.
void simulate_on(benchmark::State& state, unsigned threads) {
  playtest::CatalogCache cache;
  const playtest::Scenario scenario =
      playtest::load_scenario(MIEN_SOURCE_DIR "/samples/colony/scenarios/soak.scenario.yaml", cache)
          .scenario.value();
  for ([[maybe_unused]] auto _ : state) {
    const auto began = std::chrono::steady_clock::now();
    auto report = playtest::simulation::simulate(scenario, {.seeds = 24, .threads = threads});
    benchmark::DoNotOptimize(report);
    state.SetIterationTime(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
  }
}

void simulate_two_threads(benchmark::State& state) {
  simulate_on(state, 2);
}

void simulate_one_thread(benchmark::State& state) {
  simulate_on(state, 1);
}

BENCHMARK(simulate_two_threads)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(simulate_one_thread)->UseManualTime()->Unit(benchmark::kMillisecond);

const Goal simulate_goal("simulate_two_threads", "simulate_one_thread", 1 / 1.8);

}  // namespace
}  // namespace mien::bench
