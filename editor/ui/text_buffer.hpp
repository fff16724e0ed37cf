#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mien::editor::ui {

/// One replacement, in bytes.
struct Splice {
  std::size_t at = 0;
  std::size_t removed = 0;
  std::size_t added = 0;

  /// Where a place in the earlier text is now.
  [[nodiscard]] std::size_t moved(std::size_t offset) const;
};

/// UTF-8 that is being edited, with its lines and its selection. Bytes outside an edit never
/// change. Offsets are in bytes; lines and columns count from 0, and a column is a code point.
class TextBuffer {
 public:
  [[nodiscard]] const std::string& text() const { return text_; }
  /// Replaces only what differs, so that the selection stays with the text around it.
  void assign(std::string_view text);
  /// Those since the last call.
  [[nodiscard]] std::vector<Splice> take_splices() { return std::exchange(splices_, {}); }

  [[nodiscard]] std::size_t line_count() const { return line_starts_.size(); }
  [[nodiscard]] std::size_t line_of(std::size_t offset) const;
  /// The first line begins after a byte order mark.
  [[nodiscard]] std::size_t line_begin(std::size_t line) const;
  /// Before its LF, CRLF or CR.
  [[nodiscard]] std::size_t line_end(std::size_t line) const;
  [[nodiscard]] std::string_view line(std::size_t line) const;
  /// A place past the end of its line or of the text gives that end.
  [[nodiscard]] std::size_t offset_of(std::size_t line, std::size_t column) const;
  [[nodiscard]] std::size_t column_of(std::size_t offset) const;

  [[nodiscard]] std::size_t cursor() const { return cursor_; }
  [[nodiscard]] std::size_t selection_begin() const;
  [[nodiscard]] std::size_t selection_end() const;
  [[nodiscard]] std::string_view selection() const;
  void move_to(std::size_t offset, bool extend = false);
  void select(std::size_t anchor, std::size_t cursor);
  void select_word_at(std::size_t offset);
  [[nodiscard]] std::size_t word_before(std::size_t offset) const;
  [[nodiscard]] std::size_t word_after(std::size_t offset) const;

  /// In place of the selection.
  void insert(std::string_view text);
  /// The same, with its line ends made like those of the cursor's line.
  void insert_lines(std::string_view text);
  /// Keeps the indentation, and adds to it under a key or in a list item.
  void break_line();
  /// Spaces up to the next stop; with a selection, one more step for each of its lines.
  void indent();
  void outdent();

 private:
  void replace(std::size_t begin, std::size_t end, std::string_view text);
  void shift_lines(std::string (*shifted)(std::string_view line));
  [[nodiscard]] std::string_view usual_line_end() const;
  [[nodiscard]] std::size_t last_selected_line() const;
  [[nodiscard]] bool is_word_at(std::size_t offset) const;

  std::string text_;
  std::vector<std::size_t> line_starts_{0};
  std::vector<Splice> splices_;
  std::size_t anchor_ = 0;
  std::size_t cursor_ = 0;
};

}  // namespace mien::editor::ui
