#include "playtest/stage/catalog_cache.hpp"

#include <array>
#include <stdexcept>
#include <utility>

namespace mien::playtest {

namespace fs = std::filesystem;

namespace {

LoadedCatalog open_checked(compiler::CheckedCatalog checked) {
  LoadedCatalog loaded{.diagnostics = std::move(checked.compilation.diagnostics),
                       .sources = std::move(checked.sources)};
  if (checked.compilation.blob.empty()) return loaded;
  const auto opened = CompiledCatalog::open(std::move(checked.compilation.blob));
  if (!opened) throw std::logic_error(message(opened.status()));
  loaded.compiled = *opened;
  return loaded;
}

}  // namespace

LoadedCatalog load_inline_catalog(const compiler::yaml::Node& root) {
  compiler::Report report;
  std::vector<std::byte> blob = compiler::compile_roots(std::array{&root}, {}, report);
  return open_checked({.compilation = {.blob = std::move(blob), .diagnostics = report.take()}});
}

const LoadedCatalog& CatalogCache::load(const fs::path& path) {
  const fs::path key = fs::canonical(path);
  auto found = loaded_.find(key);
  if (found == loaded_.end()) {
    found = loaded_.emplace(key, open_checked(compiler::compile_or_verify(path))).first;
  }
  return found->second;
}

}  // namespace mien::playtest
