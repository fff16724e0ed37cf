#include "editor/forms/ruler_geometry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "compiler/shape/scalars.hpp"

namespace mien::editor::forms {
namespace {

/// The first of 1, 2, 5, 10, 20 and so on that is at least this large.
double round_step(double at_least) {
  const double power = std::pow(10.0, std::floor(std::log10(at_least)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (factor * power >= at_least) return factor * power;
  }
  return 10 * power;
}

/// Three steps of 0.1 are 0.3, as a designer would write it.
double steps_of(double count, double step) {
  return compiler::parse_number(fmt::format("{:.15g}", count * step)).value + 0.0;
}

/// The multiple of `step` nearest to `wanted` that is strictly inside `room`.
std::optional<double> round_inside(Stretch room, double wanted, double step) {
  const double count = std::round(std::clamp(wanted, room.min, room.max) / step);
  if (!std::isfinite(count)) return std::nullopt;
  for (const double tried : {count, count - 1, count + 1}) {
    const double value = steps_of(tried, step);
    if (value > room.min && value < room.max) return value;
  }
  return std::nullopt;
}

/// What an unshared edge meets on its way out of its band: the neighbor, or the end of the range.
double outer_stop(const Ruler& ruler, const BandEdge& edge) {
  const Stretch range = ruler.range.value_or(ruler.view);
  if (edge.lower) {
    for (std::size_t at = *edge.lower + 1; at < ruler.bands.size(); ++at) {
      if (ruler.bands[at]) return ruler.bands[at]->min;
    }
    return range.max;
  }
  for (std::size_t at = *edge.upper; at-- > 0;) {
    if (ruler.bands[at]) return ruler.bands[at]->max;
  }
  return range.min;
}

Stretch room_of(const Ruler& ruler, const BandEdge& edge) {
  return {
      edge.lower ? ruler.bands[*edge.lower]->min : std::min(outer_stop(ruler, edge), edge.value),
      edge.upper ? ruler.bands[*edge.upper]->max : std::max(outer_stop(ruler, edge), edge.value)};
}

}  // namespace

Ruler ruler_of(const compiler::catalog::Axis& axis) {
  Ruler ruler{.tolerance = axis.tolerance()};
  if (axis.has_range()) ruler.range = Stretch{axis.min(), axis.max()};
  std::optional<Stretch> all = ruler.range;
  for (const compiler::catalog::Band& band : axis.bands) {
    ruler.bands.emplace_back();
    if (!band.has_edges()) continue;
    const Stretch own{band.min(), band.max()};
    ruler.bands.back() = own;
    all = all ? Stretch{std::min(all->min, own.min), std::max(all->max, own.max)} : own;
  }
  ruler.view = all.value_or(Stretch{});
  if (ruler.view.length(0.5) <= 0) {
    ruler.view = {std::min(ruler.view.min, 0.0), std::max(ruler.view.max, 1.0)};
  }
  return ruler;
}

std::vector<BandEdge> edges_of(const Ruler& ruler) {
  std::vector<BandEdge> edges;
  for (std::size_t at = 0; at < ruler.bands.size(); ++at) {
    const std::optional<Stretch>& band = ruler.bands[at];
    if (!band) continue;
    if (at > 0 && ruler.bands[at - 1] &&
        std::abs(edges.back().value - band->min) <= ruler.tolerance) {
      edges.back().upper = at;
    } else {
      edges.push_back({.value = band->min, .upper = at});
    }
    edges.push_back({.value = band->max, .lower = at});
  }
  return edges;
}

std::optional<BandEdge> edge_near(const Ruler& ruler, double value, double reach) {
  std::optional<BandEdge> best;
  std::pair<double, int> best_rank;
  for (const BandEdge& edge : edges_of(ruler)) {
    const double distance = std::abs(edge.value - value);
    if (distance > reach) continue;
    const Stretch room = room_of(ruler, edge);
    const bool can_follow = value < edge.value ? room.min < edge.value : room.max > edge.value;
    const std::pair rank(distance, (can_follow ? 0 : 2) + (edge.is_shared() ? 0 : 1));
    if (!best || rank < best_rank) {
      best = edge;
      best_rank = rank;
    }
  }
  return best;
}

double dragged_to(const Ruler& ruler, const BandEdge& edge, double wanted, double pixel) {
  constexpr double snap_pixels = 8;
  constexpr double step_pixels = 4;
  const Stretch room = room_of(ruler, edge);
  wanted = std::clamp(wanted, room.min, room.max);
  if (!edge.is_shared()) {
    const double stop = outer_stop(ruler, edge);
    const bool leaves_room = edge.lower ? stop > room.min : stop < room.max;
    if (leaves_room && std::abs(wanted - stop) <= snap_pixels * pixel) return stop;
  }
  if (std::abs(wanted - edge.value) <= pixel) return edge.value;
  return round_inside(room, wanted, round_step(step_pixels * pixel)).value_or(edge.value);
}

Ruler with_edge_at(Ruler ruler, const BandEdge& edge, double value) {
  if (edge.lower) ruler.bands[*edge.lower]->max = value;
  if (edge.upper) ruler.bands[*edge.upper]->min = value;
  return ruler;
}

std::optional<double> split_point(Stretch band, double wanted, double grain) {
  if (band.length(0.25) <= 0) return std::nullopt;
  return round_inside(band, wanted, round_step(std::min(grain, band.length(0.25))));
}

std::vector<Flaw> flaws_of(const Ruler& ruler) {
  std::vector<Stretch> bands;
  for (const std::optional<Stretch>& band : ruler.bands) {
    if (band) bands.push_back(*band);
  }
  std::sort(bands.begin(), bands.end(),
            [](Stretch a, Stretch b) { return std::pair(a.min, a.max) < std::pair(b.min, b.max); });

  std::vector<Flaw> flaws;
  const auto add = [&](Flaw::Kind kind, double min, double max) {
    if (max - min > ruler.tolerance) flaws.push_back({kind, {min, max}});
  };
  if (bands.empty()) {
    if (ruler.range) add(Flaw::Kind::uncovered, ruler.range->min, ruler.range->max);
    return flaws;
  }
  const double start = bands.front().min;
  double reached = start;
  for (const Stretch band : bands) {
    add(Flaw::Kind::gap, reached, band.min);
    add(Flaw::Kind::overlap, band.min, std::min(reached, band.max));
    reached = std::max(reached, band.max);
  }
  if (const std::optional<Stretch>& range = ruler.range) {
    add(Flaw::Kind::uncovered, range->min, std::min(start, range->max));
    add(Flaw::Kind::uncovered, std::max(reached, range->min), range->max);
    add(Flaw::Kind::outside, start, std::min(reached, range->min));
    add(Flaw::Kind::outside, std::max(start, range->max), reached);
  }
  return flaws;
}

std::optional<Stretch> margin_of(Stretch band, double baseline, double hysteresis) {
  const double margin = hysteresis * band.length(0.5) * 2;
  if (margin <= 0) return std::nullopt;
  if (baseline < band.min) return Stretch{std::max(band.min - margin, baseline), band.min};
  if (baseline > band.max) return Stretch{band.max, std::min(band.max + margin, baseline)};
  return std::nullopt;
}

double rounded(double value, double grain) {
  const double step = round_step(grain);
  const double count = std::round(value / step);
  return std::isfinite(count * step) ? steps_of(count, step) : value;
}

std::vector<double> ticks_of(Stretch view, double spacing) {
  constexpr int most_ticks = 500;
  std::vector<double> ticks;
  const double step = round_step(spacing);
  const double first = std::ceil(view.min / step);
  if (!std::isfinite(step) || !std::isfinite(first)) return ticks;
  for (int count = 0; count < most_ticks; ++count) {
    const double tick = steps_of(first + count, step);
    if (tick > view.max || (!ticks.empty() && tick <= ticks.back())) break;
    ticks.push_back(tick);
  }
  return ticks;
}

std::vector<std::size_t> label_rows(std::span<const Stretch> labels) {
  std::vector<std::size_t> rows;
  std::vector<std::vector<Stretch>> placed;
  for (const Stretch label : labels) {
    const auto touches = [&](Stretch other) {
      return label.min < other.max && other.min < label.max;
    };
    std::size_t row = 0;
    while (row < placed.size() && std::any_of(placed[row].begin(), placed[row].end(), touches))
      ++row;
    if (row == placed.size()) placed.emplace_back();
    placed[row].push_back(label);
    rows.push_back(row);
  }
  return rows;
}

}  // namespace mien::editor::forms
