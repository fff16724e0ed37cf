#include "editor/ui/text_buffer.hpp"

#include <algorithm>

#include "compiler/text/characters.hpp"
#include "editor/ui/shaping.hpp"

namespace mien::editor::ui {
namespace {

constexpr std::string_view indent_step = "  ";
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

std::size_t leading_spaces(std::string_view line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

}  // namespace

std::size_t Splice::moved(std::size_t offset) const {
  if (offset <= at) return offset;
  return offset < at + removed ? at + added : offset - removed + added;
}

void TextBuffer::replace(std::size_t begin, std::size_t end, std::string_view text) {
  if (std::string_view(text_).substr(begin, end - begin) == text) return;
  const Splice splice{begin, end - begin, text.size()};
  text_.replace(begin, end - begin, text);

  // Whether a line starts at an offset depends on the bytes on both sides of it.
  const std::size_t first = std::max<std::size_t>(begin, 1);
  std::vector<std::size_t> starts;
  for (std::size_t at = first; at <= begin + splice.added; ++at) {
    if (text_[at - 1] == '\n' || (text_[at - 1] == '\r' && text_[at] != '\n')) starts.push_back(at);
  }
  const auto from = std::lower_bound(line_starts_.begin(), line_starts_.end(), first);
  const auto to = std::upper_bound(from, line_starts_.end(), end);
  std::for_each(to, line_starts_.end(), [&](std::size_t& start) { start = splice.moved(start); });
  line_starts_.insert(line_starts_.erase(from, to), starts.begin(), starts.end());

  anchor_ = splice.moved(anchor_);
  cursor_ = splice.moved(cursor_);
  splices_.push_back(splice);
}

void TextBuffer::assign(std::string_view text) {
  if (text == text_) return;
  const auto head = static_cast<std::size_t>(
      std::mismatch(text.begin(), text.end(), text_.begin(), text_.end()).first - text.begin());
  const std::string_view rest = text.substr(head);
  const std::string_view old_rest = std::string_view(text_).substr(head);
  const auto tail = static_cast<std::size_t>(
      std::mismatch(rest.rbegin(), rest.rend(), old_rest.rbegin(), old_rest.rend()).first -
      rest.rbegin());
  const Splice splice{head, old_rest.size() - tail, rest.size() - tail};

  // Among several changes at once, as after a rename, the line and column are the better guide.
  const bool among_changes = cursor_ > head && cursor_ < head + splice.removed;
  const std::size_t line = line_of(cursor_);
  const std::size_t column = column_of(cursor_);
  replace(head, head + splice.removed, rest.substr(0, splice.added));
  if (among_changes) move_to(std::min(offset_of(line, column), head + splice.added));
  select(anchor_, cursor_);
}

std::size_t TextBuffer::line_of(std::size_t offset) const {
  const auto next = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
  return static_cast<std::size_t>(next - line_starts_.begin()) - 1;
}

std::size_t TextBuffer::line_begin(std::size_t line) const {
  return line == 0 && text_.starts_with(utf8_mark) ? utf8_mark.size() : line_starts_[line];
}

std::size_t TextBuffer::line_end(std::size_t line) const {
  if (line + 1 == line_count()) return text_.size();
  const std::size_t next = line_starts_[line + 1];
  return next - (std::string_view(text_).substr(0, next).ends_with("\r\n") ? 2 : 1);
}

std::string_view TextBuffer::line(std::size_t line) const {
  return std::string_view(text_).substr(line_begin(line), line_end(line) - line_begin(line));
}

std::size_t TextBuffer::offset_of(std::size_t line, std::size_t column) const {
  if (line >= line_count()) return text_.size();
  const std::size_t end = line_end(line);
  std::size_t at = line_begin(line);
  for (; column > 0 && at < end; --column) {
    ++at;
    while (at < end && compiler::is_utf8_continuation(text_[at])) ++at;
  }
  return at;
}

std::size_t TextBuffer::column_of(std::size_t offset) const {
  std::size_t column = 0;
  for (std::size_t at = line_begin(line_of(offset)); at < offset; ++at) {
    if (!compiler::is_utf8_continuation(text_[at])) ++column;
  }
  return column;
}

std::size_t TextBuffer::selection_begin() const {
  return std::min(anchor_, cursor_);
}

std::size_t TextBuffer::selection_end() const {
  return std::max(anchor_, cursor_);
}

std::string_view TextBuffer::selection() const {
  return std::string_view(text_).substr(selection_begin(), selection_end() - selection_begin());
}

void TextBuffer::move_to(std::size_t offset, bool extend) {
  cursor_ = std::max(grapheme_start(text_, offset), line_begin(0));
  if (!extend) anchor_ = cursor_;
}

void TextBuffer::select(std::size_t anchor, std::size_t cursor) {
  move_to(anchor);
  move_to(cursor, true);
}

bool TextBuffer::is_word_at(std::size_t offset) const {
  std::string_view rest = std::string_view(text_).substr(offset);
  return !rest.empty() && is_word_character(compiler::take_character(rest));
}

void TextBuffer::select_word_at(std::size_t offset) {
  if (!is_word_at(offset) && is_word_at(previous_grapheme(text_, offset))) {
    offset = previous_grapheme(text_, offset);
  }
  if (!is_word_at(offset)) return select(offset, next_grapheme(text_, offset));
  const std::size_t end = word_after(offset);
  select(word_before(end), end);
}

std::size_t TextBuffer::word_before(std::size_t offset) const {
  const std::size_t begin = line_begin(line_of(offset));
  if (offset <= begin) return previous_grapheme(text_, offset);
  for (const bool word : {false, true}) {
    while (offset > begin && is_word_at(previous_grapheme(text_, offset)) == word) {
      offset = previous_grapheme(text_, offset);
    }
  }
  return offset;
}

std::size_t TextBuffer::word_after(std::size_t offset) const {
  const std::size_t end = line_end(line_of(offset));
  if (offset >= end) return next_grapheme(text_, offset);
  for (const bool word : {false, true}) {
    while (offset < end && is_word_at(offset) == word) offset = next_grapheme(text_, offset);
  }
  return offset;
}

void TextBuffer::insert(std::string_view text) {
  const std::size_t begin = selection_begin();
  replace(begin, selection_end(), text);
  anchor_ = cursor_ = begin + text.size();
}

std::string_view TextBuffer::usual_line_end() const {
  if (line_count() == 1) return "\n";
  const std::size_t line = std::min(line_of(cursor_), line_count() - 2);
  const std::size_t end = line_end(line);
  return std::string_view(text_).substr(end, line_starts_[line + 1] - end);
}

void TextBuffer::insert_lines(std::string_view text) {
  const std::string_view ending = usual_line_end();
  std::string lines;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at, 2) == "\r\n") continue;
    lines += text[at] == '\n' || text[at] == '\r' ? ending : text.substr(at, 1);
  }
  insert(lines);
}

void TextBuffer::break_line() {
  const std::size_t number = line_of(selection_begin());
  const std::string_view before = line(number).substr(0, selection_begin() - line_begin(number));
  std::size_t depth = leading_spaces(before);
  std::string_view content = before.substr(depth);
  content = content.substr(0, content.find_last_not_of(' ') + 1);
  if (!content.starts_with('#')) {
    const bool opens = content.ends_with(':') || content.ends_with(": |") ||
                       content.ends_with(": >") || content.ends_with(": >-");
    const bool item_with_keys = content.starts_with("- ") && !content.starts_with("- {") &&
                                (opens || content.find(": ") != std::string_view::npos);
    if (item_with_keys) depth += indent_step.size();
    if (opens) depth += indent_step.size();
  }
  insert_lines("\n" + std::string(depth, ' '));
}

std::size_t TextBuffer::last_selected_line() const {
  return line_of(selection().empty() ? cursor_ : selection_end() - 1);
}

void TextBuffer::indent() {
  if (selection().empty()) {
    return insert(indent_step.substr(column_of(cursor_) % indent_step.size()));
  }
  shift_lines([](std::string_view line) {
    return std::string(line.empty() ? "" : indent_step).append(line);
  });
}

void TextBuffer::outdent() {
  shift_lines([](std::string_view line) {
    return std::string(line.substr(std::min(leading_spaces(line), indent_step.size())));
  });
}

// In one replacement, since one for each line would take minutes in a large file.
void TextBuffer::shift_lines(std::string (*shifted)(std::string_view line)) {
  const std::size_t first = line_of(selection_begin());
  const std::size_t last = last_selected_line();
  std::string lines;
  for (std::size_t number = first; number <= last; ++number) {
    lines += shifted(line(number));
    if (number < last)
      lines.append(text_, line_end(number), line_begin(number + 1) - line_end(number));
  }
  const bool had_selection = !selection().empty();
  const std::size_t to_line_end = had_selection ? 0 : line_end(last) - cursor_;
  const std::size_t begin = line_begin(first);
  replace(begin, line_end(last), lines);
  const std::size_t end = begin + lines.size() - std::min(to_line_end, lines.size());
  select(had_selection ? begin : end, end);
}

}  // namespace mien::editor::ui
