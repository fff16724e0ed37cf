#pragma once

#include <map>
#include <memory>
#include <string>

#include "compiler/l10n/parsed_catalog.hpp"

namespace mien::compiler::l10n {

/// By Item::key.
using Translations = std::map<std::string, std::string>;

/// The catalog with these texts in a language, which is listed if it was not. No other text changes
/// its meaning, even one that shares an anchor. A file that needs no change keeps its pointer, and
/// the result is null if none does. Throws Fault if that cannot be done, or brings a new error.
[[nodiscard]] std::unique_ptr<ParsedCatalog> with_translations(const ParsedCatalog& before,
                                                               const std::string& tag,
                                                               const Translations& translations);

}  // namespace mien::compiler::l10n
