#include "editor/platform/x11/keys.hpp"

#include <GLFW/glfw3.h>
#include <X11/XKBlib.h>
#include <X11/keysym.h>

#include <array>
#include <utility>

namespace mien::editor::platform {
namespace {

using ui::Key;

constexpr auto named_symbols = std::to_array<std::pair<KeySym, ui::AnyKey>>({
    {XK_Return, Key::enter},
    {XK_KP_Enter, Key::enter},
    {XK_Escape, Key::escape},
    {XK_BackSpace, Key::backspace},
    {XK_Delete, Key::del},
    {XK_KP_Delete, Key::del},
    {XK_Tab, Key::tab},
    {XK_ISO_Left_Tab, Key::tab},
    {XK_Up, Key::up},
    {XK_KP_Up, Key::up},
    {XK_Down, Key::down},
    {XK_KP_Down, Key::down},
    {XK_Left, Key::left},
    {XK_KP_Left, Key::left},
    {XK_Right, Key::right},
    {XK_KP_Right, Key::right},
    {XK_Home, Key::home},
    {XK_KP_Home, Key::home},
    {XK_End, Key::end},
    {XK_KP_End, Key::end},
    {XK_Page_Up, Key::page_up},
    {XK_KP_Page_Up, Key::page_up},
    {XK_Page_Down, Key::page_down},
    {XK_KP_Page_Down, Key::page_down},
    {XK_space, Key::space},
    {XK_F1, Key::f1},
    {XK_F2, Key::f2},
    {XK_F3, Key::f3},
    {XK_F5, Key::f5},
    {XK_F8, Key::f8},
    {XK_plus, '+'},
    {XK_equal, '+'},
    {XK_KP_Add, '+'},
    {XK_minus, '-'},
    {XK_KP_Subtract, '-'},
    {XK_KP_Insert, '0'},
});

KeySym symbol_of(Display* display, unsigned keycode, unsigned state) {
  KeySym symbol = NoSymbol;
  unsigned used = 0;
  XkbLookupKeySym(display, static_cast<KeyCode>(keycode), state, &used, &symbol);
  return symbol;
}

std::optional<char> letter_of(KeySym symbol) {
  if (symbol >= XK_a && symbol <= XK_z) return static_cast<char>(symbol - XK_a + 'A');
  if (symbol >= XK_A && symbol <= XK_Z) return static_cast<char>(symbol);
  return std::nullopt;
}

/// What the key is on a US keyboard, if the layout has no Latin letters of its own.
std::optional<char> letter_by_place(const XKeyEvent& event, unsigned layout) {
  std::optional<char> found;
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    const auto keycode = static_cast<unsigned>(glfwGetKeyScancode(letter));
    if (letter_of(symbol_of(event.display, keycode, layout))) return std::nullopt;
    if (keycode == event.keycode) found = letter;
  }
  return found;
}

}  // namespace

std::optional<ui::AnyKey> key_of(const XKeyEvent& event) {
  const KeySym symbol = symbol_of(event.display, event.keycode, event.state);
  for (const auto& [named, key] : named_symbols) {
    if (named == symbol) return key;
  }
  if (symbol >= XK_KP_0 && symbol <= XK_KP_9) return static_cast<char>(symbol - XK_KP_0 + '0');
  const unsigned layout = XkbBuildCoreState(0U, XkbGroupForCoreState(event.state));
  if (const auto letter = letter_by_place(event, layout)) return *letter;
  if (const auto letter = letter_of(symbol)) return *letter;
  // On a French or a Czech keyboard the digits take Shift.
  for (const unsigned state : {layout, layout | ShiftMask}) {
    const KeySym digit = symbol_of(event.display, event.keycode, state);
    if (digit >= XK_0 && digit <= XK_9) return static_cast<char>(digit);
  }
  return std::nullopt;
}

ui::Modifiers modifiers_of(const XKeyEvent& event) {
  return {.ctrl = (event.state & ControlMask) != 0,
          .shift = (event.state & ShiftMask) != 0,
          .alt = (event.state & Mod1Mask) != 0};
}

}  // namespace mien::editor::platform
