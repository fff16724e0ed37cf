#include "runtime/prompt/notability.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/state/pairs.hpp"

namespace mien::detail {
namespace {

constexpr auto taken_sooner = [](const Candidate& a, const Candidate& b) {
  return a.always != b.always ? a.always : more_notable(a, b);
};

std::optional<Candidate> candidate_on(const Mind& mind, std::uint32_t axis, Link target,
                                      double rest) {
  const blob::Axis& authored = mind.axes[axis];
  if (!mind.has_axis(axis) || authored.kind() == blob::AxisKind::trait) return std::nullopt;
  const ValueKey key{axis, mind.is_relationship(axis) ? find_pair(mind, axis, target) : Link()};
  const Position held = mind.load(key).band;
  if (held == no_band) return std::nullopt;
  const Bands bands = mind.bands(axis);
  const blob::Mention mention = bands[held].mention();
  if (mention == blob::Mention::never) return std::nullopt;

  // Halves keep the differences finite for any finite range.
  const Tuning tuning = mind.tuning(axis);
  const double min = authored.min() / 2;
  const double max = authored.max() / 2;
  const double baseline = tuning.baseline / 2;
  const double distance = std::abs(mind.current(key, tuning) / 2 - baseline);
  const bool always = mention == blob::Mention::always;
  if (!always && distance <= rest * (max - min) + bands.tolerance() / 2) {
    const Position home = bands.covering(tuning.baseline);
    if (home == held || home == no_band) return std::nullopt;
  }
  const double farthest = std::max(max - baseline, baseline - min);
  return Candidate{distance > 0 ? distance / farthest : 0, axis, authored.bands().first() + held,
                   always};
}

}  // namespace

Candidates::Candidates(const Mind& mind, Link target, double rest)
    : mind_(mind), target_(target), rest_(rest) {
  gather();
}

void Candidates::gather() {
  more_than_batch_ = false;
  for (std::uint32_t axis = 0; axis < mind_.axes.size(); ++axis) {
    const auto candidate = candidate_on(mind_, axis, target_, rest_);
    if (!candidate || (previous_ && !taken_sooner(*previous_, *candidate))) continue;
    if (count_ < batch_.size()) {
      batch_[count_++] = *candidate;
      continue;
    }
    more_than_batch_ = true;
    Candidate& last = *std::ranges::max_element(batch_, taken_sooner);
    if (taken_sooner(*candidate, last)) last = *candidate;
  }
}

std::optional<Candidate> Candidates::next() {
  if (count_ == 0 && more_than_batch_) gather();
  if (count_ == 0) return std::nullopt;
  Candidate& first = *std::min_element(batch_.data(), batch_.data() + count_, taken_sooner);
  previous_ = first;
  first = batch_[--count_];
  return previous_;
}

}  // namespace mien::detail
