#pragma once

#include <span>
#include <string>
#include <string_view>

#include "compiler/conditions/tokens.hpp"

namespace mien::compiler::conditions {

/// A condition that parses, on one line and spaced as `a + -b in 1..min(c, 2)` is, so that its
/// layout does not reach the blob. `parts` are runs of its tokens, and are moved along.
[[nodiscard]] std::string with_usual_spaces(std::string_view text, const IsDeclared& is_declared,
                                            std::span<Stretch> parts);

}  // namespace mien::compiler::conditions
