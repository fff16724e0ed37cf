#pragma once

#include "mien_generated.h"

namespace mien::detail {

/// Needs the state, the prompt and the types to be valid.
[[nodiscard]] bool valid_verbs(const blob::Catalog& catalog);

}  // namespace mien::detail
