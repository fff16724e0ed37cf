#pragma once

#include <imgui.h>

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "editor/ui/widgets.hpp"

namespace mien::editor::ui {

/// A named key, or the capital letter, digit or sign on a key.
using AnyKey = std::variant<Key, char>;

struct Modifiers {
  /// Command, on a Mac.
  bool ctrl = false;
  bool shift = false;
  bool alt = false;
};

struct KeyEvent {
  AnyKey key;
  /// Repeated while the key is held.
  bool down = false;
};

struct PointerEvent {
  ImVec2 at;
};

struct ButtonEvent {
  ImGuiMouseButton button = ImGuiMouseButton_Left;
  bool down = false;
};

struct WheelEvent {
  ImVec2 by;
};

using InputEvent =
    std::variant<Modifiers, KeyEvent, char32_t, PointerEvent, ButtonEvent, WheelEvent>;

struct Stroke {
  AnyKey key;
  Modifiers held;
  bool repeated = false;

  [[nodiscard]] bool is(Key named) const { return key == AnyKey{named}; }
  [[nodiscard]] bool is_ctrl(char letter) const {
    return held.ctrl && !held.alt && key == AnyKey{letter};
  }
};

/// What the keyboard did in one frame: one or the other.
struct Keyboard {
  /// UTF-8, with the characters beyond 16 bits that ImGui would lose.
  std::string typed;
  std::optional<Stroke> stroke;
};

/// Deals events out to frames, so that none is lost or reordered however slow a frame is.
class InputQueue {
 public:
  void push(const InputEvent& event) { events_.push_back(event); }
  [[nodiscard]] bool empty() const { return events_.empty(); }

  /// Gives ImGui as many events as it can tell apart in one frame.
  [[nodiscard]] Keyboard deal();

 private:
  [[nodiscard]] bool matters(const KeyEvent& event) const;
  [[nodiscard]] std::optional<Stroke> apply(const KeyEvent& event);

  std::deque<InputEvent> events_;
  Modifiers held_;
  std::vector<AnyKey> keys_down_;
  int frames_until_typing_ = 0;
};

}  // namespace mien::editor::ui
