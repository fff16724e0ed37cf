#pragma once

#include <memory>
#include <span>
#include <string>

#include "compiler/diagnostics/report.hpp"
#include "compiler/text/source.hpp"
#include "mien/diagnostic.hpp"

namespace mien::compiler {

/// For a terminal: each headline, its source line with a caret, remarks and the fix. A diagnostic
/// whose file is not among `sources` is shown without its line.
[[nodiscard]] std::string render_text(std::span<const Diagnostic> diagnostics,
                                      std::span<const std::shared_ptr<const Source>> sources,
                                      bool color);

/// One JSON array.
[[nodiscard]] std::string render_json(std::span<const Diagnostic> diagnostics);

/// GitHub Actions annotations, one a line.
[[nodiscard]] std::string render_github(std::span<const Diagnostic> diagnostics);

}  // namespace mien::compiler
