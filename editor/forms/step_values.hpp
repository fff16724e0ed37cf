#pragma once

#include "editor/forms/fields.hpp"

namespace mien::editor::forms {

/// A value of `invocation_shape`: the choice of a name, and a field for each of its parameters.
void draw_invocation(Form& form, const Spot& spot, compiler::catalog::NameKind kind);

/// What a `modify` or a `set` writes: a row for each axis or fact, of which there is at least one.
void draw_writes(Form& form, const Spot& spot);

}  // namespace mien::editor::forms
