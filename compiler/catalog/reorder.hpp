#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "compiler/diagnostics/report.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::catalog {

/// The edits that put item order[n] of a list in place n, with the comments above and beside it.
/// None where that might change the meaning, as when an alias could come before its anchor.
[[nodiscard]] std::vector<Edit> reordering_edits(const yaml::Node& list,
                                                 std::span<const std::size_t> order);

}  // namespace mien::compiler::catalog
