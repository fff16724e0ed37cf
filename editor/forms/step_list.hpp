#pragma once

#include "editor/forms/fields.hpp"

namespace mien::editor::forms {

/// A value of `steps_shape`: a row for each step, with its own lists under it.
void draw_steps(Form& form, const Spot& spot);

/// A value of `step_lists_shape` or `branches_shape`, as under `first` and `pick`.
void draw_step_lists(Form& form, const Spot& spot);

/// A value of `invocation_shape`: the choice of a name, and a field for each of its parameters.
void draw_invocation(Form& form, const Spot& spot, compiler::catalog::NameKind kind);

/// What a `modify` or a `set` writes: a row for each axis or fact, of which there is at least one.
void draw_writes(Form& form, const Spot& spot);
/// The value of `remember` or `forget`.
void draw_remembered(Form& form, const Spot& spot);
void draw_search(Form& form, const Spot& spot);
/// One target or a search, and a button that changes to the other.
void draw_recipient(Form& form, const Spot& spot);

}  // namespace mien::editor::forms
