#pragma once

#include <filesystem>
#include <string>

#include "editor/document/files.hpp"

// Each of these throws edit::Refusal or std::filesystem::filesystem_error, and then has replaced
// nothing.

namespace mien::editor {

/// Makes the disk hold the file's contents, or lack the file if it has none.
void save_file(const std::string& name, OpenFile& file);

void write_blob(const Snapshot& snapshot, const std::filesystem::path& blob);

}  // namespace mien::editor
