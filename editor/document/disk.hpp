#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "editor/document/files.hpp"

namespace mien::editor {

/// Reads a catalog's own files. Throws std::filesystem::filesystem_error.
[[nodiscard]] OpenFiles open_catalog_files(const CatalogLocation& location);

/// What has happened on disk since the last look.
struct DiskChanges {
  /// The files that have changed, come or gone.
  Rewrites changed;
  /// The cause, for each file or folder that cannot be read.
  std::map<std::string, std::string> unreadable;
};

/// Reads only the files whose size or time has changed, and renews their stamps.
[[nodiscard]] DiskChanges find_disk_changes(const CatalogLocation& location, OpenFiles& files);

// Each of these throws edit::Refusal or std::filesystem::filesystem_error, and then has replaced
// nothing.

/// Makes the disk hold the file's contents, or lack the file if it has none.
void save_file(const std::string& name, OpenFile& file);

void write_blob(const Snapshot& snapshot, const std::filesystem::path& blob);

}  // namespace mien::editor
