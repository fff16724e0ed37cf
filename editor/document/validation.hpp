#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "editor/document/snapshot.hpp"

namespace mien::editor {

/// Runs the compiler on the catalog at `path`, whose files and scenarios are these. `previous` may
/// be null; it lends what is playable while a file is not readable.
[[nodiscard]] std::shared_ptr<const Snapshot> validate(const std::filesystem::path& path,
                                                       const ParsedFiles& files,
                                                       std::uint64_t revision,
                                                       const Snapshot* previous);

}  // namespace mien::editor
