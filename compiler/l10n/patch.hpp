#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "compiler/core/model.hpp"
#include "compiler/text/source.hpp"

namespace mien::compiler::l10n {

/// A catalog's model, together with all that it points into.
struct ParsedCatalog {
  explicit ParsedCatalog(Sources files);

  /// Throws Fault if an error hides some of the catalog's texts or languages.
  void require_readable() const;

  Sources sources;
  std::vector<yaml::Tree> trees;
  catalog::Model model;
  std::vector<Diagnostic> errors;
};

/// By Item::key.
using Translations = std::map<std::string, std::string>;

/// The catalog with these texts in a language, which is listed if it was not. No other text changes
/// its meaning, even one that shares an anchor. A file that needs no change keeps its pointer, and
/// the result is null if none does. Throws Fault if that cannot be done, or brings a new error.
[[nodiscard]] std::unique_ptr<ParsedCatalog> with_translations(const ParsedCatalog& before,
                                                               const std::string& tag,
                                                               const Translations& translations);

/// Writes the files that differ, all of them or none. Throws std::filesystem::filesystem_error, or
/// Fault if a file is no longer as `before` has it.
void save_all(const Sources& before, const Sources& after);

}  // namespace mien::compiler::l10n
