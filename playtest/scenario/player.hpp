#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "playtest/scenario/scenario.hpp"
#include "playtest/scenario/watch.hpp"
#include "playtest/stage/stage.hpp"

namespace mien::playtest {

struct PlayOptions {
  /// Replaces the scenario's own.
  std::optional<std::uint64_t> seed;
  /// Is given the calls that each step has made and the runtime has accepted, those of `sometimes`
  /// too, with an Advance for the time between them. To perform each batch and then settle gives
  /// the same world.
  std::function<void(std::span<const Call>)> on_calls;
  /// Its `before_round` is not used.
  WorldHooks hooks;
  /// It records the play.
  std::optional<Journal> journal;
};

/// Plays a scenario on a stage, a step at a time. The scenario must outlive it. Where the playing
/// is stopped changes nothing.
class Player {
 public:
  /// Spawns the cast.
  Player(const Scenario& scenario, RecordSink sink, PlayOptions options = {});

  [[nodiscard]] bool finished() const { return next_ == scenario_->steps.size(); }
  /// The place in `steps` of the one that is being played, or else of the next.
  [[nodiscard]] std::size_t step() const { return next_; }
  /// Whether that one lets time pass. Not after the last.
  [[nodiscard]] bool is_at_advance() const;
  /// All the time that has passed, whatever loads have done to the clock.
  [[nodiscard]] Time played() const { return played_; }

  /// Plays the next step and settles what follows from it. An `advance` stops after `most`, and
  /// goes on in the next call. Not after the last.
  void play_step(Time most = Time::max());
  /// Plays all steps before this one, and stops there.
  void play_to_step(std::size_t step);
  /// Plays all steps before `step`, and on until the world's time is `time`. Steps that come after
  /// that instant's `advance` are left.
  void play_to_time(Time time, std::size_t step = 0);

  /// The cast member whom a record that fails_test() is about, while the sink is being given it.
  /// Empty for none.
  [[nodiscard]] std::string blamed(const Record& record) const;

  /// Between steps, it may be looked at and acted on.
  [[nodiscard]] Stage& stage() { return stage_; }

 private:
  /// When one of `sometimes` is next due, in time played.
  struct Moment {
    std::uint64_t stream = 0;
    std::uint64_t count = 0;
    Time due{};
  };

  void enter(const Step& step);
  void play_instant_step(const Step& step);
  void play_advance(const Step& step, const call::Advance& advance, Time most);
  void pass_time(const Step& step, Time length, Time frame);
  void play_occasions(const Step& step);
  void draw_moment(std::size_t occasion);
  void fail_invariants(const Step& step, const std::vector<Sighting>& sightings);
  void attach_hooks();
  void forward(Record record);
  void check_refusals(Status wanted);

  const Scenario* scenario_;
  RecordSink sink_;
  PlayOptions options_;
  std::size_t next_ = 0;
  Time played_{};
  /// What remains of an `advance` that has begun.
  std::optional<Time> left_;
  std::vector<Moment> moments_;
  Watcher watcher_;
  /// An invariant fails once in a step for each subject.
  std::set<std::pair<std::size_t, std::string>> failed_;
  std::string blamed_;
  /// Of the step or the cast entry that is being played.
  Location location_;
  bool foresees_refusal_ = false;
  std::vector<Status> refusals_;
  Stage stage_;
};

/// Plays all of it.
void play(const Scenario& scenario, RecordSink sink, PlayOptions options = {});

/// Whether it fails a test: a failed expectation, or a refusal that its step did not foresee.
[[nodiscard]] bool fails_test(const Record& record);

/// "day 2, 07:30". `start` is the clock at time 0.
[[nodiscard]] std::string spell_moment(Time time, Time start);

}  // namespace mien::playtest
