#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <vector>

#include "compiler/pipeline.hpp"
#include "playtest/stage/compiled_catalog.hpp"

namespace mien::playtest {

/// A catalog and what its compiler had to say.
struct LoadedCatalog {
  /// Null if there is an error among the diagnostics.
  std::shared_ptr<const CompiledCatalog> compiled;
  std::vector<Diagnostic> diagnostics;
  compiler::Sources sources;
};

/// Compiles a catalog that is written inside another file.
[[nodiscard]] LoadedCatalog load_inline_catalog(const compiler::yaml::Node& root);

/// Loads each catalog once, however many scenarios use it and however they spell its path.
class CatalogCache {
 public:
  /// `path` is a YAML file, a folder of them, or a blob. The result lives as long as the cache.
  /// Throws std::filesystem::filesystem_error.
  const LoadedCatalog& load(const std::filesystem::path& path);

 private:
  std::map<std::filesystem::path, LoadedCatalog> loaded_;
};

}  // namespace mien::playtest
