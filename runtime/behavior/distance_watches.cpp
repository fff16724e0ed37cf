#include "runtime/behavior/distance_watches.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace mien::detail {
namespace {

constexpr double endless_slack = std::numeric_limits<double>::max();

/// It is a little less than that part, for the rounding of the distance and of each step.
double share_of_slack(const DistanceRange& range, double part) {
  if (is_nan(range.meters)) return endless_slack;
  const double slack = std::min(range.meters - range.least, range.most - range.meters);
  return std::max(slack * (part - 1e-12) - range.meters * 1e-12, 0.0);
}

}  // namespace

void DistanceWatches::plan(Planner& planner, std::uint32_t characters, std::uint64_t names,
                           std::uint32_t each) {
  if (each == 0) return;
  each_ = each;
  planner.place(watches_, planner.number(std::uint64_t{characters} * each * 2) / 2);
  planner.place(travelers_, names);
}

bool DistanceWatches::replace(std::uint32_t character,
                              std::span<const DistanceRange> ranges) const {
  bool is_new = false;
  for (std::uint32_t number = 0; number < each_; ++number) {
    const std::uint32_t place = character * each_ + number;
    if (number >= ranges.size()) {
      stop(place);
      continue;
    }
    const Watch& watch = watches_[place];
    const DistanceRange& range = ranges[number];
    if (range.to && watch.ends[0].name == range.from && watch.ends[1].name == range.to &&
        watch.least == range.least && watch.most == range.most) {
      continue;
    }
    is_new = true;
    stop(place);
    start(place, range);
  }
  return is_new;
}

void DistanceWatches::start(std::uint32_t place, const DistanceRange& range, Link mover) const {
  Watch& watch = watches_[place];
  // No distance is in the range of one that was unknown.
  watch.least = is_nan(range.meters) ? endless_slack : range.least;
  watch.most = is_nan(range.meters) ? 0 : range.most;
  const double first_part = !mover ? 0.5 : mover == range.from ? 0.875 : 0.125;
  for (std::uint32_t side = 0; side < 2; ++side) {
    const Link name = side == 0 ? range.from : range.to;
    if (!name) continue;
    Traveler& traveler = travelers_[name.index()];
    if (!traveler.first) traveler.meters = 0;
    const double share = share_of_slack(range, side == 0 ? first_part : 1 - first_part);
    watch.ends[side] = {.limit = traveler.meters + share, .name = name};
    heap_of(name).insert(Link(2 * place + side));
    note_first(name);
  }
}

void DistanceWatches::stop(std::uint32_t place) const {
  for (std::uint32_t side = 0; side < 2; ++side) {
    const Link name = std::exchange(watches_[place].ends[side].name, Link());
    if (!name) continue;
    heap_of(name).erase(Link(2 * place + side));
    note_first(name);
  }
}

void DistanceWatches::note_first(Link name) const {
  Traveler& traveler = travelers_[name.index()];
  if (traveler.first) traveler.limit = Order{watches_.data()}.end(traveler.first).limit;
}

Link DistanceWatches::take_out_of_range(const Situation& places, Link name) const {
  const Traveler& traveler = travelers_[name.index()];
  while (traveler.first && traveler.limit < traveler.meters) {
    const std::uint32_t place = traveler.first.index() / 2;
    const Watch& watch = watches_[place];
    DistanceRange range{watch.ends[0].name, watch.ends[1].name, watch.least, watch.most,
                        unknown_number};
    const std::optional<Point> here = places.position(range.from);
    const std::optional<Point> there = places.position(range.to);
    if (here && there && is_finite(traveler.meters)) range.meters = distance_between(*here, *there);
    stop(place);
    if (is_nan(range.meters) || range.meters < range.least || range.meters > range.most)
      return Link(place / each_);
    start(place, range, name);
  }
  return {};
}

}  // namespace mien::detail
