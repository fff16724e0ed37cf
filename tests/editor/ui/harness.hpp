#pragma once

#include <imgui.h>

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "compiler/text/characters.hpp"
#include "editor/ui/context.hpp"
#include "editor/ui/imgui_versions.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::test {

/// Runs ImGui with no window, and takes input by the same path as the real one. Each action draws
/// frames until it has had its effect. There is one at a time.
class Harness {
 public:
  using Modifiers = editor::ui::Modifiers;
  using Sight = std::variant<std::string_view, editor::ui::Icon>;
  static constexpr Modifiers ctrl{.ctrl = true};
  static constexpr Modifiers shift{.shift = true};

  /// `draw` is called inside an ImGui window that fills the display.
  explicit Harness(std::function<void()> draw, ImVec2 size = {1440, 900})
      : display{size}, draw_(std::move(draw)) {
    editor::ui::imgui::do_without_renderer();
    editor::ui::imgui::use_clipboard<read_clipboard, write_clipboard>();
    clipboard.clear();
    frames(3);
  }

  editor::ui::Display display;
  static inline std::string clipboard;

  /// Returns the seconds for which a real window would then sleep.
  double frames(int count = 1, float seconds_each = 1.0F / 60) {
    double due = 0;
    for (int frame = 0; frame < count; ++frame) {
      context_.prepare(display);
      context_.begin_frame(seconds_each);
      ImGui::SetNextWindowPos({0, 0});
      ImGui::SetNextWindowSize(display.size);
      ImGui::Begin("harness", nullptr,
                   ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBringToFrontOnFocus);
      draw_();
      ImGui::End();
      due = context_.end_frame();
    }
    return due;
  }

  /// Queues an event, which the next action or settle() delivers.
  void push(const editor::ui::InputEvent& event) { context_.push(event); }

  void settle() {
    while (context_.has_input()) frames();
    frames(2);
  }

  void move_to(ImVec2 at) {
    push(editor::ui::PointerEvent{at});
    settle();
  }

  /// A second passes first, so that two calls never make a double click.
  void click(ImVec2 at, int count = 1, ImGuiMouseButton button = ImGuiMouseButton_Left) {
    frames(1, 1);
    move_to(at);
    for (int each = 0; each < 2 * count; ++each)
      push(editor::ui::ButtonEvent{button, each % 2 == 0});
    settle();
  }

  void drag(ImVec2 from, ImVec2 to) {
    frames(1, 1);
    move_to(from);
    push(editor::ui::ButtonEvent{ImGuiMouseButton_Left, true});
    move_to({(from.x + to.x) / 2, (from.y + to.y) / 2});
    move_to(to);
    push(editor::ui::ButtonEvent{ImGuiMouseButton_Left, false});
    settle();
  }

  void type(std::string_view text) {
    while (!text.empty()) push(compiler::take_character(text));
    settle();
  }

  /// Such as `press(Key::enter)` or `press('S', Harness::ctrl)`.
  void press(editor::ui::AnyKey key, Modifiers held = {}) {
    push(held);
    push(editor::ui::KeyEvent{key, true});
    push(editor::ui::KeyEvent{key, false});
    push(Modifiers{});
    settle();
  }

  /// Where the open popup, or else the window, shows this text or icon, from the top down. It is
  /// drawn once more, and those shapes are looked for. A text is also found within a longer one.
  std::vector<ImVec2> places_of(const Sight& sight);
  bool sees(const Sight& sight) { return !places_of(sight).empty(); }
  /// The nth place, or if `nth` is negative, the nth from the end. Throws if there is none.
  ImVec2 place_of(const Sight& sight, int nth = 0);
  /// The first icon at or below the line of a text.
  ImVec2 place_after(std::string_view text, editor::ui::Icon icon);
  void click_on(const Sight& sight, int nth = 0) { click(place_of(sight, nth)); }

  /// For `draw` to note where its last item lies.
  static ImVec2 item_center() { return GImGui->LastItemData.Rect.GetCenter(); }

 private:
  static const char* read_clipboard() { return clipboard.c_str(); }
  static void write_clipboard(const char* text) { clipboard = text; }

  editor::ui::Context context_;
  std::function<void()> draw_;
};

}  // namespace mien::test
