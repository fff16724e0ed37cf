// Built in place of x11/ where there is no X11.

#include <GLFW/glfw3.h>

#include "editor/platform/native_keyboard.hpp"

namespace mien::editor::platform {

bool init_glfw() {
  return glfwInit() == GLFW_TRUE;
}

std::unique_ptr<NativeKeyboard> open_native_keyboard(GLFWwindow*, const NativeKeyboard::Listener&) {
  return nullptr;
}

}  // namespace mien::editor::platform
