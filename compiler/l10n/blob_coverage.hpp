#pragma once

#include <cstdint>

#include "compiler/l10n/items.hpp"
#include "mien/catalog.hpp"

namespace mien::compiler::l10n {

/// What coverage_of() gives for the YAML that the blob was made from. `language` is a position in
/// the catalog's list.
[[nodiscard]] Coverage blob_coverage(const Catalog& compiled, std::uint32_t language);

}  // namespace mien::compiler::l10n
