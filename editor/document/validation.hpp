#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>

#include "editor/document/snapshot.hpp"

namespace mien::editor {

using ReviewTranslations = std::function<compiler::l10n::Outdated(const compiler::catalog::Model&)>;

/// Runs the compiler on the catalog at `path`, whose files and scenarios are these. `previous` may
/// be null; it lends what is playable while a file is not readable. `review` may be empty.
[[nodiscard]] std::shared_ptr<const Snapshot> validate(const std::filesystem::path& path,
                                                       const ParsedFiles& files,
                                                       std::uint64_t revision,
                                                       const Snapshot* previous,
                                                       const ReviewTranslations& review = {});

/// A scenario may hold a catalog of its own, or name other YAML than the one that is open.
[[nodiscard]] bool plays_another_catalog(const ParsedFile& scenario,
                                         const std::filesystem::path& catalog);

}  // namespace mien::editor
