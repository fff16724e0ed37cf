#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "editor/ui/user_folders.hpp"

namespace mien::editor::platform {

/// There is no display, or no OpenGL on it. The message is written for the user.
class WindowError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Owns GLFW, the ImGui context, the theme and the fonts. There is one at a time.
class Window {
 public:
  /// Throws WindowError.
  explicit Window(std::string_view title);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// Calls `draw` inside each ImGui frame until close(). Between frames it sleeps until there is
  /// input or a wake(), or for as long as ui::keep_drawing() and ui::draw_again_in() allow.
  void run(const std::function<void()>& draw);
  void close();

  /// Has a frame drawn. Any thread may call it, even while there is no window.
  static void wake();

  /// Whether the user has asked to close the window since the last call. It stays open until
  /// close().
  [[nodiscard]] bool take_close_request();
  /// What was dropped on the window since the last call.
  [[nodiscard]] std::vector<std::filesystem::path> take_dropped_paths();
  [[nodiscard]] bool is_focused() const;

  void set_title(std::string_view title);

  /// A factor on top of the display's scale, kept between 0.5 and 3. It holds from the next frame.
  void set_zoom(float zoom);
  [[nodiscard]] float zoom() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mien::editor::platform
