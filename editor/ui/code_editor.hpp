#pragma once

#include <imgui.h>

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mien::editor::ui {

/// Both count from 1, and a column is a code point, as in a diagnostic.
struct CodePlace {
  std::size_t line = 1;
  std::size_t column = 1;

  friend bool operator==(const CodePlace&, const CodePlace&) = default;
};

/// A squiggle, a dot in the gutter and a tooltip. Where marks overlap, the earlier one shows.
struct CodeMark {
  CodePlace begin;
  /// Just past the last character.
  CodePlace end;
  ImU32 color = 0;
  std::string message;
};

struct CodeResult {
  /// text() has changed in this frame.
  bool changed = false;
  bool focused = false;
  /// The cursor was moved or the focus left, so that the next change starts a new step of undo.
  bool moved = false;
};

/// Edits YAML of any size, and keeps every byte that is not edited. It has no undo of its own.
class CodeEditor {
 public:
  CodeEditor();
  CodeEditor(CodeEditor&&) noexcept;
  CodeEditor& operator=(CodeEditor&&) noexcept;
  ~CodeEditor();

  /// For a change made elsewhere: the cursor and the marks stay with the text around them. It
  /// compares the whole text, so call it when that may have changed, not in every frame.
  void set_text(std::string_view text);
  [[nodiscard]] const std::string& text() const;

  /// Places are in the present text. Marks then follow edits until they are replaced.
  void set_marks(std::vector<CodeMark> marks);
  void set_read_only(bool read_only);

  /// Selects the range, scrolls to it and takes the keyboard.
  void go_to(CodePlace begin, CodePlace end);
  [[nodiscard]] CodePlace cursor() const;
  void take_keyboard();

  /// Marks each place that has this text, in any letter case.
  void set_sought(std::string_view sought);
  /// Selects the next of those places, the previous with -1, or with 0 the first from the
  /// selection's start on. It goes around at the ends, and leaves the keyboard where it is.
  void select_match(int step);
  [[nodiscard]] std::size_t match_count() const;
  /// From 1. It is 0 if the selection is no match.
  [[nodiscard]] std::size_t selected_match() const;

  /// `size` is as for ImGui::BeginChild: 0 fills what is left.
  CodeResult draw(const char* id, ImVec2 size = {});

 private:
  class View;
  std::unique_ptr<View> view_;
};

}  // namespace mien::editor::ui
