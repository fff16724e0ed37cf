#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>

#include "cli/commands.hpp"
#include "compiler/pipeline.hpp"

namespace mien::cli {

struct CheckedCatalog {
  /// None for a blob.
  compiler::Sources sources;
  Compilation compilation;

  [[nodiscard]] bool passes(bool strict) const {
    return strict ? compilation.diagnostics.empty() : compilation.ok();
  }
};

/// Compiles YAML, or verifies a blob; what is wrong with a blob is the diagnostic `bad-blob`.
[[nodiscard]] CheckedCatalog check_catalog(const std::filesystem::path& path,
                                           const CompileOptions& options = {});

/// Calls `check` and prints its diagnostics: text on `text_stream`, other formats on standard
/// output. JSON is one array even if `check` throws.
[[nodiscard]] CheckedCatalog check_aloud(const CheckOptions& options, std::FILE* text_stream,
                                         const std::function<CheckedCatalog()>& check);

}  // namespace mien::cli
