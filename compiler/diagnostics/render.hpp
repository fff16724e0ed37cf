#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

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

/// A user's text as one line that cannot steer a terminal: control characters become pictures of
/// themselves, and what is not UTF-8 or would reorder the line becomes U+FFFD.
[[nodiscard]] std::string printable(std::string_view text);

struct TerminalText {
  std::string text;
  std::size_t columns = 0;
};

/// Like printable(), but in a form whose width terminals agree on: a tab is four spaces, and an
/// emoji loses its joiners, skin tone and style.
[[nodiscard]] TerminalText measure_for_terminal(std::string_view text);

}  // namespace mien::compiler
