#pragma once

#include <array>
#include <cstdint>
#include <span>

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
///
/// Which bands are held, and which is best, cannot be predicted in a crowd. So the batch is not
/// sorted, and the loops are written to compile without a branch on either.
class Candidates {
 public:
  Candidates(const StateView& view, Link target) : view_(view), target_(target) { gather(); }

  /// Its rank is 0 after the last.
  [[nodiscard]] NotableBand next() {
    for (;; gather()) {
      NotableBand* best = batch_.data();
      std::uint64_t best_rank = 0;
      for (NotableBand* each = best; each != end_; ++each) {
        const std::uint64_t rank = each->rank;
        best = rank > best_rank ? each : best;
        best_rank = rank > best_rank ? rank : best_rank;
      }
      if (best_rank != 0) {
        best->rank = 0;
        return previous_ = {best_rank, best->axis, best->band};
      }
      if (best_dropped_ == 0) return {};
    }
  }

 private:
  static constexpr std::size_t batch_size = 64;

  /// Fills the batch with the best that come after `previous_`.
  void gather();
  /// Adds the held bands that have words, from `axis` on, until the batch is full. Returns the axis
  /// at which to go on.
  std::uint32_t add_held(std::uint32_t axis);
  void rank(std::span<NotableBand> added) const;
  /// With traits, thoughts and rates. It is 0 for a band at rest.
  [[nodiscard]] std::uint64_t rank_in_full(const NotableBand& held) const;
  [[nodiscard]] ValueKey key_of(std::uint32_t axis) const;
  /// Of equals, the last in catalog order goes.
  void drop_least();

  const StateView& view_;
  Link target_;
  /// The last that was yielded.
  NotableBand previous_{};
  /// The highest rank for which the batch had no room.
  std::uint64_t best_dropped_ = 0;
  NotableBand* end_ = nullptr;
  /// In catalog order. One that is at rest, or has been yielded, has rank 0.
  std::array<NotableBand, batch_size> batch_;
};

}  // namespace mien::detail
