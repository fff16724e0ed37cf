#pragma once

#include <string_view>

#include "compiler/catalog/model.hpp"
#include "compiler/l10n/sheet.hpp"

namespace mien::compiler::l10n {

/// The catalog's texts for a translator into one language, which need not be listed.
[[nodiscard]] Sheet export_sheet(const catalog::Model& model, std::string_view tag);

/// In standard form. Throws std::invalid_argument if it is no language tag.
[[nodiscard]] std::string checked_tag(std::string_view text);

}  // namespace mien::compiler::l10n
