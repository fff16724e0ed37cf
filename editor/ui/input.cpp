#include "editor/ui/input.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/text/characters.hpp"
#include "editor/ui/imgui_versions.hpp"

namespace mien::editor::ui {
namespace {

// Z and Y are left out, so that undo is always the document's.
constexpr auto keys_for_imgui = std::to_array<std::pair<AnyKey, imgui::KeyCode>>({
    {Key::enter, ImGuiKey_Enter},
    {Key::escape, ImGuiKey_Escape},
    {Key::del, ImGuiKey_Delete},
    {Key::backspace, ImGuiKey_Backspace},
    {Key::tab, ImGuiKey_Tab},
    {Key::up, ImGuiKey_UpArrow},
    {Key::down, ImGuiKey_DownArrow},
    {Key::left, ImGuiKey_LeftArrow},
    {Key::right, ImGuiKey_RightArrow},
    {Key::home, ImGuiKey_Home},
    {Key::end, ImGuiKey_End},
    {Key::page_up, ImGuiKey_PageUp},
    {Key::page_down, ImGuiKey_PageDown},
    {Key::space, ImGuiKey_Space},
    {'A', ImGuiKey_A},
    {'C', ImGuiKey_C},
    {'V', ImGuiKey_V},
    {'X', ImGuiKey_X},
});

/// A field that a key or a click has opened takes this long to get the keyboard.
constexpr int frames_to_move_focus = 4;

bool may_move_focus(const Stroke& stroke) {
  return stroke.held.ctrl || stroke.is(Key::tab) || stroke.is(Key::enter) ||
         stroke.is(Key::escape) || stroke.is(Key::f2);
}

}  // namespace

// The keys that merely type are passed over, so that a frame can take a whole word.
bool InputQueue::matters(const KeyEvent& event) const {
  if (event.down) return held_.ctrl || std::holds_alternative<Key>(event.key);
  return std::find(keys_down_.begin(), keys_down_.end(), event.key) != keys_down_.end();
}

std::optional<Stroke> InputQueue::apply(const KeyEvent& event) {
  for (const auto& [key, code] : keys_for_imgui) {
    if (key == event.key) imgui::set_key(code, event.down);
  }
  const bool was_down = std::erase(keys_down_, event.key) > 0;
  if (!event.down) return std::nullopt;
  keys_down_.push_back(event.key);
  return Stroke{event.key, held_, was_down};
}

Keyboard InputQueue::deal() {
  Keyboard keyboard;
  frames_until_typing_ = std::max(frames_until_typing_ - 1, 0);
  bool moved = false;
  bool full = false;
  for (; !events_.empty() && !full; events_.pop_front()) {
    const InputEvent& event = events_.front();
    if (const auto* held = std::get_if<Modifiers>(&event)) {
      if (!keyboard.typed.empty() && held->ctrl) break;
      held_ = *held;
      imgui::set_modifiers(held_.ctrl, held_.shift, held_.alt);
    } else if (const auto* code = std::get_if<char32_t>(&event)) {
      if (frames_until_typing_ > 0) break;
      if (compiler::is_control(*code)) continue;
      compiler::append_utf8(keyboard.typed, *code);
      ImGui::GetIO().AddInputCharacter(*code);
    } else if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
      imgui::set_pointer(pointer->at);
      moved = true;
    } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
      imgui::turn_wheel(wheel->by);
    } else if (const auto* button = std::get_if<ButtonEvent>(&event)) {
      // An item that others may overlap takes a click only once it has been hovered for a frame.
      if (moved || !keyboard.typed.empty()) break;
      imgui::set_button(button->button, button->down);
      frames_until_typing_ = frames_to_move_focus;
      full = true;
    } else if (const auto& key = std::get<KeyEvent>(event); matters(key)) {
      if (!keyboard.typed.empty()) break;
      keyboard.stroke = apply(key);
      if (keyboard.stroke && may_move_focus(*keyboard.stroke)) {
        frames_until_typing_ = frames_to_move_focus;
      }
      full = true;
    }
  }
  return keyboard;
}

}  // namespace mien::editor::ui
