#pragma once

#include "mien_generated.h"

namespace mien::detail {

[[nodiscard]] bool valid_code_texts(const blob::Catalog& catalog);

}  // namespace mien::detail
