#pragma once

#include <imgui.h>

#include "editor/ui/input.hpp"

namespace mien::editor::ui {

struct Display {
  ImVec2 size;
  /// How large everything is drawn.
  float scale = 1;
  /// Pixels of the screen for each unit of `size`.
  float density = 1;
};

/// ImGui with the theme, the fonts and the input, but no window. There is one at a time.
class Context {
 public:
  Context();
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  void push(const InputEvent& event) { input_.push(event); }
  [[nodiscard]] bool has_input() const { return !input_.empty(); }

  /// Call it before begin_frame(). Returns whether the font atlas is new and must be uploaded.
  bool prepare(const Display& display);
  void begin_frame(float seconds_passed);
  /// Returns the seconds until a frame is due if nothing happens, which may be infinite.
  double end_frame();

 private:
  InputQueue input_;
  float scale_ = 0;
  int frames_to_settle_ = 0;
};

/// Of the frame that is being drawn.
[[nodiscard]] const Keyboard& keyboard();

}  // namespace mien::editor::ui
