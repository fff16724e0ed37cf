#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "editor/ui/widgets.hpp"

// The menu bar, the shortcuts and their list in the help all come from one description.

namespace mien::editor::app {

struct Keys {
  /// With Ctrl.
  char letter = 0;
  std::optional<ui::Key> key;
  bool shift = false;
  /// With Ctrl alone, for those who are used to it.
  char other_letter = 0;
  /// For keys that a panel takes by itself, while it has the keyboard.
  const char* spelling = nullptr;
};

struct Command {
  /// Empty for a separator.
  std::string label;
  Keys keys;
  std::function<void()> run;
  bool enabled = true;
  bool checked = false;
};

struct Menu {
  std::string title;
  /// It stands in the menu before it, after that many of its commands.
  std::optional<std::size_t> nested_at;
  std::vector<Command> commands;
};

/// Both give what was chosen in this frame, if anything.
[[nodiscard]] const Command* draw_menu_bar(std::span<const Menu> menus);
[[nodiscard]] const Command* pressed_command(std::span<const Menu> menus);

void draw_shortcut_list(std::span<const Menu> menus);

}  // namespace mien::editor::app
