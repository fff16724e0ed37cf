#pragma once

#include <vector>

#include "compiler/diff/save_diff.hpp"

namespace mien::compiler {

/// Saves name machines and their states, scripts, goals, and the rules that fire once.
[[nodiscard]] std::vector<SaveChange> diff_behavior(const Catalog& before, const Catalog& after);

}  // namespace mien::compiler
