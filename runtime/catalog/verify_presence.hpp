#pragma once

#include "mien_generated.h"

namespace mien::detail {

/// Needs state and behavior that have been verified.
[[nodiscard]] bool valid_presence(const blob::Catalog& catalog);

}  // namespace mien::detail
