#pragma once

#include <imgui.h>

#include <cstddef>
#include <cstdint>

#include "editor/ui/input.hpp"
#include "editor/ui/text_buffer.hpp"
#include "editor/ui/text_layout.hpp"

// What a text field and the code editor have in common. Neither uses ImGui's InputText, which
// loses characters beyond 16 bits, can't wrap or join letters, and has an undo of its own.

namespace mien::editor::ui {

enum class Lines : std::uint8_t { one, many };

/// Left, right, deleting, selecting all and the clipboard. Other keys do nothing.
void edit_with_key(TextBuffer& buffer, Stroke stroke, Lines lines, bool right_to_left = false);
[[nodiscard]] bool changes_text(const Stroke& stroke);

/// For a frame in which the button is held, with the pointer at `offset`. Two clicks take a word,
/// and three a line.
void select_with_pointer(TextBuffer& buffer, std::size_t offset);

/// Makes an item of the current window the active one. Call it in each frame that it stays so.
void hold_keyboard(ImGuiID id);

/// `at` is the corner from which the row is drawn, and `margin` is added above and below.
void draw_selection(ImDrawList& list, ImVec2 at, float margin, const TextRow& row,
                    std::size_t begin, std::size_t end);
/// It does not blink, so that an idle window draws nothing.
void draw_cursor(ImDrawList& list, ImVec2 top);

void forget_field_edits();

/// Draws what an input method is composing, over this frame's cursor or else in a corner. Returns
/// the place below it for the method's candidates.
ImVec2 draw_composition(std::string_view text);

}  // namespace mien::editor::ui
