#pragma once

#include "editor/forms/fields.hpp"

namespace mien::editor::forms {

/// It is drawn as a list, a map, a record or a choice among such forms.
[[nodiscard]] bool has_parts(const yaml::Node* node, const Shape& shape);

void draw_parts(Form& form, const Spot& spot);

/// A map's entry: a key that can be changed, its value, and a button that removes it.
void draw_entry(Form& form, const Spot& spot);

}  // namespace mien::editor::forms
