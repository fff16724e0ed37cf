#pragma once

#include <string>

#include "compiler/l10n/sheet.hpp"

// gettext's PO, through libgettextpo. Any thread may call these. They throw Fault, or
// std::filesystem::filesystem_error if there is no room for a temporary file.

namespace mien::compiler::l10n {

[[nodiscard]] std::string write_po(const Sheet& sheet);

/// Takes UTF-8 with LF line ends, whatever its header says. Obsolete entries are left out.
[[nodiscard]] Sheet read_po(std::string text);

}  // namespace mien::compiler::l10n
