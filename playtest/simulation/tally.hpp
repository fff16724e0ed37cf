#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "playtest/scenario/scenario.hpp"
#include "playtest/simulation/report.hpp"

// The sums that a Report is made from. Times are in microseconds.

namespace mien::playtest::simulation {

struct Spread {
  double sum = 0;
  double count = 0;
  double low = HUGE_VAL;
  double high = -HUGE_VAL;

  void add(const Spread& more) {
    *this = {sum + more.sum, count + more.count, std::min(low, more.low),
             std::max(high, more.high)};
  }
  void add(double value) { add({value, 1, value, value}); }
  [[nodiscard]] double mean() const { return std::clamp(sum / count, low, high); }
};

struct AxisTally {
  /// By band, with an empty name for none.
  std::map<std::string, double> times;
  /// For each moment of the plot: the members' values, and each seed's mean of them.
  std::vector<Spread> values;
  std::vector<Spread> means;
};

struct CharacterTally {
  /// By the catalog's index.
  std::map<std::uint32_t, AxisTally> axes;
  /// With an empty name for none.
  std::map<std::string, double> script_times;
};

struct RelationshipTally {
  Spread values;
  bool is_written = false;
};

using NameSet = std::set<std::string, std::less<>>;
/// By name and detail.
using Counts = std::map<std::pair<std::string, std::string>, std::uint64_t>;

struct Tally {
  std::uint64_t seeds = 0;
  std::map<std::string, CharacterTally> characters;
  /// By axis, and by the places of who and toward whom in related_ids().
  std::map<std::tuple<std::uint32_t, std::size_t, std::size_t>, RelationshipTally> relationships;
  /// What has been reached.
  NameSet bands;
  NameSet scripts;
  NameSet rules;
  NameSet thoughts;
  NameSet lines;
  Counts failed_scripts;
  Counts cancelled_actions;
  Counts notices;
  std::vector<CapacityPeak> capacities;
  std::vector<Failure> failures;
  std::uint64_t failure_count = 0;
  std::uint64_t failed_seeds = 0;

  /// Sums round, so the order matters.
  void add(const Tally& later);
  void add(const CapacityPeak& capacity);
};

/// All of its `advance` steps together.
[[nodiscard]] Time length_of(const Scenario& scenario);
/// When values are read for the plot, for a `point` from 0 to plot_intervals.
[[nodiscard]] Time plot_time(Time length, std::size_t point);
/// The first of the cast, and then the first of the catalog's targets.
[[nodiscard]] std::vector<std::string> related_ids(const Scenario& scenario);

[[nodiscard]] Report report_of(const Tally& tally, const Scenario& scenario);

}  // namespace mien::playtest::simulation
