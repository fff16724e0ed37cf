#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "mien/mien.hpp"
#include "mien/watched_file.hpp"

// For a game that may allocate. All of it is in this header, so the libraries still allocate
// nothing. Only open(), file_changed() and reload_file() need mien::io.

namespace mien {

/// A world, with the blob and the memory under it. It grows, and takes a new blob while it plays.
///
/// `hear` is any function that takes a `const Event&`. It may call the world, but while it runs the
/// world can't be replaced: there, pump() and a reload are `mid_instant`, and nothing grows.
///
/// A call that takes `hear` may move the world to other memory, which ends the life of every text
/// that the world has given. Handles stay valid, and so do ids unless the blob is a new one.
class OwnedWorld {
 public:
  /// Reads the blob at `path`, which is UTF-8. With a `journal`, the world is recorded there.
  static Result<OwnedWorld> open(const char* path, const WorldOptions& options = {},
                                 Journal* journal = nullptr) {
    Result<WatchedFile> file = WatchedFile::watch(path);
    if (!file) return file.status();
    Result<Bytes> blob = read_all(*file);
    if (!blob) return blob.status();
    Result<OwnedWorld> owned = create(std::move(*blob), options, journal);
    if (owned) owned->file_ = *file;
    return owned;
  }

  /// The same for a blob that the game has read itself.
  static Result<OwnedWorld> create(std::vector<std::byte> blob, const WorldOptions& options = {},
                                   Journal* journal = nullptr) {
    OwnedWorld owned;
    owned.blob_ = std::move(blob);
    const Result<Catalog> catalog = Catalog::open(owned.blob_);
    if (!catalog) return catalog.status();
    const Result<std::size_t> size = World::bytes_needed(*catalog, options);
    if (!size) return size.status();
    owned.memory_.resize(*size);
    owned.world_ = journal != nullptr ? journal->create_world(*catalog, options, owned.memory_)
                                      : World::create(*catalog, options, owned.memory_);
    if (!owned.world_) return owned.world_.status();
    return Result<OwnedWorld>(std::move(owned));
  }

  OwnedWorld(OwnedWorld&&) noexcept = default;
  OwnedWorld& operator=(OwnedWorld&&) noexcept = default;

  /// For all other calls. These references outlast growth and reloads; a copy of either does not.
  [[nodiscard]] World& world() { return *world_; }
  [[nodiscard]] const World& world() const { return *world_; }
  [[nodiscard]] const Catalog& catalog() const { return world_->catalog(); }

  /// One frame: lets all of `step` pass, and gives `hear` every event. Then it doubles each limit
  /// of which more than half has been in use, except `events` and `thoughts`.
  template <class Hear>
  Status pump(Time step, Hear&& hear) {
    if (is_hearing_) return Status::mid_instant;
    Progress progress{.status = Status::events_full, .reached = {}, .remaining = step};
    while (progress.status == Status::events_full) {
      progress = advance(world(), progress.remaining);
      drain(hear);
    }
    if (progress.status != Status::ok) return progress.status;
    const std::optional<WorldOptions> limits = detail::roomier_limits(world());
    return limits ? grow(*limits) : Status::ok;
  }

  /// Makes a call, and makes it again with more room for as long as it lacks some. `call` takes the
  /// World, and returns a Status or a Result. It must be one call, since it may run many times.
  /// Before the world grows, `hear` gets the events that wait.
  template <class Call, class Hear>
  auto with_room(Call&& call, Hear&& hear) {
    while (true) {
      auto result = call(world());
      const Status status = status_of(result);
      WorldOptions limits = detail::limits_of(world());
      if (is_hearing_ || !detail::double_limit(limits, status)) return result;
      const bool has_heard = drain(hear);
      if (status == Status::events_full && has_heard) continue;
      if (grow(limits) != Status::ok) return result;
    }
  }

  /// Whether the file that open() read has changed since it was last read.
  [[nodiscard]] bool file_changed() const { return file_ && file_->changed(); }

  /// Reads that file again, and reloads.
  template <class Hear>
  Status reload_file(Hear&& hear) {
    if (is_hearing_) return Status::mid_instant;
    Result<Bytes> blob = file_ ? read_all(*file_) : Status::file_not_found;
    return blob ? reload(std::move(*blob), hear) : blob.status();
  }

  /// Gives `hear` the events that wait, and moves the world to a new blob as mien::reload() does,
  /// with more room if it needs that. After a failure the world plays on with the old blob.
  template <class Hear>
  Status reload(std::vector<std::byte> blob, Hear&& hear) {
    if (is_hearing_) return Status::mid_instant;
    const Result<Catalog> next = Catalog::open(blob);
    if (!next) return next.status();
    drain(hear);
    const Status status = rebuild(*next, detail::limits_of(world()));
    if (status == Status::ok) blob_.swap(blob);
    return status;
  }

 private:
  using Bytes = std::vector<std::byte>;

  friend class Result<OwnedWorld>;
  OwnedWorld() = default;

  static Result<Bytes> read_all(WatchedFile& file) {
    Bytes bytes;
    Result<std::size_t> size = file.read(bytes);
    for (; size && *size != bytes.size(); size = file.read(bytes)) bytes.resize(*size);
    if (!size) return size.status();
    return Result<Bytes>(std::move(bytes));
  }

  static Status status_of(Status status) { return status; }
  template <class T>
  static Status status_of(const Result<T>& result) {
    return result.status();
  }

  /// Whether there was any event.
  template <class Hear>
  bool drain(Hear& hear) {
    // `hear` may throw.
    struct Hearing {
      bool& is_on;
      ~Hearing() { is_on = false; }
    } const hearing{is_hearing_ = true};
    bool has_heard = false;
    for (const Event& event : drain_events(world())) {
      has_heard = true;
      hear(event);
    }
    return has_heard;
  }

  Status rebuild(const Catalog& on, WorldOptions limits) {
    while (true) {
      const Result<std::size_t> size = bytes_needed_to_reload(world(), on, limits);
      if (!size) return size.status();
      Bytes memory(*size);
      const Result<World> next = mien::reload(world(), on, limits, memory);
      if (next) {
        world_ = next;
        memory_.swap(memory);
      }
      if (!detail::double_limit(limits, next.status())) return next.status();
    }
  }

  Status grow(const WorldOptions& limits) {
    const Status status = rebuild(catalog(), limits);
    // Its `restored` event would have the game look again at what has not changed.
    if (status == Status::ok) (void)next_event(world());
    return status;
  }

  std::optional<WatchedFile> file_;
  Bytes blob_;
  Bytes memory_;
  Result<World> world_ = Status::not_a_blob;
  bool is_hearing_ = false;
};

}  // namespace mien
