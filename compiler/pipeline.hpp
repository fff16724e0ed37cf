#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <vector>

#include "compiler/diagnostics/report.hpp"
#include "compiler/shape/shape.hpp"
#include "compiler/text/files.hpp"
#include "compiler/text/source.hpp"
#include "compiler/yaml/tree.hpp"
#include "mien/compiler.hpp"

// The compiler's stages, for the project's own tools: files, sources, trees, blob.
// A tool that needs the typed model between the last two takes it from compiler/core/model.hpp.

namespace mien::compiler {

/// The shape of a catalog file's top level.
[[nodiscard]] const Shape& catalog_shape();

/// Merges, checks and emits the catalog whose files have these top-level nodes. The blob is empty
/// if the report has an error, unless `keep_going` is set. With the catalog's `path`, outdated
/// translations are reported too.
[[nodiscard]] std::vector<std::byte> compile_roots(std::span<const yaml::Node* const> roots,
                                                   const CompileOptions& options, Report& report,
                                                   const std::filesystem::path& path = {});

Compilation compile_sources(const Sources& sources, const CompileOptions& options = {},
                            const std::filesystem::path& path = {});

struct CheckedCatalog {
  /// None for a blob.
  Sources sources;
  Compilation compilation;

  [[nodiscard]] bool passes(bool strict) const {
    return strict ? compilation.diagnostics.empty() : compilation.ok();
  }
};

/// Compiles a YAML file or a folder, or verifies a blob; what is wrong with a blob is the
/// diagnostic `bad-blob`. Throws as load_sources() does.
[[nodiscard]] CheckedCatalog compile_or_verify(const std::filesystem::path& path,
                                               const CompileOptions& options = {});

}  // namespace mien::compiler
