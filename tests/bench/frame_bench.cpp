// A frame of 100,000 characters with 16 needs each. Values start evenly spread over four bands and
// rise by less than a band's width in a run, so as many cross in the last frame as in the first.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

#include <stdexcept>

#include "tests/bench/goal.hpp"
#include "tests/support/game.hpp"

namespace mien::bench {
namespace {

constexpr std::uint32_t crowd_size = 100'000;
constexpr std::uint32_t need_count = 16;
constexpr std::size_t value_count = std::size_t{crowd_size} * need_count;
constexpr Time frame_time(16'667);
constexpr double quiet_crossings = 16;
constexpr double busy_crossings = 0.0008 * value_count;

/// Three edges lie in a range of 100.
constexpr double rise_per_frame(double crossings) {
  return crossings / value_count * 100 / 3;
}

std::vector<double> spread_values() {
  std::mt19937_64 engine(1);
  std::vector<double> values(value_count);
  for (double& value : values) value = static_cast<double>(engine() >> 11U) * 0x1p-53 * 100;
  return values;
}

void count_crossings(benchmark::State& state, std::size_t crossings) {
  state.counters["crossings/frame"] = {static_cast<double>(crossings),
                                       benchmark::Counter::kAvgIterations};
}

void play_frames(benchmark::State& state, double crossings_per_frame) {
  std::string yaml = "axes:\n";
  for (std::uint32_t axis = 0; axis < need_count; ++axis) {
    yaml += fmt::format(
        "  a{}: {{kind: need, range: [0, 100], rate: {}, bands: [{{id: a, range: [0, 25]}}, "
        "{{id: b, range: [25, 50]}}, {{id: c, range: [50, 75]}}, {{id: d, range: [75, 100]}}]}}\n",
        axis, rise_per_frame(crossings_per_frame) * 3.6e9 / frame_time.count());
  }
  test::Game game(yaml, {.characters = crowd_size, .events = 2048});
  const std::vector<double> values = spread_values();
  for (std::size_t index = 0; index < crowd_size; ++index) {
    const Character who = game.add(std::to_string(index));
    for (std::uint32_t axis = 0; axis < need_count; ++axis) {
      if (set(game.world, who, AxisId{axis}, values[index * need_count + axis]) != Status::ok) {
        throw std::logic_error("a write was refused");
      }
      benchmark::DoNotOptimize(next_event(game.world));
    }
  }

  std::size_t crossings = 0;
  for ([[maybe_unused]] auto _ : state) {
    if (advance(game.world, frame_time).status != Status::ok)
      throw std::logic_error("stopped early");
    for (const Event& event : drain_events(game.world)) {
      benchmark::DoNotOptimize(event);
      ++crossings;
    }
  }
  count_crossings(state, crossings);
}

template <class Number>
std::uint8_t band_at(Number value) {
  return static_cast<std::uint8_t>((value >= 25) + (value >= 50) + (value >= 75));
}

std::uint32_t sweep_arrays(float* __restrict values, const float* __restrict rises,
                           std::uint8_t* __restrict bands) {
  std::uint32_t crossings = 0;
  for (std::size_t index = 0; index < value_count; ++index) {
    const float value = values[index] + rises[index];
    const std::uint8_t band = band_at(value);
    values[index] = value < 100 ? value : 100;
    crossings += band != bands[index] ? 1 : 0;
    bands[index] = band;
  }
  return crossings;
}

/// Single precision, and crossings are only counted: both favor the baseline.
void frame_array_loop(benchmark::State& state) {
  std::vector<float> values;
  std::vector<std::uint8_t> bands;
  for (const double value : spread_values()) {
    values.push_back(static_cast<float>(value));
    bands.push_back(band_at(value));
  }
  const std::vector<float> rises(value_count, static_cast<float>(rise_per_frame(busy_crossings)));
  std::size_t crossings = 0;
  for ([[maybe_unused]] auto _ : state) {
    crossings += sweep_arrays(values.data(), rises.data(), bands.data());
  }
  count_crossings(state, crossings);
}

void frame_hash_maps(benchmark::State& state) {
  std::vector<std::string> names;
  names.reserve(need_count);
  for (std::uint32_t axis = 0; axis < need_count; ++axis) names.push_back(fmt::format("a{}", axis));
  std::vector<std::unordered_map<std::string, double>> crowd(crowd_size);
  const std::vector<double> values = spread_values();
  for (std::size_t index = 0; index < value_count; ++index) {
    crowd[index / need_count][names[index % need_count]] = values[index];
  }
  std::size_t crossings = 0;
  for ([[maybe_unused]] auto _ : state) {
    for (auto& character : crowd) {
      for (const std::string& axis : names) {
        double& value = character[axis];
        const std::uint8_t before = band_at(value);
        value = std::min(value + rise_per_frame(busy_crossings), 100.0);
        if (band_at(value) != before) ++crossings;
      }
    }
  }
  count_crossings(state, crossings);
}

void frame_quiet(benchmark::State& state) {
  play_frames(state, quiet_crossings);
}

void frame_busy(benchmark::State& state) {
  play_frames(state, busy_crossings);
}

BENCHMARK(frame_quiet)->Iterations(20'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(frame_busy)->Iterations(800)->Unit(benchmark::kMicrosecond);
BENCHMARK(frame_array_loop)->Iterations(800)->Unit(benchmark::kMicrosecond);
BENCHMARK(frame_hash_maps)->Iterations(10)->Unit(benchmark::kMicrosecond);

const Goal quiet_frame_goal("frame_quiet", "frame_array_loop", 1.0 / 20);
const Goal busy_frame_goal("frame_busy", "frame_array_loop", 1);
const Goal hash_map_report("frame_busy", "frame_hash_maps");

}  // namespace
}  // namespace mien::bench
