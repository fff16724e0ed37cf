#pragma once

#include <filesystem>
#include <string_view>

#include "compiler/l10n/sheet.hpp"
#include "compiler/l10n/source_record.hpp"

namespace mien::compiler::l10n {

/// The catalog's texts for a translator into one language, which need not be listed.
[[nodiscard]] Sheet export_sheet(const catalog::Model& model, const Outdated& outdated,
                                 std::string_view tag);

/// Writes the sheet, and the folders on its way. Throws std::invalid_argument if the file is of
/// another kind or holds work that would be lost, Fault, or std::filesystem::filesystem_error.
void write_export(const Sheet& sheet, const std::filesystem::path& file);

}  // namespace mien::compiler::l10n
