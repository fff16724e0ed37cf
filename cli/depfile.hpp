#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace mien::cli {

/// A rule that Make and Ninja both read. Throws std::invalid_argument for a path with a line break
/// or a tab, which neither can spell.
[[nodiscard]] std::string depfile_text(const std::filesystem::path& output,
                                       std::span<const std::filesystem::path> inputs);

}  // namespace mien::cli
