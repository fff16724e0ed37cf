#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>
#include <vector>

#include "mien/diagnostic.hpp"

namespace mien {

struct CompileOptions {
  /// Makes a blob despite errors, with safe values in place of bad ones and without what cannot be
  /// resolved.
  bool keep_going = false;
};

struct [[nodiscard]] Compilation {
  /// Ready for Catalog::open. Empty if there is an error, unless `keep_going` was set.
  std::vector<std::byte> blob;
  /// Every fault, by file and position.
  std::vector<Diagnostic> diagnostics;

  /// True when no diagnostic is an error.
  [[nodiscard]] bool ok() const;
};

/// Compiles YAML that is held in memory. Diagnostics name the file "<text>".
Compilation compile_text(std::string_view yaml, const CompileOptions& options = {});

/// Compiles one YAML file, or a folder of them. Throws std::filesystem::filesystem_error when the
/// file system is at fault; faults of content are diagnostics.
Compilation compile_path(const std::filesystem::path& path, const CompileOptions& options = {});

}  // namespace mien
