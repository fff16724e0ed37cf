#pragma once

#include "mien_generated.h"

namespace mien::detail {

/// Catalog.facts, once the state and the types have been verified.
[[nodiscard]] bool valid_facts(const blob::Catalog& catalog);

}  // namespace mien::detail
