#pragma once

#include <functional>
#include <vector>

struct GLFWwindow;

namespace village {

/// A GLFW window, with Dear ImGui set up for its draw lists alone. Keys are GLFW's.
class Window {
 public:
  /// Throws std::runtime_error.
  explicit Window(const char* title);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// Calls `frame` with the seconds since the last, until the window is closed.
  void run(const std::function<void(double)>& frame);
  void close();

  [[nodiscard]] bool is_held(int key) const;
  /// Those that went down since the last frame, in order.
  [[nodiscard]] const std::vector<int>& pressed() const { return pressed_; }

 private:
  void draw_frame(const std::function<void(double)>& frame, double seconds);

  GLFWwindow* window_ = nullptr;
  std::vector<int> pressed_;
};

}  // namespace village
