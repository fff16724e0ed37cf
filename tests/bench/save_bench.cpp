#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cstring>
#include <memory>
#include <string>
#include <vector>

#include <stdexcept>

#include "tests/bench/goal.hpp"
#include "tests/support/game.hpp"

namespace mien::bench {
namespace {

/// Each has 15 needs, and a relationship toward the player and two others.
std::unique_ptr<test::Game> town_of(std::uint32_t size) {
  std::string yaml = "axes:\n  trust: {kind: relationship, range: [0, 20]}\n";
  for (int axis = 1; axis <= 15; ++axis) {
    yaml += fmt::format("  need{0}: {{kind: need, range: [0, 100], rate: 1.{0}}}\n", axis);
  }
  auto game =
      std::make_unique<test::Game>(yaml, WorldOptions{.characters = size, .pairs = 3 * size});
  for (std::uint32_t index = 0; index < size; ++index) {
    const Character who = game->add(std::to_string(index));
    for (const std::string& target :
         {std::string("player"), std::to_string(index / 2), std::to_string(size - 1 - index)}) {
      (void)set(game->world, who, "trust", index % 199 / 10.0, {.toward = target});
    }
    game->play(Time(1'000'003));
  }
  return game;
}

void snapshot_take(benchmark::State& state) {
  const auto game = town_of(10'000);
  std::vector<std::byte> copy(snapshot_size(game->world));
  for ([[maybe_unused]] auto _ : state) {
    if (take_snapshot(game->world, copy) != Status::ok) throw std::logic_error("refused");
  }
  state.counters["MB"] = static_cast<double>(copy.size()) / 1e6;
}

void snapshot_memcpy(benchmark::State& state) {
  const auto game = town_of(10'000);
  std::vector<std::byte> copy(game->memory.size());
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(std::memcpy(copy.data(), game->memory.data(), copy.size()));
    benchmark::ClobberMemory();
  }
}

void time_saving(benchmark::State& state, std::uint32_t size) {
  const auto game = town_of(size);
  std::string buffer = game->save();
  for ([[maybe_unused]] auto _ : state) {
    if (export_world(game->world, buffer).status != Status::ok) throw std::logic_error("refused");
  }
  state.counters["MB"] = static_cast<double>(buffer.size()) / 1e6;
}

void time_loading(benchmark::State& state, std::uint32_t size) {
  const auto game = town_of(size);
  const std::string save = game->save();
  for ([[maybe_unused]] auto _ : state) {
    if (import_world(game->world, save) != Status::ok) throw std::logic_error("refused");
    game->drain();
  }
}

BENCHMARK(snapshot_take)->Unit(benchmark::kMicrosecond);
BENCHMARK(snapshot_memcpy)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(time_saving, 1000, 1000)->Name("save_1000")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(time_saving, 10000, 10'000)->Name("save_10000")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(time_loading, 1000, 1000)->Name("load_1000")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(time_loading, 10000, 10'000)->Name("load_10000")->Unit(benchmark::kMillisecond);

const Goal snapshot_goal("snapshot_take", "snapshot_memcpy", 1.5);
const Goal save_growth_goal("save_10000", "save_1000", 12);
const Goal load_growth_goal("load_10000", "load_1000", 12);

}  // namespace
}  // namespace mien::bench
