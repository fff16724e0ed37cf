// The colony's soak on two threads, beside one.

#include <benchmark/benchmark.h>

#include <chrono>

#include "playtest/simulation/simulate.hpp"

namespace mien::bench {
namespace {

double seconds_to_simulate(const playtest::Scenario& scenario, unsigned threads) {
  const auto began = std::chrono::steady_clock::now();
  benchmark::DoNotOptimize(
      playtest::simulation::simulate(scenario, {.seeds = 24, .threads = threads}));
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

// A Goal compares one thread's processor time, which two threads would halve on one core too.
void simulate_on_two_cores(benchmark::State& state) {
  playtest::CatalogCache cache;
  const playtest::Scenario scenario =
      playtest::load_scenario(MIEN_SOURCE_DIR "/samples/colony/scenarios/soak.scenario.yaml", cache)
          .scenario.value();
  double on_one = 0;
  double on_two = 0;
  for ([[maybe_unused]] auto _ : state) {
    on_one += seconds_to_simulate(scenario, 1);
    on_two += seconds_to_simulate(scenario, 2);
  }
  state.counters["speedup"] = on_one / on_two;
  state.counters["goal"] = 1.8;
}

BENCHMARK(simulate_on_two_cores)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace mien::bench
