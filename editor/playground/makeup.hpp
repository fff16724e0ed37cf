#pragma once

#include <string>

#include "editor/playground/playground.hpp"

// A value in words: its number, and what it is made of.

namespace mien::editor {

/// The decimals that tell 100 to 1,000 places of the range apart; below 0 for tens and up.
[[nodiscard]] int decimals_of(const AxisInfo& axis);
[[nodiscard]] std::string spell_value(const AxisInfo& axis, double value);

}  // namespace mien::editor
