#pragma once

#include "compiler/diagnostics/report.hpp"

namespace mien::compiler::catalog {

struct Model;

/// Warns where what a character can come to run reads an axis that it lacks. After repertoires.
void check_lacking_axes(const Model& model, Report& report);

}  // namespace mien::compiler::catalog
