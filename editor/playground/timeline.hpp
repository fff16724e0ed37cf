#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "editor/playground/recording.hpp"

namespace mien::editor {

/// A snapshot of the world, and what it takes to restore it.
struct Checkpoint {
  Time time{};
  /// How many of the recording's calls and renames came before it.
  std::size_t calls = 0;
  std::size_t renames = 0;
  std::shared_ptr<const playtest::CompiledCatalog> catalog;
  WorldOptions room;
  /// Those in its world, as they were spawned.
  std::vector<CastMember> cast;
  std::vector<std::byte> snapshot;
  playtest::StandIn stand_in;
};

[[nodiscard]] std::vector<std::byte> snapshot_of(const World& world);

/// On the checkpoint's own blob.
[[nodiscard]] std::unique_ptr<playtest::Stage> restored(const Checkpoint& checkpoint,
                                                        playtest::RecordSink sink);

/// Checkpoints of a play, in order. From each, the recorded calls lead to the next. Within its
/// limits they are thinned evenly, and the first and the last always stay.
class Timeline {
 public:
  static constexpr std::size_t max_checkpoints = 64;
  static constexpr std::size_t max_bytes = std::size_t{64} << 20;

  void add(Checkpoint checkpoint);
  /// Drops those that come after this many calls.
  void cut(std::size_t calls);
  /// The latest that is not after `time`. There must be one.
  [[nodiscard]] const Checkpoint& before(Time time) const;
  [[nodiscard]] const std::vector<Checkpoint>& checkpoints() const { return checkpoints_; }

 private:
  [[nodiscard]] bool is_over_limit() const;

  std::vector<Checkpoint> checkpoints_;
};

}  // namespace mien::editor
