#include "compiler/l10n/parsed_catalog.hpp"

#include <fmt/format.h>

#include <utility>

#include "compiler/l10n/sheet.hpp"

namespace mien::compiler::l10n {

ParsedCatalog::ParsedCatalog(Sources files) : sources(std::move(files)) {
  Report report;
  std::vector<const yaml::Node*> roots;
  for (const auto& source : sources) {
    roots.push_back(&trees.emplace_back(yaml::Tree::parse(*source, report)).root());
  }
  model = catalog::build_model(roots, report);
  errors = report.take();
  std::erase_if(errors, [](const Diagnostic& one) { return one.severity != Severity::error; });
}

void ParsedCatalog::require_readable() const {
  for (const Diagnostic& error : errors) {
    const bool hides_texts = error.code == name(Code::syntax) ||
                             error.code == name(Code::encoding) || error.code == name(Code::limit);
    if (!hides_texts && !error.path.starts_with("languages")) continue;
    throw Fault(fmt::format("mend the catalog first: {}:{}: {}", error.location.file,
                            error.location.line, error.message));
  }
}

}  // namespace mien::compiler::l10n
