#pragma once

#include "compiler/diff/update.hpp"

namespace mien::compiler::diff {

void compare_facts(Update& update);

}  // namespace mien::compiler::diff
