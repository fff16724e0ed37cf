#include <fmt/format.h>

#include <array>
#include <random>

#include "mien/presence.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

/// Each weight is its axis's value. Of 40 traits, an early one and a late one shift a baseline.
std::string mirror_catalog() {
  std::string yaml = R"(
axes:
  early: {kind: mood, range: [0, 1], baseline: 0.5, rate: 1}
  late: {kind: mood, range: [0, 1], baseline: 0.5, rate: 1}
  plain: {kind: mood, range: [0, 1], baseline: 0.5, rate: 1}
  hunger: {kind: need, range: [0, 1], baseline: 0.5, rate: 0.1}
characters: {viewer: {profile: mirror}}
profiles:
  mirror:
    face:
      early: {from: early, curve: [[0, 0], [1, 1]]}
      late: {from: late, curve: [[0, 0], [1, 1]]}
      plain: {from: plain, curve: [[0, 0], [1, 1]]}
      hunger: {from: hunger, curve: [[0, 0], [1, 1]]}
traits:
  t1: {axes: {early: {baseline_shift: 0.25}}}
  t2: {axes: {plain: {rate_scale: 2}}}
)";
  for (int trait = 3; trait < 40; ++trait) yaml += fmt::format("  t{}: {{}}\n", trait);
  return yaml + "  t40: {axes: {late: {baseline_shift: -0.25}}}\n";
}

}  // namespace

TEST_CASE("a face follows an axis that leaves the catalog's baseline by itself") {
  Game game(mirror_catalog());
  const Character who = game.add("ada", "viewer");
  std::mt19937 chance(5);
  std::array<double, 4> weights{};
  const std::array traits{"t1", "t2", "t8", "t40"};
  for (int frame = 0; frame < 400; ++frame) {
    const char* trait = traits[chance() % traits.size()];
    REQUIRE((chance() % 2 == 0 ? gain_trait : lose_trait)(game.world, who, trait) == Status::ok);
    const double value = chance() % 4 == 0 ? 0.9 : 0.5;
    REQUIRE(set(game.world, who, weight_name(game.catalog, chance() % 4), value) == Status::ok);
    game.play(std::chrono::minutes(chance() % 20));
    REQUIRE(present(game.world, who, Time(frame), weights));
    for (std::uint32_t weight = 0; weight < weights.size(); ++weight) {
      const std::string_view axis = weight_name(game.catalog, weight);
      CAPTURE(frame, axis);
      REQUIRE(weights[weight] == game.value(who, axis));
    }
  }
}

}  // namespace mien::test
