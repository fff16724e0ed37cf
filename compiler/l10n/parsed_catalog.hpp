#pragma once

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

}  // namespace mien::compiler::l10n
