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

std::unique_ptr<playtest::Stage> restored(const Checkpoint& checkpoint, playtest::RecordSink sink) {
  auto stage =
      std::make_unique<playtest::Stage>(checkpoint.catalog, checkpoint.room, std::move(sink));
  const Status status = restore_snapshot(stage->world(), checkpoint.snapshot);
  if (status != Status::ok) throw std::logic_error(message(status));
  stage->stand_in = checkpoint.stand_in;
  return stage;
}

bool Timeline::is_over_limit() const {
  std::size_t bytes = 0;
  for (const Checkpoint& checkpoint : checkpoints_) bytes += checkpoint.snapshot.size();
  return checkpoints_.size() > max_checkpoints || bytes > max_bytes;
}

void Timeline::add(Checkpoint checkpoint) {
  if (!checkpoints_.empty() && checkpoints_.back().calls == checkpoint.calls)
    checkpoints_.pop_back();
  checkpoints_.push_back(std::move(checkpoint));

  // The first checkpoint after an edit is dropped last, since its calls would then be played on
  // the earlier catalog.
  const auto worth = [&](std::size_t i) {
    return std::pair(checkpoints_[i].catalog != checkpoints_[i - 1].catalog,
                     checkpoints_[i + 1].time - checkpoints_[i - 1].time);
  };
  while (checkpoints_.size() > 2 && is_over_limit()) {
    std::size_t least = 1;
    for (std::size_t i = 2; i + 1 < checkpoints_.size(); ++i) {
      if (worth(i) < worth(least)) least = i;
    }
    checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>(least));
  }
}

void Timeline::cut(std::size_t calls) {
  std::erase_if(checkpoints_,
                [&](const Checkpoint& checkpoint) { return checkpoint.calls > calls; });
}

const Checkpoint& Timeline::before(Time time) const {
  return *std::find_if(checkpoints_.rbegin(), checkpoints_.rend(),
                       [&](const Checkpoint& checkpoint) { return checkpoint.time <= time; });
}

}  // namespace mien::editor
