#pragma once

#include <cstddef>
#include <span>

#include "mien/catalog.hpp"
#include "mien/status.hpp"
#include "mien/world.hpp"

// The runtime is deterministic, so the calls that a game has made are enough to have everything
// again. `mien replay` and the editor play the bytes that a journal writes.

namespace mien {

namespace detail {
struct JournalState;
}

/// Takes bytes when the journal's memory is full, in the middle of whatever call is being recorded.
/// It must not call Mien.
struct JournalSink {
  void (*write)(void* context, std::span<const std::byte> bytes) = nullptr;
  void* context = nullptr;
};

/// Records one world, and its reloads, from its creation. It never refuses or changes a call.
///
/// Like a World it is a view of the caller's memory, which must outlive the recorded worlds. While
/// it records, take_snapshot() needs the world to itself.
class Journal {
 public:
  /// `memory` must be aligned to 8, and have at least 256 bytes. With no sink it must hold all that
  /// is written between two drains. That includes the blob, and the text of each save that is
  /// loaded.
  static Result<Journal> create(std::span<std::byte> memory, JournalSink sink = {});

  /// In place of World::create(). A second world is `journal_stopped`.
  Result<World> create_world(const Catalog& catalog, const WorldOptions& options,
                             std::span<std::byte> memory);

  /// Takes the bytes that wait, to be appended to a file. They are valid until the next call that
  /// changes the world. Between two drains, frames in which nothing happens become one entry.
  [[nodiscard]] std::span<const std::byte> drain();

  /// Records no more. Drain it once again.
  void stop();

  /// `ok` while it records. It is `journal_full` once it has run out of room, and `journal_stopped`
  /// after stop(), or if a world is changed after a reload has replaced it. All that it wrote until
  /// then still plays.
  Status status() const;

 private:
  friend class Result<Journal>;
  Journal() = default;

  detail::JournalState* state_ = nullptr;
};

}  // namespace mien
