#pragma once

#include "compiler/text/source.hpp"

namespace mien::compiler::l10n {

/// Writes the files that differ, all of them or none. Throws std::filesystem::filesystem_error, or
/// Fault if a file is no longer as `before` has it.
void save_all(const Sources& before, const Sources& after);

}  // namespace mien::compiler::l10n
