#include "editor/playground/makeup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mien::editor {

int decimals_of(const AxisInfo& axis) {
  // Ends are halved, so that no width overflows.
  const double half_range = axis.max / 2 - axis.min / 2;
  return half_range > 0 ? -static_cast<int>(std::floor(std::log10(half_range / 50) + 1e-9)) : 0;
}

std::string spell_value(const AxisInfo& axis, double value) {
  const int decimals = decimals_of(axis);
  const bool fits = std::abs(value) < 1e5 && decimals <= 4;
  return fits ? fmt::format("{:.{}f}", value, std::max(decimals, 0)) : fmt::format("{:.2g}", value);
}

}  // namespace mien::editor
