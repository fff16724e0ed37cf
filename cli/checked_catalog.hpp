#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>

#include "cli/commands.hpp"
#include "compiler/pipeline.hpp"

namespace mien::cli {

using compiler::CheckedCatalog;

/// Compiles YAML, or verifies a blob. Throws std::invalid_argument for a path that is no catalog.
[[nodiscard]] CheckedCatalog check_catalog(const std::filesystem::path& path,
                                           const CompileOptions& options = {});

/// Calls `check` and prints its diagnostics: text on `text_stream`, other formats on standard
/// output. JSON is one array even if `check` throws.
[[nodiscard]] CheckedCatalog check_and_print(const CheckOptions& options, std::FILE* text_stream,
                                             const std::function<CheckedCatalog()>& check);

/// Throws if the path is a scenario, or a folder with no catalog files.
void require_catalog(const std::filesystem::path& path);

}  // namespace mien::cli
