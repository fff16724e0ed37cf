#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

#include "editor/playground/play.hpp"

namespace mien::editor {

using Deadline = std::chrono::steady_clock::time_point;

/// Shows a play at any moment. One run goes ahead to the end and tells what happens, and another is
/// brought to the moment that is wanted. Both work a little at a time, so a window never waits.
class WatchedPlay {
 public:
  /// Is called after each piece of the run that goes ahead. `went_back` follows a load that has set
  /// the clock back.
  using Observer = std::function<void(const playtest::Stage&, bool went_back)>;

  WatchedPlay(PlayMaker make, playtest::RecordSink sink, Observer observer, Moment wanted);

  /// The default moment is the end, which is followed as it moves.
  void go_to(Moment moment);
  /// True if more is left to do.
  bool work(Deadline deadline);
  /// Plays the shown run on by one piece, at once. False if there is none before `until`.
  bool play_on(Time until);

  /// While another run is on its way to an earlier moment, this one stays as it was.
  [[nodiscard]] const std::shared_ptr<Play>& shown() const { return shown_; }
  [[nodiscard]] const Moment& wanted() const { return wanted_; }
  [[nodiscard]] bool is_seeking() const { return seeker_ && !is_there_; }
  [[nodiscard]] Time end() const { return ahead_->time(); }

 private:
  /// Both give true if more is left to do.
  bool run_ahead(Deadline deadline);
  bool seek(Deadline deadline);
  /// The position of the last load that leads to the wanted moment, or 0.
  [[nodiscard]] std::size_t last_load() const;

  PlayMaker make_;
  Observer observer_;
  std::shared_ptr<Play> ahead_;
  /// Null while the end is wanted.
  std::shared_ptr<Play> seeker_;
  std::shared_ptr<Play> shown_;
  Moment wanted_;
  bool is_there_ = false;
  /// Just after each load that has set the clock back.
  std::vector<Moment> loads_;
};

}  // namespace mien::editor
