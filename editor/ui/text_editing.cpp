#include "editor/ui/text_editing.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "editor/ui/imgui_versions.hpp"

namespace mien::editor::ui {
namespace {

ImVec2 cursor_top;
int cursor_frame = -1;

std::size_t step_from_cursor(const TextBuffer& buffer, bool forward, bool by_word) {
  const std::size_t at = buffer.cursor();
  if (by_word) return forward ? buffer.word_after(at) : buffer.word_before(at);
  return forward ? next_grapheme(buffer.text(), at) : previous_grapheme(buffer.text(), at);
}

void paste_into(TextBuffer& buffer, Lines lines) {
  const char* clipboard = ImGui::GetClipboardText();
  if (clipboard == nullptr || *clipboard == '\0') return;
  if (lines == Lines::many) return buffer.insert_lines(clipboard);
  // A cell copied from a spreadsheet comes with a line end.
  std::string line = clipboard;
  line.erase(line.find_last_not_of("\r\n") + 1);
  std::erase(line, '\r');
  std::replace(line.begin(), line.end(), '\n', ' ');
  buffer.insert(line);
}

}  // namespace

void edit_with_key(TextBuffer& buffer, Stroke stroke, Lines lines, bool right_to_left) {
  const bool selected = !buffer.selection().empty();
  if (stroke.is(Key::left) || stroke.is(Key::right)) {
    const bool forward = stroke.is(Key::right) != right_to_left;
    if (selected && !stroke.held.shift) {
      buffer.move_to(forward ? buffer.selection_end() : buffer.selection_begin());
    } else {
      buffer.move_to(step_from_cursor(buffer, forward, stroke.held.ctrl), stroke.held.shift);
    }
  } else if (stroke.is(Key::backspace) || stroke.is(Key::del)) {
    if (!selected) {
      buffer.move_to(step_from_cursor(buffer, stroke.is(Key::del), stroke.held.ctrl), true);
    }
    buffer.insert("");
  } else if (stroke.is_ctrl('A')) {
    buffer.select(0, buffer.text().size());
  } else if ((stroke.is_ctrl('C') || stroke.is_ctrl('X')) && selected) {
    ImGui::SetClipboardText(std::string(buffer.selection()).c_str());
    if (stroke.is_ctrl('X')) buffer.insert("");
  } else if (stroke.is_ctrl('V')) {
    paste_into(buffer, lines);
  }
}

bool changes_text(const Stroke& stroke) {
  return stroke.is(Key::backspace) || stroke.is(Key::del) || stroke.is(Key::enter) ||
         stroke.is(Key::tab) || stroke.is_ctrl('X') || stroke.is_ctrl('V');
}

void select_with_pointer(TextBuffer& buffer, std::size_t offset) {
  const ImGuiIO& io = ImGui::GetIO();
  const int clicks = io.MouseClickedLastCount[ImGuiMouseButton_Left];
  if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    if (clicks == 1 && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
      buffer.move_to(offset, true);
    }
  } else if (clicks == 1) {
    buffer.move_to(offset, io.KeyShift);
  } else if (clicks == 2) {
    buffer.select_word_at(offset);
  } else {
    const std::size_t line = buffer.line_of(offset);
    buffer.select(buffer.line_begin(line), buffer.line_end(line));
  }
}

void hold_keyboard(ImGuiID id) {
  ImGuiWindow* window = ImGui::GetCurrentWindow();
  if (ImGui::GetActiveID() != id) {
    ImGui::SetActiveID(id, window);
    ImGui::SetFocusID(id, window);
    ImGui::FocusWindow(window);
  }
  // Other items still answer the pointer, so that one click both leaves this and presses them.
  GImGui->ActiveIdAllowOverlap = !ImGui::IsMouseDown(ImGuiMouseButton_Left);
  GImGui->WantTextInputNextFrame = 1;
}

void draw_selection(ImDrawList& list, ImVec2 at, float margin, const TextRow& row,
                    std::size_t begin, std::size_t end) {
  for (const Stretch& stretch : stretches_of(row, begin, end)) {
    list.AddRectFilled({std::round(at.x + stretch.left), at.y - margin},
                       {std::round(at.x + stretch.right), at.y + ImGui::GetFontSize() + margin},
                       ImGui::GetColorU32(ImGuiCol_TextSelectedBg));
  }
}

void draw_cursor(ImDrawList& list, ImVec2 top) {
  cursor_top = top;
  cursor_frame = ImGui::GetFrameCount();
  const float x = std::round(top.x);
  list.AddRectFilled({x, top.y - 1},
                     {x + std::max(std::round(em(0.08F)), 1.0F), top.y + ImGui::GetFontSize() + 1},
                     palette().accent);
}

ImVec2 draw_composition(std::string_view text) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const ImVec2 size{text_width(text), ImGui::GetFontSize()};
  ImVec2 at = cursor_frame == ImGui::GetFrameCount() ? cursor_top : ImVec2{em(), window.y - em(2)};
  at.x = std::round(std::max(std::min(at.x, window.x - size.x), 0.0F));
  const ImVec2 end{at.x + size.x, at.y + size.y + 2};
  if (!text.empty()) {
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled({at.x, at.y - 2}, end, palette().sunken);
    list.AddRectFilled({at.x, end.y - 1}, {end.x, end.y + 1}, palette().accent);
    draw_text(list, at, palette().text, text);
  }
  return {at.x, end.y + em(0.3F)};
}

}  // namespace mien::editor::ui
