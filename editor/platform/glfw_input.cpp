#include "editor/platform/glfw_input.hpp"

#include <GLFW/glfw3.h>

#include <array>
#include <utility>

namespace mien::editor::platform {
namespace {

using ui::Key;

constexpr auto named_glfw_keys = std::to_array<std::pair<int, ui::AnyKey>>({
    {GLFW_KEY_ENTER, Key::enter},
    {GLFW_KEY_KP_ENTER, Key::enter},
    {GLFW_KEY_ESCAPE, Key::escape},
    {GLFW_KEY_DELETE, Key::del},
    {GLFW_KEY_BACKSPACE, Key::backspace},
    {GLFW_KEY_TAB, Key::tab},
    {GLFW_KEY_UP, Key::up},
    {GLFW_KEY_DOWN, Key::down},
    {GLFW_KEY_LEFT, Key::left},
    {GLFW_KEY_RIGHT, Key::right},
    {GLFW_KEY_HOME, Key::home},
    {GLFW_KEY_END, Key::end},
    {GLFW_KEY_PAGE_UP, Key::page_up},
    {GLFW_KEY_PAGE_DOWN, Key::page_down},
    {GLFW_KEY_SPACE, Key::space},
    {GLFW_KEY_F1, Key::f1},
    {GLFW_KEY_F2, Key::f2},
    {GLFW_KEY_F3, Key::f3},
    {GLFW_KEY_F5, Key::f5},
    {GLFW_KEY_F8, Key::f8},
    {GLFW_KEY_KP_ADD, '+'},
    {GLFW_KEY_KP_SUBTRACT, '-'},
    {GLFW_KEY_KP_0, '0'},
});

}  // namespace

std::optional<ui::AnyKey> key_of(int glfw_key, int scancode) {
  for (const auto& [code, key] : named_glfw_keys) {
    if (code == glfw_key) return key;
  }
  // GLFW numbers the keys that type by their ASCII on a US keyboard.
  if (glfw_key < GLFW_KEY_SPACE || glfw_key > GLFW_KEY_GRAVE_ACCENT) return std::nullopt;
  char sign = static_cast<char>(glfw_key);
  const bool is_digit = sign >= '0' && sign <= '9';
  const char* name = glfwGetKeyName(glfw_key, scancode);
  const bool is_ascii = name != nullptr && name[0] != '\0' && name[1] == '\0';
  // A French keyboard has its minus on the 6.
  if (is_ascii && (!is_digit || name[0] == '-')) sign = name[0];
  if (sign >= 'a' && sign <= 'z') sign = static_cast<char>(sign - 'a' + 'A');
  return sign == '=' ? '+' : sign;
}

ui::Modifiers modifiers_of(int glfw_modifiers) {
#ifdef __APPLE__
  constexpr int ctrl = GLFW_MOD_CONTROL | GLFW_MOD_SUPER;
#else
  constexpr int ctrl = GLFW_MOD_CONTROL;
#endif
  return {.ctrl = (glfw_modifiers & ctrl) != 0,
          .shift = (glfw_modifiers & GLFW_MOD_SHIFT) != 0,
          .alt = (glfw_modifiers & GLFW_MOD_ALT) != 0};
}

ui::Modifiers modifiers_held(GLFWwindow* window) {
  const auto either = [window](int left, int right) {
    return glfwGetKey(window, left) == GLFW_PRESS || glfwGetKey(window, right) == GLFW_PRESS;
  };
  return {.ctrl = either(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL),
          .shift = either(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT),
          .alt = either(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT)};
}

}  // namespace mien::editor::platform
