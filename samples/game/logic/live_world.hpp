#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <mien/journal.hpp>
#include <mien/watched_file.hpp>
#include <mien/world.hpp>

namespace village {

/// A world with the blob and the memory under it, which follows the blob's file. A shipped game
/// would map the file instead, as samples/hello does.
class LiveWorld {
 public:
  /// Throws std::runtime_error, with the path and the cause. `journal` may be null.
  LiveWorld(const std::string& path, const mien::WorldOptions& options, mien::Journal* journal);
  LiveWorld(const LiveWorld&) = delete;
  LiveWorld& operator=(const LiveWorld&) = delete;

  mien::World& operator*() { return *world_; }
  const mien::World& operator*() const { return *world_; }

  [[nodiscard]] bool file_changed() const { return file_->changed(); }
  /// No events may be waiting. After a failure the old world plays on.
  mien::Status reload();

 private:
  using Bytes = std::vector<std::byte>;

  mien::Result<mien::Catalog> read_catalog(Bytes& blob);
  mien::Result<mien::World> create(const mien::WorldOptions& options, mien::Journal* journal);

  mien::Result<mien::WatchedFile> file_;
  Bytes blob_;
  Bytes memory_;
  mien::Result<mien::World> world_;
};

}  // namespace village
