#pragma once

#include <vector>

#include "compiler/diff/save_diff.hpp"

namespace mien::compiler {

/// What a change of content does to saved facts, in the catalogs' order.
[[nodiscard]] std::vector<SaveChange> diff_facts(const Catalog& before, const Catalog& after);

}  // namespace mien::compiler
