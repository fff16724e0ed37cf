#pragma once

#include <cstdint>
#include <string>

#include "compiler/behavior/behavior_names.hpp"

namespace mien::compiler {

/// A run of Catalog.code as a formula, with its constants as they are stored. `variables` is a run
/// of Catalog.params.
[[nodiscard]] std::string spell_code(const BehaviorNames& names, const blob::Slice& code,
                                     const blob::Slice& variables);

/// The same for one of Behavior.expressions.
[[nodiscard]] std::string spell_expression(const BehaviorNames& names, std::uint32_t expression,
                                           const blob::Slice& variables);

}  // namespace mien::compiler
