#pragma once

#include <string_view>

#include "mien/character.hpp"
#include "mien/state.hpp"
#include "mien_generated.h"

namespace mien::detail {

/// Evaluates a condition of the catalog, which is a run of Catalog.code, for one character.
/// `toward` is what `target` means in it.
[[nodiscard]] Answer evaluate_stored(const World& world, const blob::Slice& code, Character who,
                                     std::string_view toward);

}  // namespace mien::detail
