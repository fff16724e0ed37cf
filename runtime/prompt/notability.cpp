#include "runtime/prompt/notability.hpp"

#include <bit>
#include <cfloat>
#include <cmath>

#include "runtime/state/pairs.hpp"

namespace mien::detail {
namespace {

double notability_of(const blob::Axis& axis, double value, double baseline) {
  const double farthest = std::max(axis.max() - baseline, baseline - axis.min());
  if (farthest <= DBL_MAX) [[likely]]
    return std::abs(value - baseline) / farthest;
  // Halves keep the differences finite for any finite range.
  return std::abs(value / 2 - baseline / 2) /
         std::max(axis.max() / 2 - baseline / 2, baseline / 2 - axis.min() / 2);
}

bool is_near(const blob::Axis& axis, double value, double baseline, double rest) {
  const double min = axis.min() / 2;
  const double max = axis.max() / 2;
  return std::abs(value / 2 - baseline / 2) <= rest * (max - min) + edge_tolerance(min, max);
}

bool is_home(const Mind& mind, std::uint32_t axis, Position held, double baseline) {
  const Position home = mind.bands(axis).covering(baseline);
  return home == held || home == no_band;
}

}  // namespace

void Candidates::gather(Candidate previous) {
  size_ = yielded_ = 0;
  const Mind& mind = mind_;
  const Time time = core(mind.world).now;
  const Position* const held = mind.held();
  const Origin* const origins = mind.origins();
  // A quick first test: the farther end is at least half the range away.
  const double most_notable_at_rest = 2 * rest_ + 0.01;
  std::uint64_t rank_to_beat = 0;

  std::uint32_t next_axis = 0;
  for (const blob::Axis& authored : mind.axes) {
    const std::uint32_t axis = next_axis++;
    Position position = held[axis];
    const Origin* origin = &origins[axis];
    if (authored.kind() >= blob::AxisKind::relationship) [[unlikely]] {  // or trait
      if (authored.kind() == blob::AxisKind::trait) continue;
      if (const Link pair = find_pair(mind, axis, target_)) {
        position = mind.storage.pairs[pair].band;
        origin = &mind.storage.pairs[pair].origin;
      }
    }
    if (position == no_band || position == absent_axis) continue;
    const std::uint32_t band_index = authored.bands().first() + position;
    const blob::Band& band = mind.catalog_bands[band_index];
    if (band.mention() == blob::Mention::never) continue;

    const Tuning tuning = mind.tuning(authored);
    const double speed = mind.rate(authored, axis) * tuning.rate_scale * band.pace();
    const double value = course_of(authored, *origin, tuning.baseline, speed).at(time);
    const double notability = notability_of(authored, value, tuning.baseline);
    const bool always = band.mention() == blob::Mention::always;
    const std::uint64_t rank =
        std::bit_cast<std::uint64_t>(notability) + (always ? Candidate::always + 1 : 1);
    if (rank <= rank_to_beat) continue;

    if (rank > previous.rank || (rank == previous.rank && axis <= previous.axis)) continue;
    if (notability <= most_notable_at_rest && !always &&
        is_near(authored, value, tuning.baseline, rest_) &&
        is_home(mind, axis, position, tuning.baseline)) {
      continue;
    }
    rank_to_beat = insert({rank, axis, band_index});
  }
}

inline std::uint64_t Candidates::insert(Candidate candidate) {
  size_ = std::min(size_ + 1, capacity_);
  Candidate* place = &batch_[size_ - 1];
  for (; place != batch_.data() && candidate.rank > place[-1].rank; --place) *place = place[-1];
  *place = candidate;
  return size_ == capacity_ ? batch_[size_ - 1].rank : 0;
}

}  // namespace mien::detail
