#pragma once

#include <filesystem>
#include <span>

namespace mien::cli {

/// Writes a rule that Make and Ninja both read. An input whose name they cannot both spell is
/// listed by a link to it, in a hidden folder beside the depfile. Throws std::invalid_argument for
/// an output with a line break or a tab, and std::filesystem::filesystem_error.
void write_depfile(const std::filesystem::path& depfile, const std::filesystem::path& output,
                   std::span<const std::filesystem::path> inputs);

}  // namespace mien::cli
