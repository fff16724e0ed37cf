#pragma once

#include <array>
#include <span>

#include "runtime/conditions/evaluate.hpp"

namespace mien::detail {

/// How far a distance may change before that can matter to those who read it.
struct DistanceRange {
  /// The names at its ends. `to` is nothing for a point that a fact or a parameter holds.
  Link from;
  Link to;
  double least;
  double most;
  /// What it is now, which lies in the range; NaN if that is unknown.
  double meters;
};

/// The ranges of the distances that one character waits on.
class DistanceRanges {
 public:
  static constexpr std::size_t capacity = 4;

  explicit DistanceRanges(std::size_t room) : room_(room) {}

  /// Narrows them so that no move can change the code's result without leaving one. A distance that
  /// is compared with what stands still may go up to that; any other may not change at all. False
  /// if there is no room for one.
  [[nodiscard]] bool add(ConditionCode code, const World& world, const ConditionBindings& bindings);

  [[nodiscard]] std::span<const DistanceRange> all() const { return {ranges_.data(), count_}; }

 private:
  bool narrow(const DistanceRange& range);

  /// Only the first `count_` are set, so that having none costs nothing.
  std::array<DistanceRange, capacity> ranges_;
  std::size_t count_ = 0;
  std::size_t room_;
};

}  // namespace mien::detail
