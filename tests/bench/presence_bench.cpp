// A frame of 1,000 characters, each with eight face weights on two drifting moods, blinks, glances
// and four look targets, beside a loop that does the same sums on plain structs.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include <stdexcept>

#include "tests/bench/goal.hpp"
#include "tests/support/game.hpp"

namespace mien::bench {
namespace {

constexpr std::uint32_t audience_size = 1000;
constexpr std::size_t weights_per_face = 8;
constexpr std::array<Point, 4> sights{{{3, 0, 5}, {-4, 1, 2}, {1, 0, -6}, {7, 2, 1}}};
constexpr std::array<double, 4> sight_priorities{20, 60, 10, 60};
constexpr double drift_per_second = 1e-5;

double mood_of(std::uint32_t index, std::size_t axis) {
  return 0.2 + 0.7 * ((index * 37 + static_cast<std::uint32_t>(axis) * 11) % 100) / 100;
}

Point seat_of(std::uint32_t index) {
  return {0.01 * index, 0, -0.02 * index};
}

std::string audience_catalog() {
  std::string yaml = fmt::format(
      "axes:\n"
      "  m0: {{kind: mood, range: [0, 1], baseline: 0, rate: {0}/s}}\n"
      "  m1: {{kind: mood, range: [0, 1], baseline: 0, rate: {0}/s}}\n"
      "characters: {{viewer: {{profile: human}}}}\n"
      "profiles:\n"
      "  human:\n"
      "    blink: {{from: m1, curve: [[0, 4], [0.5, 2], [1, 0.8]]}}\n"
      "    glance: {{from: m1, curve: [[0, 8], [0.5, 4], [1, 1.5]]}}\n"
      "    turn: {{engage: 45, release: 15, priority: 50}}\n"
      "    face:\n",
      drift_per_second);
  for (std::size_t weight = 0; weight < weights_per_face; ++weight) {
    yaml += fmt::format("      w{0}: {{from: m{1}, curve: [[0, 0], [0.5, 0.{0}], [1, 1]]}}\n",
                        weight, weight % 2);
  }
  return yaml;
}

bool seat_viewer(World& world, Character who) {
  bool seated = set_position(world, id_of(world, who), seat_of(who.index)) == Status::ok;
  for (std::uint32_t axis = 0; axis < 2; ++axis) {
    seated = seated && set(world, who, AxisId{axis}, mood_of(who.index, axis)) == Status::ok;
  }
  for (std::size_t sight = 0; sight < sights.size(); ++sight) {
    const std::string id = fmt::format("sight{}", sight);
    seated = seated && set_position(world, id, sights[sight]) == Status::ok &&
             look_at(world, who, id, {.priority = sight_priorities[sight]}) == Status::ok;
  }
  return seated;
}

/// Game time moves alike in both, so that moods drift alike.
void present_audience(benchmark::State& state, Time frame_length) {
  test::Game game(audience_catalog(), {.characters = audience_size});
  std::vector<Character> audience;
  for (std::uint32_t index = 0; index < audience_size; ++index) {
    audience.push_back(game.add(std::to_string(index), "viewer"));
    if (!seat_viewer(game.world, audience.back())) throw std::logic_error("a call was refused");
  }
  std::array<double, weights_per_face> weights{};
  Time real_time{};
  for ([[maybe_unused]] auto _ : state) {
    if (advance(game.world, Time(16'667)).status != Status::ok) throw std::logic_error("stopped");
    real_time += frame_length;
    for (const Character who : audience) {
      Result<Appearance> shown = present(game.world, who, real_time, weights);
      benchmark::DoNotOptimize(shown);
      benchmark::DoNotOptimize(weights);
    }
  }
}

using PlainCurve = std::vector<std::array<double, 2>>;

double plain_curve_at(const PlainCurve& curve, double x) {
  if (x <= curve[0][0]) return curve[0][1];
  for (std::size_t index = 1; index < curve.size(); ++index) {
    const auto& [x0, y0] = curve[index - 1];
    const auto& [x1, y1] = curve[index];
    if (x < x1) return y0 + (y1 - y0) * (x - x0) / (x1 - x0);
  }
  return curve.back()[1];
}

struct PlainViewer {
  std::array<double, 2> moods{};
  std::array<double, 2> phases{};
  Point position;
  Point forward{0, 0, 1};
  std::array<const Point*, 4> targets{};
  std::array<double, 4> priorities = sight_priorities;
  bool turning = false;
};

struct PlainFrame {
  std::array<double, weights_per_face> weights;
  double eyelid;
  Point direction;
  double turn;
};

void plain_gaze(PlainViewer& viewer, PlainFrame& out) {
  Point best;
  double priority = -1;
  double square = 0;
  for (std::size_t index = 0; index < viewer.targets.size(); ++index) {
    if (viewer.priorities[index] < priority) continue;
    const Point& at = *viewer.targets[index];
    const Point to{at.x - viewer.position.x, at.y - viewer.position.y, at.z - viewer.position.z};
    const double rival = to.x * to.x + to.y * to.y + to.z * to.z;
    if (viewer.priorities[index] == priority && rival > square) continue;
    best = to;
    priority = viewer.priorities[index];
    square = rival;
  }
  const double length = std::sqrt(square);
  out.direction = {best.x / length, best.y / length, best.z / length};
  const double ahead = best.x * viewer.forward.x + best.z * viewer.forward.z;
  const double aside = best.x * viewer.forward.z - best.z * viewer.forward.x;
  const double edge = viewer.turning ? 0.9659 : 0.7071;
  viewer.turning = priority >= 50 && ahead < edge * std::sqrt(ahead * ahead + aside * aside);
  out.turn = viewer.turning ? std::atan2(aside, ahead) : 0;
}

/// Its blinks are evenly spaced, and its rates hold for a whole frame: both favor the baseline.
void presence_plain_loop(benchmark::State& state) {
  constexpr double seconds = 0.016667;
  std::vector<PlainCurve> face(weights_per_face);
  for (std::size_t weight = 0; weight < weights_per_face; ++weight) {
    face[weight] = {{0, 0}, {0.5, 0.1 * static_cast<double>(weight)}, {1, 1}};
  }
  const std::array<PlainCurve, 2> intervals{
      {{{0, 4}, {0.5, 2}, {1, 0.8}}, {{0, 8}, {0.5, 4}, {1, 1.5}}}};
  std::vector<PlainViewer> audience(audience_size);
  for (std::uint32_t index = 0; index < audience_size; ++index) {
    audience[index] = {.moods = {mood_of(index, 0), mood_of(index, 1)},
                       .position = seat_of(index),
                       .targets = {sights.data(), &sights[1], &sights[2], &sights[3]}};
  }
  PlainFrame out{};
  for ([[maybe_unused]] auto _ : state) {
    for (PlainViewer& viewer : audience) {
      for (double& mood : viewer.moods) mood = std::max(mood - drift_per_second * seconds, 0.0);
      for (std::size_t weight = 0; weight < weights_per_face; ++weight) {
        out.weights[weight] = plain_curve_at(face[weight], viewer.moods[weight % 2]);
      }
      for (std::size_t rhythm = 0; rhythm < 2; ++rhythm) {
        viewer.phases[rhythm] += seconds / plain_curve_at(intervals[rhythm], viewer.moods[1]);
        if (viewer.phases[rhythm] >= 1) viewer.phases[rhythm] -= 1;
      }
      out.eyelid = std::max(1 - viewer.phases[0] * 20, 0.0);
      plain_gaze(viewer, out);
      benchmark::DoNotOptimize(out);
    }
  }
}

void presence_frame(benchmark::State& state) {
  present_audience(state, Time(16'667));
}

/// In these two each character blinks and glances in every frame.
void presence_frame_of_20s(benchmark::State& state) {
  present_audience(state, std::chrono::seconds(20));
}

void presence_frame_of_an_hour(benchmark::State& state) {
  present_audience(state, std::chrono::hours(1));
}

BENCHMARK(presence_frame)->Iterations(500)->Unit(benchmark::kMicrosecond);
BENCHMARK(presence_frame_of_20s)->Iterations(500)->Unit(benchmark::kMicrosecond);
BENCHMARK(presence_frame_of_an_hour)->Iterations(500)->Unit(benchmark::kMicrosecond);
BENCHMARK(presence_plain_loop)->Iterations(500)->Unit(benchmark::kMicrosecond);

const Goal presence_goal("presence_frame", "presence_plain_loop", 4);
/// The two do the same work, so the allowance is only for noise.
const Goal long_frame_goal("presence_frame_of_an_hour", "presence_frame_of_20s", 1.2);
const Goal long_frame_report("presence_frame_of_an_hour", "presence_frame");

}  // namespace
}  // namespace mien::bench
