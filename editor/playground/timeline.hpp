#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "editor/playground/recording.hpp"

namespace mien::editor {

/// A snapshot of the world, and what it takes to restore it.
struct Moment {
  Time time{};
  /// How many of the recording's moves and renames came before it.
  std::size_t moves = 0;
  std::size_t renames = 0;
  std::shared_ptr<const playtest::CompiledCatalog> catalog;
  WorldOptions room;
  /// Those in its world, as they were spawned.
  std::vector<CastMember> cast;
  std::vector<std::byte> snapshot;
  playtest::StandIn stand_in;
};

[[nodiscard]] std::vector<std::byte> snapshot_of(const World& world);

/// On the moment's own blob.
[[nodiscard]] std::unique_ptr<playtest::Stage> restored(const Moment& moment,
                                                        playtest::RecordSink sink);

/// Moments of a play, in order. From each, the recorded moves lead to the next. Within its limits
/// they are thinned evenly, and the first and the last always stay.
class Timeline {
 public:
  static constexpr std::size_t max_moments = 64;
  static constexpr std::size_t max_bytes = std::size_t{64} << 20;

  void add(Moment moment);
  /// Drops those that come after this many moves.
  void cut(std::size_t moves);
  /// The latest that is not after `time`. There must be one.
  [[nodiscard]] const Moment& before(Time time) const;
  [[nodiscard]] const std::vector<Moment>& moments() const { return moments_; }

 private:
  [[nodiscard]] bool is_over_limit() const;

  std::vector<Moment> moments_;
};

}  // namespace mien::editor
