#pragma once

#include "mien_generated.h"

namespace mien::detail {

[[nodiscard]] bool valid_typed(const blob::Catalog& catalog, const blob::Typed& typed);

/// Catalog.choices and Catalog.params.
[[nodiscard]] bool valid_types(const blob::Catalog& catalog);

/// A run of Catalog.params.
[[nodiscard]] bool valid_params(const blob::Catalog& catalog, const blob::Slice& params);

}  // namespace mien::detail
