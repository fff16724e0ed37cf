#pragma once

#include <imgui.h>

#include <functional>
#include <memory>
#include <string>

#include "editor/ui/input.hpp"

struct GLFWwindow;

namespace mien::editor::platform {

/// The keyboard as the window system gives it. On X11 GLFW reports each key before the input method
/// has said whether it takes it, and knows keys only by their place, so the editor reads them
/// itself.
class NativeKeyboard {
 public:
  using Listener = std::function<void(const ui::InputEvent&)>;

  NativeKeyboard() = default;
  NativeKeyboard(const NativeKeyboard&) = delete;
  NativeKeyboard& operator=(const NativeKeyboard&) = delete;
  virtual ~NativeKeyboard() = default;

  /// Tells the listener of all that has come.
  virtual void read() = 0;
  /// The same up to a press that GLFW has just reported, which keeps keys and clicks in order.
  virtual void read_through(int scancode) = 0;
  /// Sleeps until there is something for this or for GLFW to read, or a wake().
  virtual void wait(double seconds) = 0;
  /// Any thread may call it.
  virtual void wake() = 0;

  /// What an input method has made of the keys so far, and has not yet committed.
  [[nodiscard]] virtual std::string composition() const = 0;
  virtual void commit_composition() = 0;
  virtual void show_candidates_at(ImVec2 place) = 0;
};

/// glfwInit(), such that the input method is left to a NativeKeyboard.
[[nodiscard]] bool init_glfw();

/// Null where GLFW's keys are all there is.
[[nodiscard]] std::unique_ptr<NativeKeyboard> open_native_keyboard(
    GLFWwindow* window, const NativeKeyboard::Listener& listener);

}  // namespace mien::editor::platform
