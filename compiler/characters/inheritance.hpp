#pragma once

#include "compiler/core/model.hpp"
#include "compiler/diagnostics/report.hpp"

namespace mien::compiler::catalog {

/// Adds to each character's own makeup what it inherits. An `is` that would close a loop is
/// reported and has no effect.
void inherit(Model& model, Report& report);

}  // namespace mien::compiler::catalog
