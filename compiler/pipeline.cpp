#include "compiler/pipeline.hpp"

#include <algorithm>
#include <string>

#include "compiler/core/model.hpp"
#include "compiler/core/section.hpp"
#include "compiler/l10n/source_record.hpp"
#include "compiler/text/files.hpp"
#include "mien/catalog.hpp"

namespace mien::compiler {
namespace {

Compilation verify_blob_file(const std::filesystem::path& path) {
  // A FlatBuffer cannot be larger.
  constexpr std::size_t max_blob_size = std::size_t{2} << 30;
  const std::string file = read_file(path, max_blob_size);
  const auto bytes = std::as_bytes(std::span(file));
  Compilation loaded{.blob = {bytes.begin(), bytes.end()}};
  const Status status = Catalog::open(loaded.blob).status();
  if (status == Status::ok) return loaded;
  return {
      .diagnostics = {
          {.code = "bad-blob", .message = message(status), .location = {path.generic_string()}}}};
}

}  // namespace

const Shape& catalog_shape() {
  return catalog::file_shape;
}

std::vector<std::byte> compile_roots(std::span<const yaml::Node* const> roots,
                                     const CompileOptions& options, Report& report,
                                     const std::filesystem::path& path) {
  const catalog::Model model = catalog::build_model(roots, report);
  if (!path.empty()) {
    l10n::SourceRecord record(path);
    record.load();
    if (!record.empty()) l10n::report_outdated(model, record.review(model), report);
  }
  if (report.has_errors() && !options.keep_going) return {};
  return catalog::emit_blob(model);
}

Compilation compile_sources(const Sources& sources, const CompileOptions& options,
                            const std::filesystem::path& path) {
  Report report;
  std::vector<yaml::Tree> trees;
  std::vector<const yaml::Node*> roots;
  for (const auto& source : sources) {
    trees.push_back(yaml::Tree::parse(*source, report));
    roots.push_back(&trees.back().root());
  }
  return {.blob = compile_roots(roots, options, report, path), .diagnostics = report.take()};
}

CheckedCatalog compile_or_verify(const std::filesystem::path& path, const CompileOptions& options) {
  if (is_blob_file(path)) return {.compilation = verify_blob_file(path)};
  CheckedCatalog checked{.sources = load_sources(path)};
  checked.compilation = compile_sources(checked.sources, options, path);
  return checked;
}

}  // namespace mien::compiler

namespace mien {

bool Compilation::ok() const {
  return std::none_of(diagnostics.begin(), diagnostics.end(), [](const Diagnostic& diagnostic) {
    return diagnostic.severity == Severity::error;
  });
}

Compilation compile_text(std::string_view yaml, const CompileOptions& options) {
  return compiler::compile_sources({std::make_shared<const compiler::Source>("<text>", yaml)},
                                   options);
}

Compilation compile_path(const std::filesystem::path& path, const CompileOptions& options) {
  return compiler::compile_sources(compiler::load_sources(path), options, path);
}

}  // namespace mien
