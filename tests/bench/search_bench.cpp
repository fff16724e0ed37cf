#include <benchmark/benchmark.h>

#include <cmath>
#include <random>
#include <stdexcept>

#include "tests/bench/goal.hpp"
#include "tests/support/game.hpp"

namespace mien::bench {
namespace {

/// Characters about 5 m apart, so that a dozen are within 10 m of each.
struct Square {
  Square(std::uint32_t count, const std::string& step)
      : game(
            "facts: {friend: target}\nevents: {look: {}}\n"
            "rules: {look: {event: look, steps: [" +
                step + "]}}\ncharacters: {c: {rules: [look]}}",
            {.characters = count}) {
    std::uniform_real_distribution<double> meters(0, 5 * std::sqrt(count));
    for (std::uint32_t index = 0; index < count; ++index) {
      handles.push_back(game.add(ids.emplace_back(std::to_string(index)), "c"));
      points.push_back({meters(random), 0, meters(random)});
      (void)set_position(game.world, ids.back(), points.back());
    }
    game.play(Time(0));
  }

  test::Game game;
  std::mt19937 random{4};
  std::vector<Character> handles;
  std::vector<std::string> ids;
  std::vector<Point> points;
};

const std::string choose_nearest =
    "{choose: {as: pal, among: c, within: 10, best: -distance(pal)}}, {set: {friend: pal}}";

/// Each time another character chooses its nearest neighbor.
void search_nearby(benchmark::State& state, std::uint32_t characters) {
  Square square(characters, choose_nearest);
  World& world = square.game.world;
  bool has_found = false;
  while (state.KeepRunning()) {
    const Character who = square.handles[square.random() % characters];
    (void)send_event(world, who, EventId{1});
    (void)advance(world, Time(1));
    has_found = has_found || !fact_of(world, who, FactId{0})->text.empty();
  }
  if (!has_found) throw std::logic_error("nobody was found");
}

/// A frame in which each of 10,000 walks 2.5 cm.
void walk_crowd(benchmark::State& state, const std::string& step) {
  Square square(10'000, step);
  while (state.KeepRunning()) {
    for (std::size_t index = 0; index < square.ids.size(); ++index) {
      square.points[index].x += index % 2 == 0 ? 0.025 : -0.025;
      (void)set_position(square.game.world, square.ids[index], square.points[index]);
    }
    (void)advance(square.game.world, Time(16'000));
  }
}

BENCHMARK_CAPTURE(search_nearby, few, 1'000)->Name("search_1000")->Iterations(100'000);
BENCHMARK_CAPTURE(search_nearby, many, 100'000)->Name("search_100000")->Iterations(100'000);
BENCHMARK_CAPTURE(walk_crowd, indexed, choose_nearest)->Name("walk_searched")->Iterations(400);
BENCHMARK_CAPTURE(walk_crowd, plain, "")->Name("walk_plain")->Iterations(400);

const Goal search_goal("search_100000", "search_1000", 3);
const Goal walk_goal("walk_searched", "walk_plain");

}  // namespace
}  // namespace mien::bench
