#pragma once

#include "editor/document/snapshot.hpp"

namespace mien::editor {

/// The value that a diagnostic in this file is about, even if that value is missing. Empty for
/// the file as a whole, and in a file that is not readable.
[[nodiscard]] edit::Path path_of_problem(const ParsedFile& file, const Diagnostic& diagnostic);

}  // namespace mien::editor
