#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/text/source.hpp"

// Each of these throws std::filesystem::filesystem_error when the file system is at fault.

namespace mien::compiler {

/// Reads at most `limit` bytes and one more, so that a huge file is noticed quickly.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Replaces the file in one step, or leaves it as it was.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// `path` itself if it is a file; else every `*.yaml` and `*.yml` below it, except scenarios and
/// what is hidden, sorted bytewise by path. Extensions match in any letter case. Links are
/// followed, and a file that has several paths counts once.
[[nodiscard]] std::vector<std::filesystem::path> catalog_files(const std::filesystem::path& path);

/// The same for `*.scenario.yaml` and `*.scenario.yml`.
[[nodiscard]] std::vector<std::filesystem::path> scenario_files(const std::filesystem::path& path);

/// The folders in which those two look, `path` first; none if it is a file.
[[nodiscard]] std::vector<std::filesystem::path> searched_folders(
    const std::filesystem::path& path);

/// Why a path like `\\server\share` can't be used, or else nothing. MinGW's library would take it
/// for
/// `\server\share` on the current drive.
[[nodiscard]] std::string network_path_fault(const std::filesystem::path& path);

[[nodiscard]] bool is_yaml_name(const std::filesystem::path& path);
[[nodiscard]] bool is_scenario_name(const std::filesystem::path& path);

/// Whether it is meant as a blob, by its name or its first bytes. It may still be damaged.
[[nodiscard]] bool is_blob_file(const std::filesystem::path& path);

/// Reads a catalog's files. It also throws for a folder with none.
[[nodiscard]] Sources load_sources(const std::filesystem::path& path);

enum class OutputKind : std::uint8_t { blob, depfile, junit_report, probe_report, ids };

/// By this a file of ids is known, so it never changes.
inline constexpr std::string_view ids_first_line =
    "// Written by `mien ids`. Change the catalog, and not this file.";

/// Whether writing there would destroy a file that is neither empty nor of this kind. Throws
/// std::filesystem::filesystem_error if the file cannot be read.
[[nodiscard]] bool holds_another_kind(const std::filesystem::path& path, OutputKind kind);

/// Throws std::invalid_argument if it would.
void refuse_another_kind(const std::filesystem::path& path, OutputKind kind);

}  // namespace mien::compiler
