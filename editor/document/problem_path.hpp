#pragma once

#include "editor/document/snapshot.hpp"

namespace mien::editor {

/// The value that a diagnostic in this file is about, even if that value is missing.
[[nodiscard]] edit::Path path_of_problem(const ParsedFile& file, const Diagnostic& diagnostic);

}  // namespace mien::editor
