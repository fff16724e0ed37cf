#include "runtime/prompt/notability.hpp"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>

#include "runtime/state/pairs.hpp"

namespace mien::detail {
namespace {

double notability_of(const blob::Axis& axis, double value, double baseline) {
  // Halves keep the differences finite for any finite range.
  const double scale = std::max(axis.max() - baseline, baseline - axis.min()) <= DBL_MAX ? 1 : 0.5;
  const double home = baseline * scale;
  return std::abs(value * scale - home) /
         std::max(axis.max() * scale - home, home - axis.min() * scale);
}

std::uint64_t rank_of(double notability, blob::Mention mention) {
  static_assert(blob::Mention::notable == blob::Mention{0} &&
                blob::Mention::always == blob::Mention{1});
  return std::bit_cast<std::uint64_t>(notability) + 1 +
         static_cast<std::uint64_t>(mention) * NotableBand::always;
}

/// Near the baseline, and in the band that covers it if there is one.
bool is_at_rest(const StateView& view, ValueKey key, double value, double baseline) {
  const double min = view.axes[key.axis].min() / 2;
  const double max = view.axes[key.axis].max() / 2;
  const double rest = core(view.world).blob_offsets.rest;
  if (std::abs(value / 2 - baseline / 2) > rest * (max - min) + edge_tolerance(min, max))
    return false;
  const Position home = view.bands(key.axis).covering(baseline);
  return home == view.load(key).band || home == no_band;
}

}  // namespace

ValueKey Candidates::key_of(std::uint32_t axis) const {
  return {axis, view_.is_relationship(axis) ? find_pair(view_, axis, target_) : Link()};
}

std::uint64_t Candidates::rank_in_full(const NotableBand& held) const {
  const ValueKey key = key_of(held.axis);
  const Tuning tuning = view_.tuning(held.axis);
  const double value = view_.felt_value(key, tuning);
  const std::uint64_t rank = rank_of(notability_of(view_.axes[held.axis], value, tuning.baseline),
                                     view_.catalog_bands[held.band].mention());
  return rank < NotableBand::always && is_at_rest(view_, key, value, tuning.baseline) ? 0 : rank;
}

inline std::uint32_t Candidates::add_held(std::uint32_t axis) {
  // Local copies, or the compiler would load these again after every write of a candidate.
  const blob::Band* const bands = view_.catalog_bands;
  const blob::Axis* authored = view_.axes.data() + axis;
  const Position* const held = view_.held();
  NotableBand* end = end_;
  const auto room = static_cast<std::size_t>(batch_.data() + batch_size - end);
  const std::size_t stop = std::min(view_.axes.size(), axis + room);
  for (std::size_t index = axis; index < stop; ++index, ++authored) {
    Position position = held[index];
    end->axis = static_cast<std::uint32_t>(index);
    if (authored->kind() >= blob::AxisKind::relationship) [[unlikely]] {  // or trait
      if (authored->kind() == blob::AxisKind::trait) continue;
      position = view_.load(key_of(end->axis)).band;
    }
    if (position == no_band || position == absent_axis) continue;
    end->band = authored->bands().first() + position;
    end += bands[end->band].mention() != blob::Mention::never ? 1 : 0;
  }
  end_ = end;
  return static_cast<std::uint32_t>(stop);
}

inline void Candidates::rank(std::span<NotableBand> added) const {
  if (view_.head().rates || view_.overlay() != nullptr) {
    for (NotableBand& held : added) held.rank = rank_in_full(held);
    return;
  }
  const Time time = core(view_.world).now;
  // The farther end is at least half the range away, so nothing more notable is at rest.
  const std::uint64_t most_at_rest =
      rank_of(2 * core(view_.world).blob_offsets.rest + 0.01, blob::Mention::notable);
  const Origin* const origins = view_.origins();
  const PlainDrift* const drifts = view_.storage.plain_drifts.data();
  for (NotableBand& held : added) {
    const PlainDrift& drift = drifts[held.band];
    if (drift.applies) [[likely]] {
      const double value = drift.at(origins[held.axis], time);
      held.rank = rank_of(std::abs(value - drift.baseline) / drift.reach, drift.mention);
      if (held.rank > most_at_rest) [[likely]]
        continue;
    }
    held.rank = rank_in_full(held);
  }
}

void Candidates::drop_least() {
  NotableBand* least = --end_;
  if (least->rank <= best_dropped_) return;
  for (NotableBand* each = end_; each != batch_.data();) {
    if ((--each)->rank < least->rank) least = each;
  }
  best_dropped_ = least->rank;
  for (; least != end_; ++least) *least = least[1];
}

void Candidates::gather() {
  // In a crowd they are not in the cache, and listing the bands need not wait for them.
  prefetch(view_.origins(), std::min<std::size_t>(view_.axes.size() * sizeof(Origin), 256));
  best_dropped_ = 0;
  end_ = batch_.data();
  for (std::uint32_t axis = 0; axis < view_.axes.size();) {
    NotableBand* first = end_;
    axis = add_held(axis);
    rank({first, end_});
    for (; previous_.rank != 0 && first != end_; ++first) {
      if (first->rank > previous_.rank ||
          (first->rank == previous_.rank && first->axis <= previous_.axis)) {
        first->rank = 0;
      }
    }
    if (end_ == batch_.data() + batch_size) drop_least();
  }
}

}  // namespace mien::detail
