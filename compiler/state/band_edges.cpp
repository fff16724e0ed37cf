
#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/edit/node_edits.hpp"
#include "compiler/state/axes.hpp"

namespace mien::compiler::catalog {
namespace {

const yaml::Node& min_node(const Read<Range>& range) {
  return *range.value.min.node;
}

const yaml::Node& max_node(const Read<Range>& range) {
  return *range.value.max.node;
}

/// The band's own text, with the path of its range.
Place edges_place(const Band& band) {
  Place place = yaml::place(*band.node);
  place.path += ".range";
  return place;
}

/// The edit that gives an edge the text of another number. There is none for a range that comes
/// from an anchor, since other bands use it too.
std::vector<Edit> moving(const Band& band, const yaml::Node& edge, const yaml::Node& to) {
  if (band.range.node->alias_of != nullptr || band.range.node->parent != band.node) return {};
  return {{edge.span, std::string(to.text)}};
}

/// False if the band can hold no value.
bool check_width(const Axis& axis, std::size_t at, Report& report) {
  const Band& band = axis.bands[at];
  if (!has_both_ends(band.range)) return false;
  const yaml::Node& min = min_node(band.range);
  const yaml::Node& max = max_node(band.range);
  if (!band.has_edges()) {
    std::vector<Edit> edits = moving(band, min, max);
    if (!edits.empty()) edits.push_back({max.span, std::string(min.text)});
    report
        .add(Code::band_inverted, edges_place(band),
             fmt::format("{} ends at {}, below its start at {}", title(band), max.text, min.text))
        .fix("write the lower edge first", edits);
    return false;
  }

  const bool above = axis.edge.value == Edge::above;
  const bool edge_is_taken =
      above ? at + 1 < axis.bands.size() && share_edge(band, axis.bands[at + 1], axis)
            : at > 0 && share_edge(axis.bands[at - 1], band, axis);
  if (band.max() - band.min() > axis.tolerance() || !edge_is_taken || !axis.edge.valid) return true;
  report
      .add(Code::band_inverted, edges_place(band),
           fmt::format("{} can hold no value, since {} belongs to the band {} it", title(band),
                       min.text, above ? "above" : "below"))
      .fix(above ? "widen it; only the last band may be a point, or the first with `edge: below`"
                 : "widen it; with `edge: below`, only the first band may be a point");
  return false;
}

std::vector<Edit> sorting_edits(const Axis& axis) {
  const std::vector<Band>& bands = axis.bands;
  const auto has_edges = [](const Band& band) { return band.has_edges(); };
  if (!std::all_of(bands.begin(), bands.end(), has_edges)) return {};
  std::vector<std::size_t> order(bands.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return std::pair(bands[a].min(), bands[a].max()) < std::pair(bands[b].min(), bands[b].max());
  });
  return edit::reordering_edits(*axis.bands_node, order);
}

/// True if the bands ascend.
bool check_band_order(const Axis& axis, Report& report) {
  bool ascends = true;
  const Band* previous = nullptr;
  for (const Band& band : axis.bands) {
    if (!band.has_edges()) continue;
    if (previous != nullptr && previous->min() - band.min() > axis.tolerance()) {
      // One sort mends the whole list, so only its first fault carries the edits.
      report
          .add(Code::band_order, edges_place(band),
               fmt::format("{} starts at {}, below {} before it", title(band),
                           min_node(band.range).text, title(*previous)))
          .remark(min_node(previous->range).span, "the band before it starts here")
          .fix("sort the bands from the lowest up",
               ascends ? sorting_edits(axis) : std::vector<Edit>{});
      ascends = false;
    }
    previous = &band;
  }
  return ascends;
}

void check_meeting(const Band& lower, const Band& upper, const Axis& axis, Report& report) {
  if (!lower.has_edges() || !upper.has_edges() || share_edge(lower, upper, axis)) return;
  const yaml::Node& end = max_node(lower.range);
  const yaml::Node& start = min_node(upper.range);
  const bool is_gap = upper.min() > lower.max();
  Report::Details details =
      report.add(is_gap ? Code::band_gap : Code::band_overlap, edges_place(upper),
                 fmt::format("{} starts at {}, which {} {}, ending at {}", title(upper), start.text,
                             is_gap ? "leaves a gap after" : "overlaps", title(lower), end.text));
  details.remark(end.span, "the band before it ends here");
  if (lower.max() < upper.max()) {
    details.fix(fmt::format("start this band at {}", end.text), moving(upper, start, end));
  } else if (lower.min() < upper.min()) {
    details.fix(fmt::format("end the band before it at {}", start.text), moving(lower, end, start));
  } else {
    details.fix("give each band a stretch of its own");
  }
}

void check_within_range(const Band& band, const Axis& axis, Report& report) {
  const bool starts_below = axis.min() - band.min() > axis.tolerance();
  const bool ends_above = band.max() - axis.max() > axis.tolerance();
  if (!starts_below && !ends_above) return;

  std::vector<Edit> edits;
  if (band.min() < axis.max() && band.max() > axis.min()) {
    if (starts_below) edits = moving(band, min_node(band.range), min_node(axis.range));
    if (ends_above) {
      const std::vector<Edit> upper = moving(band, max_node(band.range), max_node(axis.range));
      edits.insert(edits.end(), upper.begin(), upper.end());
    }
  }
  report
      .add(Code::band_outside_range, edges_place(band),
           fmt::format("{} reaches outside its axis's range of {} to {}", title(band),
                       min_node(axis.range).text, max_node(axis.range).text))
      .remark(axis.range.node->span, "the axis's range is here")
      .fix("keep the band within the range", edits);
}

void check_coverage(const Axis& axis, Report& report) {
  const auto by_min = [](const Band& a, const Band& b) { return a.min() < b.min(); };
  const auto by_max = [](const Band& a, const Band& b) { return a.max() < b.max(); };
  const Band& lowest = *std::min_element(axis.bands.begin(), axis.bands.end(), by_min);
  const Band& highest = *std::max_element(axis.bands.rbegin(), axis.bands.rend(), by_max);

  if (lowest.min() - axis.min() > axis.tolerance()) {
    const yaml::Node& start = min_node(lowest.range);
    const yaml::Node& wanted = min_node(axis.range);
    report
        .add(Code::bands_uncovered, edges_place(lowest),
             fmt::format("no band of {} covers {} to {}", cite(axis.name.value), wanted.text,
                         start.text))
        .fix(fmt::format("start this band at {}", wanted.text), moving(lowest, start, wanted));
  }
  if (axis.max() - highest.max() > axis.tolerance()) {
    const yaml::Node& end = max_node(highest.range);
    const yaml::Node& wanted = max_node(axis.range);
    report
        .add(Code::bands_uncovered, edges_place(highest),
             fmt::format("no band of {} covers {} to {}", cite(axis.name.value), end.text,
                         wanted.text))
        .fix(fmt::format("end this band at {}", wanted.text), moving(highest, end, wanted));
  }
}

}  // namespace

std::string title(const Band& band) {
  return band.id.value.empty() ? "a band" : "the band " + cite(band.id.value);
}

void check_band_edges(const Axis& axis, Report& report) {
  const std::vector<Band>& bands = axis.bands;
  if (bands.empty()) return;

  bool all_hold_values = bands.size() == axis.bands_node->items.size();
  for (std::size_t at = 0; at < bands.size(); ++at) {
    all_hold_values = check_width(axis, at, report) && all_hold_values;
  }
  if (check_band_order(axis, report)) {
    for (std::size_t at = 1; at < bands.size(); ++at) {
      check_meeting(bands[at - 1], bands[at], axis, report);
    }
  }

  if (!axis.has_range()) return;
  for (const Band& band : bands) {
    if (band.has_edges()) check_within_range(band, axis, report);
  }
  if (all_hold_values) check_coverage(axis, report);
}

}  // namespace mien::compiler::catalog
