#pragma once

#include "runtime/world/layer.hpp"

namespace mien::detail {

extern const Layer state_layer;

}  // namespace mien::detail
