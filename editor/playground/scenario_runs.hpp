#pragma once

#include <chrono>
#include <cstdint>
#include <future>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "editor/document/snapshot.hpp"
#include "editor/playground/play.hpp"

namespace mien::editor {

struct ScenarioFailure {
  Problem problem;
  Moment moment;
  /// Whom it is about, if that is plain.
  std::string who;
};

struct ScenarioResult {
  enum class Outcome : std::uint8_t {
    passed,
    failed,
    /// It has errors, or its catalog has.
    unplayable,
    /// It is played only when that is asked for.
    too_long
  };

  Outcome outcome = Outcome::passed;
  std::vector<ScenarioFailure> failures;
};

/// Plays a catalog's scenarios on a thread of its own: those that are asked for, and after each
/// edit all that are quick.
class ScenarioRuns {
 public:
  static constexpr std::size_t max_failures = 50;
  /// These two limit a run that was not asked for.
  static constexpr std::chrono::seconds longest_unasked{3};
  static constexpr std::size_t largest_unasked_cast = 200;

  ScenarioRuns() = default;
  ScenarioRuns(const ScenarioRuns&) = delete;
  ScenarioRuns& operator=(const ScenarioRuns&) = delete;
  ~ScenarioRuns();

  /// Takes in results, and starts what is due. Call it in each frame, and soon again while busy.
  void update(const std::shared_ptr<const Snapshot>& snapshot);
  void run(const std::string& file);
  void run_all();

  [[nodiscard]] bool is_busy() const { return !waiting_.empty() || running_.valid(); }
  [[nodiscard]] bool is_waiting(const std::string& file) const { return waiting_.contains(file); }
  /// By file. After an edit, each stays until it has been played again.
  [[nodiscard]] const std::map<std::string, ScenarioResult>& results() const { return results_; }
  /// Null if it has not been played.
  [[nodiscard]] const ScenarioResult* result_of(const std::string& file) const;
  /// Rises when results() changes.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

 private:
  struct Batch;

  void take_results();
  void cancel();

  std::shared_ptr<const Snapshot> snapshot_;
  /// By file: whether it was asked for.
  std::map<std::string, bool> waiting_;
  std::chrono::steady_clock::time_point not_before_;
  std::map<std::string, ScenarioResult> results_;
  std::uint64_t revision_ = 0;
  std::shared_ptr<Batch> batch_;
  std::future<void> running_;
};

}  // namespace mien::editor
