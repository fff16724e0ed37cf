#pragma once

#include <string>
#include <string_view>

#include "compiler/l10n/sheet.hpp"

// gettext's PO. Both of these throw Fault.

namespace mien::compiler::l10n {

[[nodiscard]] std::string write_po(const Sheet& sheet);

/// Takes UTF-8 with LF line ends, whatever its header says. Obsolete entries are left out.
[[nodiscard]] Sheet read_po(std::string_view text);

}  // namespace mien::compiler::l10n
