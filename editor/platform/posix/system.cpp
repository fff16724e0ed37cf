#include "editor/platform/system.hpp"

#include <csignal>

namespace mien::editor::platform {

void prepare_process() {
  // Past a limit on file size, a save then fails and is reported like any other.
  std::signal(SIGXFSZ, SIG_IGN);
}

void tell(std::FILE* stream, const std::string& text) {
  std::fputs(text.c_str(), stream);
}

// The window manager does that.
void keep_on_screen(GLFWwindow*) {}

// GLFW offers no way to.
void place_input_method(GLFWwindow*, float, float) {}

}  // namespace mien::editor::platform
