#pragma once

#include <span>

#include "compiler/core/model.hpp"
#include "compiler/core/variables.hpp"
#include "compiler/formulas/demands.hpp"
#include "mien_generated.h"

namespace mien::compiler::catalog {

inline constexpr Extent truth_extent{0, 1, true};

/// It holds every value that an instruction can give, unless that is unknown, for any inputs within
/// `in`. A declared target stands as its code.
[[nodiscard]] Extent extent_of_result(const blob::Instruction& instruction,
                                      std::span<const Extent> in, const Locals& locals,
                                      const Model& model);

}  // namespace mien::compiler::catalog
