#pragma once

#include <optional>

#include "editor/ui/input.hpp"

struct GLFWwindow;

namespace mien::editor::platform {

/// Letters follow the keyboard's layout if that is Latin, and the key's place if it is not.
[[nodiscard]] std::optional<ui::AnyKey> key_of(int glfw_key, int scancode);
[[nodiscard]] ui::Modifiers modifiers_of(int glfw_modifiers);
/// For the wheel, whose events carry none. It goes by the keys' places.
[[nodiscard]] ui::Modifiers modifiers_held(GLFWwindow* window);

}  // namespace mien::editor::platform
