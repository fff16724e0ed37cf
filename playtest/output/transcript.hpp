#pragma once

#include <cstdint>
#include <string>

#include "playtest/stage/records.hpp"

// Records as text for a terminal. No control character from a scenario or a catalog gets through.

namespace mien::playtest {

/// Tells records in order, by the clock, with a heading for each day after the first.
class Transcript {
 public:
  /// `start` is the clock at time 0.
  explicit Transcript(Time start) : start_(start) {}

  /// Whole lines.
  [[nodiscard]] std::string tell(const Record& record);

 private:
  Time start_;
  std::int64_t day_ = 1;
};

/// Whole lines on a record for which fails_test() is true, starting with its file and line.
[[nodiscard]] std::string explain_failure(const Record& record);

}  // namespace mien::playtest
