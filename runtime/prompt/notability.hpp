#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "runtime/state/state_view.hpp"

namespace mien::detail {

/// A held band that is worth saying.
struct NotableBand {
  static constexpr std::uint64_t always = std::uint64_t{1} << 63U;

  /// One more than the bits of its notability, which sort as the number does since it is not
  /// negative, and `always` in the place of the sign.
  std::uint64_t rank;
  std::uint32_t axis;
  /// Among all of the catalog's bands.
  std::uint32_t band;
};

/// The order of a sentence. Ties go by catalog order.
[[nodiscard]] inline bool more_notable(const NotableBand& a, const NotableBand& b) {
  const std::uint64_t first = a.rank & ~NotableBand::always;
  const std::uint64_t second = b.rank & ~NotableBand::always;
  return first != second ? first > second : a.axis < b.axis;
}

/// Yields a character's candidates in the order in which a prompt takes them: `always` bands and
/// then the others, each most notable first. It keeps a batch of the best at a time, so any number
/// of axes fits on the stack.
class Candidates {
 public:
  /// `expected` is how many will probably be asked for.
  Candidates(const StateView& view, Link target, double rest, std::size_t expected)
      : view_(view), target_(target), rest_(rest) {
    gather({.rank = UINT64_MAX}, std::clamp<std::size_t>(expected, 1, batch_.size()));
  }

  /// Valid until the next call; null after the last.
  [[nodiscard]] const NotableBand* next() {
    if (yielded_ == capacity_) gather(batch_[yielded_ - 1], batch_.size());
    return batch_[yielded_].rank != 0 ? &batch_[yielded_++] : nullptr;
  }

 private:
  /// Fills `capacity` places of the batch with the best that come after `previous`, in order.
  void gather(NotableBand previous, std::size_t capacity);

  const StateView& view_;
  Link target_;
  double rest_;
  std::array<NotableBand, 32> batch_;
  std::size_t capacity_ = 0;
  std::size_t yielded_ = 0;
};

}  // namespace mien::detail
