#pragma once

#include "runtime/world/layer.hpp"

namespace mien::detail {

extern const Layer state_layer;

[[nodiscard]] bool valid_state(const blob::Catalog& catalog);

}  // namespace mien::detail
