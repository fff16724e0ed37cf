#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "tests/support/game.hpp"

namespace mien::test {

/// The standard distributions differ between libraries, and the engine does not.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}
  std::uint64_t below(std::uint64_t count) { return engine_() % count; }
  double between(double low, double high) {
    const double share = static_cast<double>(engine_() >> 11U) * 0x1p-53;
    return low * (1 - share) + high * share;
  }
  template <class T>
  T pick(std::initializer_list<T> options) {
    return *(options.begin() + below(options.size()));
  }

 private:
  std::mt19937_64 engine_;
};

struct RandomAxis {
  std::string kind;
  double reach;
  double hysteresis;
  bool edge_below;
  std::vector<double> edges;
  std::string yaml;

  [[nodiscard]] std::string_view toward() const { return kind == "relationship" ? "player" : ""; }
};

/// An axis over -reach..reach that drifts across it in about `sweep`. Its bands may stop short.
inline RandomAxis random_axis(Dice& dice, double reach, Time sweep) {
  RandomAxis axis{.kind = dice.pick({"need", "mood", "relationship"}),
                  .reach = reach,
                  .hysteresis = dice.pick({0.0, 0.08, 0.4, 3.0}),
                  .edge_below = dice.below(2) == 0};
  for (auto count = dice.below(4) + 2; count > 0; --count) {
    axis.edges.push_back(dice.between(-reach, reach));
  }
  if (dice.below(3) > 0) axis.edges.insert(axis.edges.end(), {-reach, reach});
  std::sort(axis.edges.begin(), axis.edges.end());

  const double speed = reach / (static_cast<double>(sweep.count()) / 3.6e9) * dice.between(0.2, 1);
  const double rate = axis.kind == "need" && dice.below(2) == 0 ? -speed : speed;
  axis.yaml = fmt::format(
      "{{kind: {}, range: [{}, {}], baseline: {}, rate: {}, hysteresis: {}, edge: {}, bands: [",
      axis.kind, -reach, reach, dice.between(-reach, reach), rate, axis.hysteresis,
      axis.edge_below ? "below" : "above");
  for (std::size_t band = 0; band + 1 < axis.edges.size(); ++band) {
    axis.yaml +=
        fmt::format("{{id: b{}, range: [{}, {}], text: t, pace: {}}}, ", band, axis.edges[band],
                    axis.edges[band + 1], dice.pick({1.0, 1.0, 0.3, 2.0}));
  }
  axis.yaml += "]}";
  return axis;
}

struct RandomCatalog {
  std::vector<RandomAxis> axes;
  std::string yaml =
      "traits: {odd: {axes: {a0: {rate_scale: 1.3, sensitivity: 0.7}}}}\n"
      "characters: {odd: {traits: [odd]}}\naxes:\n";
};

inline RandomCatalog random_catalog(Dice& dice, std::initializer_list<double> reaches, Time sweep) {
  RandomCatalog catalog;
  for (int index = 0; index < 5; ++index) {
    catalog.axes.push_back(random_axis(dice, dice.pick(reaches), sweep));
    catalog.yaml += fmt::format("  a{}: {}\n", index, catalog.axes.back().yaml);
  }
  return catalog;
}

inline Status random_write(Dice& dice, Game& game, const RandomCatalog& catalog, Character who) {
  const AxisId id{static_cast<std::uint32_t>(dice.below(catalog.axes.size()))};
  const RandomAxis& axis = catalog.axes[id.index];
  const double amount = dice.between(-axis.reach, axis.reach);
  const WriteOptions options{.toward = axis.toward()};
  switch (dice.below(6)) {
    case 0:
      return set_rate(game.world, who, id, amount);
    case 1:
      return clear_rate(game.world, who, id);
    case 2:
      return set(game.world, who, id, axis.edges[dice.below(axis.edges.size())], options);
    case 3:
      return set(game.world, who, id, amount, options);
    default:
      return modify(game.world, who, id, amount, options);
  }
}

}  // namespace mien::test
