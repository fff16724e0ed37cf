#pragma once

#include "editor/forms/fields.hpp"

namespace mien::editor::forms {

/// A row for each of the catalog's languages, and for any other that the text is written in.
void draw_localized(Form& form, const Spot& spot);

}  // namespace mien::editor::forms
