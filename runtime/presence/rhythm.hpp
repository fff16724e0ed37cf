#pragma once

#include <cstdint>

#include "runtime/presence/curves.hpp"

namespace mien::detail {

/// What a frame covers.
struct FrameSpan {
  /// In game time.
  Time from;
  Time to;
  /// In frame time: how long it is, and when it ends.
  Time length;
  Time clock;
};

/// Blinks or glances. A phase gains 1 in each mean interval, and beat n falls at a phase drawn a
/// little past n. So any frame is one sum and a few draws, however many beats it holds.
class Rhythm {
 public:
  /// What a save holds of it.
  struct State {
    double phase;
    std::uint64_t count;
    /// Needs a count above 0.
    Time last_beat;
    /// As of the last frame: the axis's drift, and the mean interval.
    DriftLine line;
    double interval;
  };

  void start(std::uint64_t stream);
  /// Comes after start(). Needs a phase from 0 to 1e15.
  void go_on_from(const State& state);

  /// `intervals` is the curve of mean seconds, and `mood` is turned to its axis. True after a beat.
  bool run(CurvePoints intervals, const Mood& mood, const FrameSpan& frame);

  [[nodiscard]] const State& state() const { return state_; }

 private:
  [[nodiscard]] double phase_of(std::uint64_t beat) const;
  /// Makes the first beat past the phase the next one.
  void find_next();

  std::uint64_t stream_;
  double next_phase_;
  std::uint64_t next_;
  State state_;
};

}  // namespace mien::detail
