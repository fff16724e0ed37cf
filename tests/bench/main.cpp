#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "tests/bench/goal.hpp"

namespace mien::bench {
namespace {

struct Comparison {
  std::string work;
  std::string baseline;
  double max_ratio;
};

std::vector<Comparison>& comparisons() {
  static std::vector<Comparison> all;
  return all;
}

std::map<std::string, double>& limits_in_ms() {
  static std::map<std::string, double> all;
  return all;
}

/// Prints a row for each benchmark's quickest repetition, and keeps it. The work is the same each
/// time, so the others were only disturbed more.
class QuickestReporter : public benchmark::ConsoleReporter {
 public:
  QuickestReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    if (runs.empty() || runs[0].run_type != Run::RT_Iteration) return;
    const Run& run = *std::ranges::min_element(runs, {}, &Run::GetAdjustedRealTime);
    const double per_second = benchmark::GetTimeUnitMultiplier(run.time_unit);
    const bool is_timed_by_itself = run.run_name.time_type == "manual_time";
    seconds[run.run_name.function_name] =
        (is_timed_by_itself ? run.GetAdjustedRealTime() : run.GetAdjustedCPUTime()) / per_second;
    wall_seconds[run.run_name.function_name] = run.GetAdjustedRealTime() / per_second;
    ConsoleReporter::ReportRuns({run});
  }

  std::map<std::string, double> seconds;
  std::map<std::string, double> wall_seconds;
};

void print_comparisons(const std::map<std::string, double>& seconds) {
  fmt::print("\n{:<28} {:<28} {:>9} {:>9}\n", "work", "baseline", "ratio", "goal");
  for (const auto& [work, baseline, max_ratio] : comparisons()) {
    if (!seconds.contains(work) || !seconds.contains(baseline)) continue;
    const double ratio = seconds.at(work) / seconds.at(baseline);
    fmt::print("{:<28} {:<28} {:>9.3g}", work, baseline, ratio);
    if (std::isfinite(max_ratio)) {
      fmt::print(" {:>9.3g}  {}", max_ratio, ratio <= max_ratio ? "met" : "MISSED");
    }
    fmt::print("\n");
  }
}

void print_limits(const std::map<std::string, double>& wall_seconds) {
  fmt::print("\n{:<57} {:>9} {:>9}\n", "work", "ms", "goal");
  for (const auto& [work, limit] : limits_in_ms()) {
    if (!wall_seconds.contains(work)) continue;
    const double taken = wall_seconds.at(work) * 1000;
    fmt::print("{:<57} {:>9.3g} {:>9.3g}  {}\n", work, taken, limit,
               taken <= limit ? "met" : "MISSED");
  }
}

}  // namespace

Goal::Goal(const char* work, std::chrono::duration<double, std::milli> limit) {
  limits_in_ms()[work] = limit.count();
}

Goal::Goal(const char* work, const char* baseline, double max_ratio) {
  comparisons().push_back({work, baseline, max_ratio});
}

}  // namespace mien::bench

int main(int argc, char** argv) {
  // Repetitions are interleaved, so that a busy moment does not fall on one side of a ratio.
  std::string repeat = "--benchmark_repetitions=7";
  std::string interleave = "--benchmark_enable_random_interleaving=true";
  std::vector<char*> arguments(argv, argv + argc);
  arguments.insert(arguments.begin() + 1, {repeat.data(), interleave.data()});
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  mien::bench::QuickestReporter reporter;
  if (benchmark::RunSpecifiedBenchmarks(&reporter) == 0) return 2;
  mien::bench::print_comparisons(reporter.seconds);
  mien::bench::print_limits(reporter.wall_seconds);
}
