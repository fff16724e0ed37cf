#include "cli/checked_catalog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "cli/terminal.hpp"
#include "compiler/diagnostics/render.hpp"
#include "compiler/text/files.hpp"

namespace mien::cli {
namespace {

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string tally(std::span<const Diagnostic> diagnostics, bool strict) {
  const auto errors = static_cast<std::size_t>(
      std::count_if(diagnostics.begin(), diagnostics.end(),
                    [](const Diagnostic& one) { return one.severity == Severity::error; }));
  const std::size_t warnings = diagnostics.size() - errors;
  if (warnings == 0) return counted(errors, "error");
  if (errors > 0) return counted(errors, "error") + ", " + counted(warnings, "warning");
  return counted(warnings, "warning") + (strict ? ", which --strict does not allow" : "");
}

void print_diagnostics(const CheckedCatalog& checked, const CheckOptions& options,
                       std::FILE* text_stream) {
  const std::span<const Diagnostic> diagnostics = checked.compilation.diagnostics;
  if (options.format == Format::json) {
    print(stdout, compiler::render_json(diagnostics));
  } else if (options.format == Format::github) {
    print(stdout, compiler::render_github(diagnostics));
  } else if (!diagnostics.empty()) {
    print(text_stream,
          compiler::render_text(diagnostics, checked.sources, wants_color(text_stream)) +
              tally(diagnostics, options.strict) + '\n');
  }
}

}  // namespace

void require_catalog(const std::filesystem::path& path) {
  if (compiler::is_scenario_name(path) && std::filesystem::is_regular_file(path)) {
    throw std::invalid_argument(path.string() +
                                " is a scenario, not a catalog; `mien test` checks and plays it");
  }
  if (compiler::catalog_files(path).empty()) {
    throw std::invalid_argument(path.string() + ": no catalog files (*.yaml, *.yml) are in it");
  }
}

CheckedCatalog check_catalog(const std::filesystem::path& path, const CompileOptions& options) {
  require_catalog(path);
  return compiler::compile_or_verify(path, options);
}

CheckedCatalog check_and_print(const CheckOptions& options, std::FILE* text_stream,
                               const std::function<CheckedCatalog()>& check) {
  CheckedCatalog checked;
  try {
    checked = check();
  } catch (...) {
    print_diagnostics({}, options, text_stream);
    throw;
  }
  print_diagnostics(checked, options, text_stream);
  return checked;
}

}  // namespace mien::cli
