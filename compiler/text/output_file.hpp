#pragma once

#include <cstdint>
#include <filesystem>

namespace mien::compiler {

enum class OutputKind : std::uint8_t { blob, depfile, junit_report, probe_report };

/// Whether writing there would destroy a file that is neither empty nor of this kind. Throws
/// std::filesystem::filesystem_error if the file cannot be read.
[[nodiscard]] bool holds_another_kind(const std::filesystem::path& path, OutputKind kind);

/// Throws std::invalid_argument if it would.
void refuse_another_kind(const std::filesystem::path& path, OutputKind kind);

}  // namespace mien::compiler
