#include "editor/playground/timeline.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "mien/snapshot.hpp"

namespace mien::editor {

std::vector<std::byte> snapshot_of(const World& world) {
  std::vector<std::byte> snapshot(snapshot_size(world));
  (void)take_snapshot(world, snapshot);
  return snapshot;
}

std::unique_ptr<playtest::Stage> restored(const Moment& moment, playtest::RecordSink sink) {
  auto stage = std::make_unique<playtest::Stage>(moment.catalog, moment.room, std::move(sink));
  const Status status = restore_snapshot(stage->world(), moment.snapshot);
  if (status != Status::ok) throw std::logic_error(message(status));
  stage->stand_in = moment.stand_in;
  return stage;
}

bool Timeline::is_over_limit() const {
  std::size_t bytes = 0;
  for (const Moment& moment : moments_) bytes += moment.snapshot.size();
  return moments_.size() > max_moments || bytes > max_bytes;
}

void Timeline::add(Moment moment) {
  if (!moments_.empty() && moments_.back().moves == moment.moves) moments_.pop_back();
  moments_.push_back(std::move(moment));

  // Without the moment after an edit, its stretch plays on the catalog before. So those go last.
  const auto worth = [&](std::size_t i) {
    return std::pair(moments_[i].catalog != moments_[i - 1].catalog,
                     moments_[i + 1].time - moments_[i - 1].time);
  };
  while (moments_.size() > 2 && is_over_limit()) {
    std::size_t least = 1;
    for (std::size_t i = 2; i + 1 < moments_.size(); ++i) {
      if (worth(i) < worth(least)) least = i;
    }
    moments_.erase(moments_.begin() + static_cast<std::ptrdiff_t>(least));
  }
}

void Timeline::cut(std::size_t moves) {
  std::erase_if(moments_, [&](const Moment& moment) { return moment.moves > moves; });
}

const Moment& Timeline::before(Time time) const {
  return *std::find_if(moments_.rbegin(), moments_.rend(),
                       [&](const Moment& moment) { return moment.time <= time; });
}

}  // namespace mien::editor
