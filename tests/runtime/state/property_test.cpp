#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "tests/runtime/state/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"
#include "tests/support/random_catalog.hpp"

namespace mien::test {
namespace {

/// The rules for bands once more, as plain comparisons and not as intervals.
std::uint32_t band_by_the_rules(const RandomAxis& axis, std::uint32_t held, double value,
                                double baseline) {
  const auto side = [&](double a, double b) {
    return std::abs(a - b) <= 1e-12 * axis.reach ? 0 : (a > b ? 1 : -1);
  };
  const auto count = static_cast<std::uint32_t>(axis.edges.size() - 1);
  const auto covers = [&](std::uint32_t band, double x) {
    const int low = side(x, axis.edges[band]);
    const int high = side(x, axis.edges[band + 1]);
    return (low > 0 || (low == 0 && (!axis.edge_below || band == 0))) &&
           (high < 0 || (high == 0 && (axis.edge_below || band + 1 == count)));
  };
  if (held != BandId::none && !covers(held, baseline)) {
    const double min = axis.edges[held];
    const double max = axis.edges[held + 1];
    const double margin = axis.hysteresis * (max - min);
    const int away = baseline < (min + max) / 2 ? 1 : -1;
    const bool on_home_side = side(value, (min + max) / 2) == -away;
    const bool within_margin = side(value, away > 0 ? min - margin : max + margin) == away;
    if (on_home_side && within_margin && side(value, baseline) == away) return held;
  }
  for (std::uint32_t band = 0; band < count; ++band) {
    if (covers(band, value)) return band;
  }
  return BandId::none;
}

/// Plays the same writes for a seed, cutting the time between them as `slicing` says.
Lines transcript(std::uint64_t seed, std::uint32_t queue, const auto& slicing) {
  Dice dice(seed);
  const RandomCatalog catalog = random_catalog(dice, {1e-3, 1.0, 100.0}, std::chrono::hours(2));
  Game game(catalog.yaml, {.events = queue});
  const std::vector<Character> cast{game.add("a"), game.add("b", "odd"), game.add("c")};
  Lines lines;
  const auto record = [&](const Lines& more) {
    lines.insert(lines.end(), more.begin(), more.end());
  };
  for (int round = 0; round < 25; ++round) {
    lines.emplace_back(name(random_write(dice, game, catalog, cast[dice.below(cast.size())])));
    for (Time left(dice.below(3'600'000'000) + 1); left > Time::zero();) {
      const Time slice = slicing(left);
      record(game.play(slice));
      left -= slice;
    }
    for (const Character who : cast) {
      for (std::uint32_t axis = 0; axis < catalog.axes.size(); ++axis) {
        const double value = *value_of(game.world, who, AxisId{axis}, catalog.axes[axis].toward());
        lines.push_back(std::to_string(std::bit_cast<std::uint64_t>(value)));
      }
    }
  }
  return lines;
}

}  // namespace

TEST_CASE("any slicing of time, and any size of queue, gives the same bits and events") {
  std::ptrdiff_t drifted = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Dice knife(~seed);
    const auto ragged = [&](Time left) {
      return std::min(left, Time(knife.below(knife.pick<std::uint64_t>({2, 1000, 400'000'000}))));
    };
    const Lines whole = transcript(seed, 256, [](Time left) { return left; });
    REQUIRE(transcript(seed, 256, ragged) == whole);
    REQUIRE(transcript(seed, 1, ragged) == whole);
    drifted += std::count_if(whole.begin(), whole.end(),
                             [](const std::string& line) { return line.ends_with("drift"); });
  }
  CHECK(drifted > 1000);
}

TEST_CASE("at every microsecond the held band follows the rules, and each change is one event") {
  std::size_t changes = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    const RandomCatalog catalog = random_catalog(dice, {1.0, 100.0}, Time(150));
    Game game(catalog.yaml);
    const Character who = game.add("a", "odd");
    std::vector<std::uint32_t> held(catalog.axes.size(), BandId::none);
    for (int moment = 0; moment < 1500; ++moment) {
      if (moment > 0 && dice.below(25) == 0) {
        (void)random_write(dice, game, catalog, who);
      } else if (moment > 0 && advance(game.world, Time(1)).status != Status::ok) {
        FAIL("advance stopped early");
      }
      for (std::uint32_t index = 0; index < held.size(); ++index) {
        const AxisId id{index};
        const RandomAxis& axis = catalog.axes[index];
        const std::uint32_t from = held[index];
        held[index] = band_by_the_rules(axis, from, *value_of(game.world, who, id, axis.toward()),
                                        *baseline_of(game.world, who, id));
        bool right = band_of(game.world, who, id, axis.toward())->position == held[index];
        if (moment > 0 && held[index] != from) {
          const auto event = next_event(game.world);
          right = right && event && event->time == now(game.world) &&
                  event->crossing.from == BandId{id, from} &&
                  event->crossing.to == BandId{id, held[index]};
          ++changes;
        }
        if (!right) FAIL("seed " << seed << ", moment " << moment << ": " << axis.yaml);
      }
      if (next_event(game.world)) FAIL("seed " << seed << ": an event with no change");
    }
  }
  CHECK(changes > 1000);
}

TEST_CASE("values stay finite and in range, at any magnitude") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const RandomCatalog catalog =
        random_catalog(dice, {1e-300, 1.0, 1e150, 1.7e308}, std::chrono::hours(2));
    Game game(catalog.yaml);
    const Character who = game.add("a", "odd");
    bool in_range = true;
    for (int round = 0; round < 50; ++round) {
      (void)random_write(dice, game, catalog, who);
      game.play(Time(dice.below(std::uint64_t{1} << dice.below(56))));
      for (std::uint32_t index = 0; index < catalog.axes.size(); ++index) {
        const RandomAxis& axis = catalog.axes[index];
        const auto value = value_of(game.world, who, AxisId{index}, axis.toward());
        in_range = in_range && value && std::abs(*value) <= axis.reach;
      }
    }
    REQUIRE(in_range);
  }
}

TEST_CASE("a value that wobbles on an edge crosses once") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const double edge = dice.between(30, 70);
    const bool home_is_low = dice.below(2) == 0;
    Game game(
        fmt::format("axes: {{a: {{kind: mood, range: [0, 100], baseline: {0}, edge: {1}, bands: "
                    "[{{id: low, range: [0, {2}]}}, {{id: high, range: [{2}, 100]}}]}}}}",
                    home_is_low ? 0 : 100, dice.pick({"above", "below"}), edge));
    const Character who = game.add("a");
    const double margin = 0.08 * (home_is_low ? 100 - edge : edge);
    std::size_t crossings = 0;
    for (int round = 0; round < 100; ++round) {
      (void)set(game.world, who, "a", edge + dice.between(-0.99, 0.99) * margin);
      crossings += game.drain().size();
    }
    REQUIRE(crossings == 1);
  }
}

TEST_CASE("a crowd that comes and goes raises its events in time order, and misses none") {
  Dice dice(7);
  Game game(inn, {.characters = 300, .events = 16});
  std::vector<Character> crowd;
  for (int round = 0; round < 3000; ++round) {
    if (crowd.size() < 300) crowd.push_back(game.add(std::to_string(round)));
    const auto chosen = crowd.begin() + static_cast<std::ptrdiff_t>(dice.below(crowd.size()));
    if (dice.below(3) == 0) {
      REQUIRE(remove(game.world, *chosen) == Status::ok);
      crowd.erase(chosen);
    } else {
      REQUIRE(set(game.world, *chosen, "hunger", dice.between(0, 35)) == Status::ok);
    }
    game.drain();
  }
  const Lines events = game.play(std::chrono::hours(24));
  CHECK(events.size() == 2 * crowd.size());
  CHECK(std::is_sorted(events.begin(), events.end(),
                       [](const auto& a, const auto& b) { return std::stoll(a) < std::stoll(b); }));
}

}  // namespace mien::test
