#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "compiler/state/axes.hpp"

// An axis as a ruler, in the axis's own units. Every number here is finite, whatever is written.

namespace mien::editor::forms {

struct Stretch {
  double min = 0;
  double max = 0;

  /// 0 at the min and 1 at the max. Halves keep the width of any finite stretch finite.
  [[nodiscard]] double share(double value) const {
    return (value / 2 - min / 2) / (max / 2 - min / 2);
  }
  [[nodiscard]] double at(double part) const { return min * (1 - part) + max * part; }
  /// This share of its width.
  [[nodiscard]] double length(double part) const { return max * part - min * part; }
  friend bool operator==(const Stretch&, const Stretch&) = default;
};

struct Ruler {
  /// Nothing if the axis's range is at fault.
  std::optional<Stretch> range;
  /// The range and all bands. It is never a point.
  Stretch view;
  /// As listed. Nothing for one whose edges are not numbers or are the wrong way round.
  std::vector<std::optional<Stretch>> bands;
  double tolerance = 0;
};

[[nodiscard]] Ruler ruler_of(const compiler::catalog::Axis& axis);

/// The end of the band `lower`, the start of the band `upper`, or both if they share it.
struct BandEdge {
  double value = 0;
  std::optional<std::size_t> lower;
  std::optional<std::size_t> upper;

  [[nodiscard]] bool is_shared() const { return lower && upper; }
};

[[nodiscard]] std::vector<BandEdge> edges_of(const Ruler& ruler);

/// The nearest edge within `reach`. Of those at one place, one that can move toward `value`.
[[nodiscard]] std::optional<BandEdge> edge_near(const Ruler& ruler, double value, double reach);

/// Where an edge lands when it is dragged to `wanted`: on a round number, or on a neighbor or an
/// end of the range that is near. It crosses no other edge and empties no band. `pixel` is the
/// length of one on the ruler.
[[nodiscard]] double dragged_to(const Ruler& ruler, const BandEdge& edge, double wanted,
                                double pixel);

[[nodiscard]] Ruler with_edge_at(Ruler ruler, const BandEdge& edge, double value);

/// A round number near `wanted` that is strictly inside the band; nothing if it is a point.
[[nodiscard]] std::optional<double> split_point(Stretch band, double wanted, double grain);

struct Flaw {
  enum class Kind : std::uint8_t { gap, overlap, uncovered, outside };
  Kind kind = Kind::gap;
  Stretch stretch;
  friend bool operator==(const Flaw&, const Flaw&) = default;
};

[[nodiscard]] std::vector<Flaw> flaws_of(const Ruler& ruler);

/// Where a band lingers on the way back to the baseline. Nothing for the home band.
[[nodiscard]] std::optional<Stretch> margin_of(Stretch band, double baseline, double hysteresis);

/// The round number nearest to `value`, on a scale whose steps are at least `grain`.
[[nodiscard]] double rounded(double value, double grain);

/// Round numbers within the view, at least `spacing` apart.
[[nodiscard]] std::vector<double> ticks_of(Stretch view, double spacing);

/// For labels that cover these stretches, the first row in which each touches no earlier one.
[[nodiscard]] std::vector<std::size_t> label_rows(std::span<const Stretch> labels);

}  // namespace mien::editor::forms
