#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

#include "editor/forms/ruler_geometry.hpp"
#include "tests/support/catch.hpp"

namespace mien::editor::forms {
namespace {

Ruler percent_ruler(std::vector<std::optional<Stretch>> bands) {
  return {
      .range = Stretch{0, 100}, .view = {0, 100}, .bands = std::move(bands), .tolerance = 1e-10};
}

double dragged(const Ruler& ruler, double from, double to) {
  const std::optional<BandEdge> edge = edge_near(ruler, from, 1);
  REQUIRE(edge);
  return edge ? dragged_to(ruler, *edge, to, 0.2) : from;
}

TEST_CASE("a shared edge lands on round numbers and stops short of the next edges") {
  const Ruler ruler = percent_ruler({Stretch{0, 40}, Stretch{40, 65}, Stretch{65, 100}});
  CHECK(edges_of(ruler).size() == 4);
  CHECK(dragged(ruler, 40, 47.3) == 47);
  CHECK(dragged(ruler, 40, 90) == 64);
  CHECK(dragged(ruler, 40, -20) == 1);
}

TEST_CASE("an edge that is only clicked keeps its odd value") {
  CHECK(dragged(percent_ruler({Stretch{0, 33.33}, Stretch{33.33, 100}}), 33.33, 33.4) == 33.33);
}

TEST_CASE("small steps have no rounding noise") {
  const Ruler ruler{Stretch{0, 1}, {0, 1}, {Stretch{0, 0.5}, Stretch{0.5, 1}}};
  CHECK(dragged_to(ruler, edges_of(ruler)[1], 0.31, 0.02) == 0.3);
  CHECK(ticks_of({0, 0.4}, 0.08) == std::vector<double>{0, 0.1, 0.2, 0.3, 0.4});
  CHECK(ticks_of({-7, 12}, 4) == std::vector<double>{-5, 0, 5, 10});
}

TEST_CASE("an unshared edge snaps to its neighbor and to the ends of the range") {
  const Ruler gap = percent_ruler({Stretch{5, 30}, Stretch{42.25, 90}});
  CHECK(dragged(gap, 30, 35.2) == 35);
  CHECK(dragged(gap, 30, 41.5) == 42.25);
  CHECK(dragged(gap, 30, 70) == 42.25);
  CHECK(dragged(gap, 42.25, 10) == 30);
  CHECK(dragged(gap, 5, 1) == 0);
  CHECK(dragged(gap, 90, 150) == 100);

  const Ruler overlap = percent_ruler({Stretch{0, 60}, Stretch{42.25, 100}});
  CHECK(dragged(overlap, 60, 43) == 42.25);
  CHECK(dragged(overlap, 60, 80) == 60);
}

TEST_CASE("a point band can be pulled open") {
  CHECK(dragged(percent_ruler({Stretch{0, 0}, Stretch{0, 100}}), 0, 10) == 10);
  CHECK(dragged(percent_ruler({Stretch{0, 100}, Stretch{100, 100}}), 100, 90) == 90);
  CHECK_FALSE(split_point({3, 3}, 3, 1));
}

TEST_CASE("gaps, overlaps and stretches without a band are found") {
  using Kind = Flaw::Kind;
  CHECK(flaws_of(percent_ruler({Stretch{0, 50}, Stretch{50, 100}})).empty());
  CHECK(flaws_of(percent_ruler({})) == std::vector<Flaw>{{Kind::uncovered, {0, 100}}});
  CHECK(
      flaws_of(percent_ruler({Stretch{10, 30}, std::nullopt, Stretch{40, 70}, Stretch{60, 110}})) ==
      std::vector<Flaw>{{Kind::gap, {30, 40}},
                        {Kind::overlap, {60, 70}},
                        {Kind::uncovered, {0, 10}},
                        {Kind::outside, {100, 110}}});
}

TEST_CASE("a margin lies on the home side and ends at the baseline") {
  CHECK(margin_of({40, 60}, 0, 0.25) == Stretch{35, 40});
  CHECK(margin_of({40, 60}, 100, 0.25) == Stretch{60, 65});
  CHECK(margin_of({40, 60}, 38, 0.25) == Stretch{38, 40});
  CHECK_FALSE(margin_of({40, 60}, 50, 0.25));
  CHECK_FALSE(margin_of({40, 60}, 0, 0));
}

TEST_CASE("labels that would collide take rows of their own") {
  const std::vector<Stretch> labels{{0, 10}, {5, 15}, {8, 20}, {10, 12}};
  CHECK(label_rows(labels) == std::vector<std::size_t>{0, 1, 2, 0});
}

TEST_CASE("no drag empties a band or opens a gap, at any magnitude") {
  std::mt19937 random(7);
  std::uniform_real_distribution<double> share(0, 1);
  for (const double size : {1e-300, 1e-3, 1.0, 1e6, std::numeric_limits<double>::max()}) {
    const Stretch all{-size, size};
    Ruler ruler{all, all, {Stretch{-size, 0}, Stretch{0, size / 2}, Stretch{size / 2, size}}};
    for (std::size_t drag = 0; drag < 200; ++drag) {
      const BandEdge edge = edges_of(ruler)[1 + drag % 2];
      const double wanted = all.at(share(random));
      ruler = with_edge_at(ruler, edge, dragged_to(ruler, edge, wanted, all.length(0.002)));
      REQUIRE(flaws_of(ruler).empty());
      REQUIRE(std::all_of(ruler.bands.begin(), ruler.bands.end(),
                          [](const auto& band) { return band->min < band->max; }));
    }
    CHECK(ticks_of(all, all.length(0.1)).size() >= 4);
  }
}

}  // namespace
}  // namespace mien::editor::forms
