#pragma once

#include <optional>

#include "editor/ui/input.hpp"
// Xlib comes last, for its macros.
#include <X11/Xlib.h>
#undef AnyKey

namespace mien::editor::platform {

/// Letters follow the keyboard's layout if that is Latin, and the key's place if it is not.
[[nodiscard]] std::optional<ui::AnyKey> key_of(const XKeyEvent& event);
[[nodiscard]] ui::Modifiers modifiers_of(const XKeyEvent& event);

}  // namespace mien::editor::platform
