#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "editor/ui/widgets.hpp"

namespace mien::editor::ui {

/// Shows a modal dialog for as long as it is called in each frame, once no other is open. If it
/// returns true, draw the body and then call end_question().
[[nodiscard]] bool begin_question(const char* id, std::string_view title, float width_in_ems = 31);

/// One of several choices, as a card with a line that explains it. True when it is clicked.
bool option(std::string_view label, std::string_view help, bool chosen);

struct Answer {
  std::string_view label;
  ButtonStyle style = ButtonStyle::normal;
  /// Enter or Escape. An answer that loses work has none, unless undo brings the work back.
  std::optional<Key> key;
  bool enabled = true;
  /// With Ctrl, for an answer that no single key should give.
  char letter = 0;
};

/// Draws the answers, and closes the dialog when one is given. Returns its position.
std::optional<std::size_t> end_question(std::initializer_list<Answer> answers);

/// Ends a dialog that only tells something. True when it is closed.
bool end_note();

/// A dialog or a menu has the keyboard.
[[nodiscard]] bool popup_is_open();

}  // namespace mien::editor::ui
