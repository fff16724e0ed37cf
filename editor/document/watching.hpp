#pragma once

#include <map>
#include <string>

#include "editor/document/files.hpp"

namespace mien::editor {

/// Reads a catalog's own files. Throws std::filesystem::filesystem_error.
[[nodiscard]] OpenFiles open_catalog_files(const Home& home);

/// What has happened on disk since the last look.
struct DiskNews {
  /// The files that have changed, come or gone.
  Rewrites changed;
  /// The cause, for each file or folder that cannot be read.
  std::map<std::string, std::string> unreadable;
};

/// Reads only the files whose size or time has changed, and renews their stamps.
[[nodiscard]] DiskNews look_at_disk(const Home& home, OpenFiles& files);

}  // namespace mien::editor
