#pragma once

#include <string>
#include <string_view>

#include "compiler/l10n/sheet.hpp"

namespace mien::compiler::l10n {

/// A cell that a spreadsheet would run as a formula gets a guard: an apostrophe before it. So does
/// one that starts with an apostrophe. The stamp and the language go into each note.
[[nodiscard]] std::string write_csv(const Sheet& sheet);

/// Takes text with LF line ends. Throws Fault.
[[nodiscard]] Sheet read_csv(std::string_view text);

/// A cell without its guard. Some spreadsheets keep a guard and some drop it, so `'=` may be either
/// a guard or text: it is text if the cell is `known`, what the catalog has there.
[[nodiscard]] std::string_view unguarded(std::string_view cell, std::string_view known);

}  // namespace mien::compiler::l10n
