#pragma once

#include <string>

#include "compiler/diagnostics/report.hpp"
#include "compiler/state/axes.hpp"

namespace mien::compiler::catalog {

/// Checks that an axis's bands ascend, meet, and cover its range.
void check_band_edges(const Axis& axis, Report& report);

/// What messages call a band: "the band `warm`", or "a band" if it has no id.
[[nodiscard]] std::string title(const Band& band);

}  // namespace mien::compiler::catalog
