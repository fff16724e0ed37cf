#pragma once

#include <algorithm>
#include <cmath>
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

/// Rounding on a steep curve can undershoot its least point.
[[nodiscard]] inline double interval_at(CurvePoints intervals, double value) {
  return std::max(curve_at(intervals, value), min_interval);
}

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

  /// `stream` gives its random draws, and is the same in each call.
  void start(std::uint64_t stream);
  /// Needs a phase from 0 to 1e15.
  void go_on_from(std::uint64_t stream, const State& state);

  /// `intervals` is the curve of mean seconds, and `mood` is turned to its axis. True if a beat has
  /// passed, in which case count_beats() must follow.
  [[nodiscard]] bool run(CurvePoints intervals, const Mood& mood, const FrameSpan& frame) {
    const double interval = interval_at(intervals, mood.value());
    const bool is_steady = frame.length <= short_frame &&
                           std::abs(interval - state_.interval) <= steady_change * interval;
    const double rate =
        is_steady ? 2 / (interval + state_.interval) : rate_in(intervals, mood, frame);
    state_.phase +=
        static_cast<double>(frame.length.count()) * rate * (1 / microseconds_per_second);
    state_.interval = interval;
    state_.line = mood.line();
    return !(state_.phase < next_phase_);
  }
  void count_beats(std::uint64_t stream, const FrameSpan& frame);

  [[nodiscard]] const State& state() const { return state_; }

 private:
  /// In so short a frame with so small a change, the mean of the two ends' intervals is as good as
  /// the integral, and far quicker.
  static constexpr Time short_frame = std::chrono::milliseconds(100);
  static constexpr double steady_change = 0.002;
  static constexpr double microseconds_per_second = 1e6;

  /// Beats a second, on average.
  [[nodiscard]] double rate_in(CurvePoints intervals, const Mood& mood,
                               const FrameSpan& frame) const;
  /// Makes the first beat past the phase the next one, and returns its number.
  std::uint64_t find_next(std::uint64_t stream);

  /// Its whole part is the number of the next beat.
  double next_phase_;
  State state_;
};

}  // namespace mien::detail
