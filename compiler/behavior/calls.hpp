#pragma once

#include "compiler/diagnostics/report.hpp"

namespace mien::compiler::catalog {

struct Model;

/// Follows `call` and `use`: cuts their loops, and gives each routine its frame's size and its
/// hash.
void link_routines(Model& model, Report& report);

}  // namespace mien::compiler::catalog
