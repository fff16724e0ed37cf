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
  void start(std::uint64_t stream);

  /// `intervals` is the curve of mean seconds, and `mood` is turned to its axis. True after a beat.
  bool run(CurvePoints intervals, const Mood& mood, const FrameSpan& frame);

  [[nodiscard]] std::uint64_t count() const { return count_; }
  /// Needs a count above 0.
  [[nodiscard]] Time last_beat() const { return last_beat_; }

 private:
  [[nodiscard]] double phase_of(std::uint64_t beat) const;
  /// Makes the first beat past the phase the next one.
  void find_next();

  std::uint64_t stream_;
  double phase_;
  double next_phase_;
  std::uint64_t next_;
  std::uint64_t count_;
  Time last_beat_;
  /// As of the last frame: the axis's course, and the mean interval.
  Course course_;
  double interval_;
};

}  // namespace mien::detail
