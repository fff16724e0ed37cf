#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "mien/diagnostic.hpp"
#include "mien/world.hpp"

// What many plays of one scenario came to. It is plain data, in the order and with the names of the
// scenario's own catalog, and its size does not depend on the number of seeds.

namespace mien::playtest::simulation {

/// Values are read at this many even intervals of the time played, and at its start.
inline constexpr std::size_t plot_intervals = 240;
inline constexpr std::size_t max_listed_failures = 500;
inline constexpr std::size_t max_failures_of_a_seed = 10;
/// Relationships are listed for the first so many of the cast.
inline constexpr std::size_t max_related = 24;

/// An axis at one moment, over the members of one character.
struct PlotPoint {
  /// In time played.
  Time time{};
  double mean = 0;
  /// The lowest and the highest that any one seed's mean was.
  double low = 0;
  double high = 0;
  /// The same of any one member.
  double least = 0;
  double most = 0;
};

struct BandShare {
  /// Empty for values that no band covers, which are listed only if there were any.
  std::string name;
  double min = 0;
  double max = 0;
  /// Of the time lived, from 0 to 1. It is exact, and not read from the plot.
  double share = 0;
};

/// A relationship counts once for each target toward whom it was written or crossed.
struct AxisReport {
  std::string name;
  bool is_relationship = false;
  double min = 0;
  double max = 0;
  std::vector<BandShare> bands;
  /// Without the moments at which nobody had a value.
  std::vector<PlotPoint> plot;
};

struct ScriptShare {
  /// Empty for the time in which none ran.
  std::string name;
  double share = 0;
};

struct CharacterReport {
  /// Empty for those who were spawned as none.
  std::string name;
  std::size_t members = 0;
  std::vector<AxisReport> axes;
  /// Those that took any time, the longest first. Empty if no script did.
  std::vector<ScriptShare> scripts;
};

/// Where one axis ended, as a mean over the seeds.
struct RelationshipTable {
  std::string axis;
  double min = 0;
  double max = 0;
  std::vector<std::string> who;
  std::vector<std::string> toward;
  /// By `who` and then `toward`. NaN where no seed ended with that value written.
  std::vector<std::vector<double>> means;
};

struct Unreached {
  /// As `mood.happy`.
  std::vector<std::string> bands;
  std::vector<std::string> scripts;
  std::vector<std::string> rules;
  std::vector<std::string> thoughts;
  std::vector<std::string> lines;
};

/// How often something happened, in all seeds together.
struct Count {
  std::string name;
  /// A script's reason or a notice's message.
  std::string detail;
  std::uint64_t times = 0;
};

struct CapacityPeak {
  std::string name;
  std::uint32_t peak = 0;
  std::uint32_t limit = 0;
};

/// To see it again, give a Player this seed, and call play_to_time(time, step).
struct Failure {
  std::uint64_t seed = 0;
  Time time{};
  std::size_t step = 0;
  /// Empty for nobody.
  std::string who;
  Location location;
  /// The condition, or what was checked or refused.
  std::string check;
  /// What was found instead, with the values.
  std::string found;
};

struct Report {
  /// Seeds 1 to this were played. It is fewer than were asked for after a cancellation.
  std::uint64_t seeds = 0;
  /// The clock at time 0, and how long each play is.
  Time start{};
  Time length{};
  std::vector<CharacterReport> characters;
  std::vector<RelationshipTable> relationships;
  Unreached unreached;
  /// Each has the most frequent first.
  std::vector<Count> failed_scripts;
  std::vector<Count> cancelled_actions;
  std::vector<Count> notices;
  std::vector<CapacityPeak> capacities;
  /// The first ones, by seed and then in order.
  std::vector<Failure> failures;
  std::uint64_t failure_count = 0;
  std::uint64_t failed_seeds = 0;
};

}  // namespace mien::playtest::simulation
