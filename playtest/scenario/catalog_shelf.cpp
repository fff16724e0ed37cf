#include "playtest/scenario/catalog_shelf.hpp"

#include <array>
#include <utility>

#include "compiler/text/files.hpp"

namespace mien::playtest {

namespace fs = std::filesystem;

namespace {

// A FlatBuffer cannot be larger.
constexpr std::size_t max_blob_size = std::size_t{2} << 30;

void open_blob(std::vector<std::byte> blob, const std::string& file, LoadedCatalog& loaded) {
  const auto opened = CompiledCatalog::open(std::move(blob));
  if (opened) {
    loaded.compiled = *opened;
    return;
  }
  loaded.diagnostics.push_back(
      {.code = "bad-blob", .message = message(opened.status()), .location = {file}});
}

LoadedCatalog load_catalog_path(const fs::path& path) {
  LoadedCatalog loaded;
  if (compiler::is_blob_file(path)) {
    const std::string file = compiler::read_file(path, max_blob_size);
    const auto bytes = std::as_bytes(std::span(file));
    open_blob({bytes.begin(), bytes.end()}, path.generic_string(), loaded);
    return loaded;
  }
  loaded.sources = compiler::load_sources(path);
  Compilation compilation = compiler::compile_sources(loaded.sources);
  loaded.diagnostics = compilation.diagnostics;
  if (compilation.ok()) open_blob(std::move(compilation.blob), path.generic_string(), loaded);
  return loaded;
}

}  // namespace

LoadedCatalog load_inline_catalog(const compiler::yaml::Node& root) {
  compiler::Report report;
  std::vector<std::byte> blob = compiler::compile_roots(std::array{&root}, {}, report);
  LoadedCatalog loaded{.diagnostics = report.take()};
  if (!blob.empty()) open_blob(std::move(blob), root.span.source->name(), loaded);
  return loaded;
}

const LoadedCatalog& CatalogShelf::load(const fs::path& path) {
  const fs::path key = fs::canonical(path);
  auto found = loaded_.find(key);
  if (found == loaded_.end()) found = loaded_.emplace(key, load_catalog_path(path)).first;
  return found->second;
}

}  // namespace mien::playtest
