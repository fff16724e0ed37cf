#pragma once

#include "editor/forms/fields.hpp"

namespace mien::editor::forms {

/// The list of types alone.
void draw_type_choice(Form& form, const Address& type);

/// A value of `type_shape`: the list of types, and under it the range or the choices.
void draw_type(Form& form, const Spot& spot);

}  // namespace mien::editor::forms
