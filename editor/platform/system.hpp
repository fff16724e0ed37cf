#pragma once

#include <cstdio>
#include <string>

struct GLFWwindow;

// What the editor needs of the operating system, beyond GLFW. posix/ and windows/ each have a
// version.

namespace mien::editor::platform {

/// Call it before anything is written.
void prepare_process();

/// For what must be said with no window. On Windows, a message box stands in for a stream that
/// leads nowhere.
void tell(std::FILE* stream, const std::string& text);

/// Moves and shrinks a new window until all of it, with its frame, can be seen.
void keep_on_screen(GLFWwindow* window);

/// Where there is no NativeKeyboard, has an input method show its own window at this place.
void place_input_method(GLFWwindow* window, float x, float y);

}  // namespace mien::editor::platform
