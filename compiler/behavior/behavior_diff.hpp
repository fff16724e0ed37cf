#pragma once

#include "compiler/diff/update.hpp"

namespace mien::compiler::diff {

void compare_behavior(Update& update);

}  // namespace mien::compiler::diff
