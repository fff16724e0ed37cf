#include "runtime/prompt/notability.hpp"

#include <bit>
#include <cfloat>
#include <cmath>

#include "runtime/state/pairs.hpp"

namespace mien::detail {
namespace {

double notability_of(const blob::Axis& axis, double value, double baseline) {
  const double widest = std::max(axis.max() - baseline, baseline - axis.min());
  if (widest <= DBL_MAX) [[likely]]
    return std::abs(value - baseline) / widest;
  // Halves keep the differences finite for any finite range.
  return std::abs(value / 2 - baseline / 2) /
         std::max(axis.max() / 2 - baseline / 2, baseline / 2 - axis.min() / 2);
}

bool is_near(const blob::Axis& axis, double value, double baseline, double rest) {
  const double min = axis.min() / 2;
  const double max = axis.max() / 2;
  return std::abs(value / 2 - baseline / 2) <= rest * (max - min) + edge_tolerance(min, max);
}

bool is_home(const StateView& view, std::uint32_t axis, Position held, double baseline) {
  const Position home = view.bands(axis).covering(baseline);
  return home == held || home == no_band;
}

/// Keeps the best in order. An empty place has rank 0, and the last is pushed out.
void insert_by_rank(NotableBand* first, NotableBand* last, NotableBand candidate) {
  NotableBand* place = last;
  for (; place != first && candidate.rank > place[-1].rank; --place) *place = place[-1];
  *place = candidate;
}

}  // namespace

void Candidates::gather(NotableBand previous, std::size_t capacity) {
  const StateView& view = view_;
  // Local copies, or the compiler would load these again after every write of a candidate.
  const Time time = core(view.world).now;
  const blob::Band* const bands = view.catalog_bands;
  const bool has_authored_rates = view.has_authored_rates();
  const bool has_thoughts = view.overlay() != nullptr;
  // A quick first test: the farther end is at least half the range away.
  const double most_notable_at_rest = 2 * rest_ + 0.01;
  NotableBand* const first = batch_.data();
  NotableBand* const last = first + capacity - 1;
  for (NotableBand* place = first; place <= last; ++place) place->rank = 0;
  capacity_ = capacity;
  yielded_ = 0;

  const Position* const held = view.held();
  const Origin* const origins = view.origins();
  const blob::Axis* const axes = view.axes.data();
  for (std::size_t index = 0, count = view.axes.size(); index < count; ++index) {
    const auto axis = static_cast<std::uint32_t>(index);
    const blob::Axis& authored = axes[index];
    Position position = held[index];
    const Origin* origin = &origins[index];
    Link pair;
    if (authored.kind() >= blob::AxisKind::relationship) [[unlikely]] {  // or trait
      if (authored.kind() == blob::AxisKind::trait) continue;
      pair = find_pair(view, axis, target_);
      if (pair) {
        position = view.storage.pairs[pair].band;
        origin = &view.storage.pairs[pair].origin;
      }
    }
    if (position == no_band || position == absent_axis) continue;
    const std::uint32_t band_index = authored.bands().first() + position;
    const blob::Band& band = bands[band_index];
    if (band.mention() == blob::Mention::never) continue;

    const Tuning tuning =
        authored.effects().count() == 0 ? Tuning{authored.baseline()} : view.tuning(axis);
    const double rate = has_authored_rates ? authored.rate() : view.rate(authored, axis);
    const double value = has_thoughts
                             ? view.read(&Course::felt, {axis, pair}, {*origin, position}, tuning)
                             : drift_line_of(authored, *origin, tuning, rate, band.pace()).at(time);
    const double notability = notability_of(authored, value, tuning.baseline);
    const bool always = band.mention() == blob::Mention::always;
    const std::uint64_t rank =
        std::bit_cast<std::uint64_t>(notability) + (always ? NotableBand::always + 1 : 1);
    if (rank <= last->rank) continue;

    if (rank > previous.rank || (rank == previous.rank && axis <= previous.axis)) continue;
    if (notability <= most_notable_at_rest && !always &&
        is_near(authored, value, tuning.baseline, rest_) &&
        is_home(view, axis, position, tuning.baseline)) {
      continue;
    }
    insert_by_rank(first, last, {rank, axis, band_index});
  }
}

}  // namespace mien::detail
