#pragma once

#include <cstddef>
#include <vector>

#include "playtest/scenario/scenario.hpp"
#include "playtest/stage/stage.hpp"

namespace mien::playtest {

/// Plays a scenario on a stage, a step at a time. The scenario must outlive it.
class Player {
 public:
  /// Spawns the cast.
  Player(const Scenario& scenario, RecordSink sink);

  [[nodiscard]] bool finished() const { return next_ == scenario_->steps.size(); }

  /// Plays the next step and settles what follows from it. Not after the last.
  void play_step();

  /// Between steps, it may be looked at and acted on.
  [[nodiscard]] Stage& stage() { return stage_; }

 private:
  void forward(Record record);
  void check_refusals(Status wanted);

  const Scenario* scenario_;
  RecordSink sink_;
  std::size_t next_ = 0;
  /// Of the step or the cast entry that is being played.
  Location location_;
  bool foresees_refusal_ = false;
  std::vector<Status> refusals_;
  Stage stage_;
};

/// Plays all of it.
void play(const Scenario& scenario, RecordSink sink);

/// Whether it fails a test: a failed expectation, or a refusal that its step did not foresee.
[[nodiscard]] bool fails_test(const Record& record);

}  // namespace mien::playtest
