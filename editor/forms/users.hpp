#pragma once

#include <string_view>

#include "editor/forms/form.hpp"

// What refers to a named thing.

namespace mien::editor::forms {

/// A button for each thing that refers to this one, or else `advice`.
void draw_users(Form& form, const Address& thing, std::string_view advice);

/// For a trait, a script or the like that nothing uses, and that therefore never shows in the
/// playground: says so, and offers to give it to a character.
void offer_to_characters(Form& form, const Address& thing);

}  // namespace mien::editor::forms
