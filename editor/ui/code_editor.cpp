#include "editor/ui/code_editor.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

#include "editor/ui/context.hpp"
#include "editor/ui/imgui_versions.hpp"
#include "editor/ui/text_editing.hpp"
#include "editor/ui/text_search.hpp"
#include "editor/ui/yaml_tints.hpp"

namespace mien::editor::ui {
namespace {

/// A CodeMark in bytes.
struct MarkedBytes {
  std::size_t begin = 0;
  std::size_t end = 0;
  ImU32 color = 0;
  std::string message;
};

ImU32 color_of_tint(Tint tint) {
  switch (tint) {
    case Tint::key:
      return palette().accent;
    case Tint::number:
      return IM_COL32(0xE3, 0xC0, 0x8C, 0xFF);
    case Tint::quoted:
      return IM_COL32(0xC3, 0xD6, 0xA0, 0xFF);
    case Tint::anchor:
      return IM_COL32(0xB9, 0xAD, 0xF0, 0xFF);
    case Tint::punctuation:
      return palette().muted;
    case Tint::comment:
      return faded(palette().muted, 0.8F);
    case Tint::plain:
      break;
  }
  return palette().text;
}

void draw_squiggle(ImDrawList& list, float left, float right, float y, ImU32 color) {
  const float step = std::max(std::round(em(0.16F)), 2.0F);
  left = std::max(left, list.GetClipRectMin().x);
  right = std::min(right, list.GetClipRectMax().x);
  for (int i = 0; left + static_cast<float>(i) * step <= right; ++i) {
    list.PathLineTo({left + static_cast<float>(i) * step, y + (i % 2 == 0 ? step * 0.7F : 0)});
  }
  imgui::stroke_path(list, color, false, em(0.075F));
}

}  // namespace

class CodeEditor::View {
 public:
  TextBuffer buffer;
  std::vector<MarkedBytes> marks;
  bool read_only = false;
  bool jumped = false;
  bool wants_keyboard = false;
  std::string sought;
  std::vector<Match> matches;

  /// The position of the first that begins at or after an offset.
  [[nodiscard]] std::size_t match_from(std::size_t offset) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(matches, offset, {}, &Match::begin) -
                                    matches.begin());
  }

  [[nodiscard]] std::size_t offset_of(CodePlace place) const {
    return buffer.offset_of(std::max<std::size_t>(place.line, 1) - 1,
                            std::max<std::size_t>(place.column, 1) - 1);
  }

  /// Returns whether there was an edit.
  bool move_marks_with_edits() {
    const std::vector<Splice> splices = buffer.take_splices();
    for (const Splice& splice : splices) {
      for (MarkedBytes& mark : marks) {
        mark.begin = splice.moved(mark.begin);
        mark.end = splice.moved(mark.end);
      }
    }
    if (!splices.empty()) matches = matches_in(buffer.text(), sought);
    return !splices.empty();
  }

  /// Fills the current window.
  CodeResult draw() {
    measure();
    const std::size_t cursor_before = buffer.cursor();
    const bool was_focused = focused_;
    read_pointer();
    if (focused_ && was_focused) read_keyboard();
    const bool changed = move_marks_with_edits();
    const bool moved = !changed && buffer.cursor() != cursor_before;

    draw_lines();
    draw_gutter();
    ImGui::Dummy({gutter_ + widest_ + em(2), static_cast<float>(buffer.line_count() + 2) * pitch_});
    if (changed || moved || jumped) scroll_to_cursor();
    const bool new_step = std::exchange(jumped, false) || moved || (was_focused && !focused_);
    return {.changed = changed, .focused = focused_, .moved = new_step};
  }

 private:
  void measure() {
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    view_ = window.InnerRect;
    pitch_ = row_pitch();
    const std::size_t digits = std::max<std::size_t>(std::to_string(buffer.line_count()).size(), 3);
    gutter_ = std::round(static_cast<float>(digits) * text_width("0") + em(2));
    origin_ = {view_.Min.x + gutter_ - window.Scroll.x,
               view_.Min.y + std::round(em(0.5F)) - window.Scroll.y};
  }

  [[nodiscard]] std::shared_ptr<const TextLayout> layout_of(std::size_t line) const {
    return lay_out(buffer.line(line), {.direction = Direction::left_to_right});
  }
  [[nodiscard]] float top_of(std::size_t line) const {
    return origin_.y + static_cast<float>(line) * pitch_;
  }
  [[nodiscard]] std::size_t line_at(float y) const {
    const float line = std::max((y - origin_.y) / pitch_, 0.0F);
    return std::min(static_cast<std::size_t>(line), buffer.line_count() - 1);
  }
  /// `x` counts from the start of the line.
  [[nodiscard]] std::size_t offset_at(std::size_t line, float x) const {
    return buffer.line_begin(line) + layout_of(line)->front().offset_near(x);
  }
  [[nodiscard]] float cursor_x() const {
    const std::size_t line = buffer.line_of(buffer.cursor());
    return layout_of(line)->front().x_of(buffer.cursor() - buffer.line_begin(line));
  }

  void read_pointer() {
    const ImGuiID id = ImGui::GetID("text");
    ImGui::ItemAdd(view_, id);
    hovered_ = imgui::last_item_takes_pointer();
    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    const ImVec2 pointer = ImGui::GetMousePos();
    if (hovered_ && pointer.x > view_.Min.x + gutter_) {
      ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    }
    dragging_ = clicked ? hovered_ : dragging_ && ImGui::IsMouseDown(ImGuiMouseButton_Left);

    // The keyboard comes back by itself after a scroll bar or a menu has had its turn.
    const bool is_free = ImGui::GetActiveID() == 0 && !ImGui::IsAnyMouseDown();
    const bool stays = ImGui::GetActiveID() == id && !clicked;
    focused_ = std::exchange(wants_keyboard, false) || dragging_ ||
               (ImGui::IsWindowFocused() && (is_free || stays));
    if (focused_) {
      hold_keyboard(id);
      imgui::claim_key(ImGuiKey_Tab);
    } else if (ImGui::GetActiveID() == id) {
      ImGui::ClearActiveID();
    }

    if (!dragging_ || !ImGui::IsMousePosValid()) return;
    wanted_x_.reset();
    select_with_pointer(buffer, offset_at(line_at(pointer.y), pointer.x - origin_.x));
    if (!view_.Contains(pointer)) keep_drawing();
  }

  void read_keyboard() {
    const auto& [typed, stroke] = keyboard();
    if (!typed.empty() && !read_only) {
      buffer.insert(typed);
      wanted_x_.reset();
    }
    if (stroke && !(read_only && changes_text(*stroke))) read_stroke(*stroke);
  }

  void read_stroke(const Stroke& stroke) {
    const bool extend = stroke.held.shift;
    const auto page = std::max<std::int64_t>(std::lround(view_.GetHeight() / pitch_) - 2, 1);
    if (stroke.is(Key::up)) return move_by_lines(-1, extend);
    if (stroke.is(Key::down)) return move_by_lines(1, extend);
    if (stroke.is(Key::page_up)) return move_by_lines(-page, extend);
    if (stroke.is(Key::page_down)) return move_by_lines(page, extend);

    wanted_x_.reset();
    const std::size_t line = buffer.line_of(buffer.cursor());
    if (stroke.is(Key::home)) {
      const std::size_t begin = buffer.line_begin(line);
      const std::size_t indent = buffer.line(line).find_first_not_of(" \t");
      const std::size_t word = indent == std::string_view::npos ? begin : begin + indent;
      buffer.move_to(stroke.held.ctrl ? 0 : (buffer.cursor() == word ? begin : word), extend);
    } else if (stroke.is(Key::end)) {
      buffer.move_to(stroke.held.ctrl ? buffer.text().size() : buffer.line_end(line), extend);
    } else if (stroke.is(Key::enter)) {
      buffer.break_line();
    } else if (stroke.is(Key::tab) && !stroke.held.ctrl && !stroke.held.alt) {
      stroke.held.shift ? buffer.outdent() : buffer.indent();
    } else {
      edit_with_key(buffer, stroke, Lines::many);
    }
  }

  void move_by_lines(std::int64_t count, bool extend) {
    const float x = wanted_x_ ? *wanted_x_ : cursor_x();
    wanted_x_ = x;
    const auto line = static_cast<std::int64_t>(buffer.line_of(buffer.cursor())) + count;
    if (line < 0) return buffer.move_to(0, extend);
    const auto target = static_cast<std::size_t>(line);
    buffer.move_to(target < buffer.line_count() ? offset_at(target, x) : buffer.text().size(),
                   extend);
  }

  void scroll_to_cursor() {
    const float x = cursor_x();
    widest_ = std::max(widest_, x);
    const float room = view_.GetWidth() - gutter_ - em(2);
    ImGui::SetScrollX(std::max(std::min(ImGui::GetScrollX(), x - em(2)), std::max(x - room, 0.F)));

    const std::size_t line = buffer.line_of(jumped ? buffer.selection_begin() : buffer.cursor());
    const float y = static_cast<float>(line) * pitch_;
    const float now = ImGui::GetScrollY();
    const float near = std::max(std::min(now, y), y + pitch_ + em() - view_.GetHeight());
    ImGui::SetScrollY(std::max(jumped && near != now ? y - view_.GetHeight() / 3 : near, 0.0F));
    keep_drawing();
  }

  void draw_lines() {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::size_t first = line_at(view_.Min.y);
    const std::size_t last = line_at(view_.Max.y);
    marks_in_view_.clear();
    for (const MarkedBytes& mark : marks) {
      if (mark.end >= buffer.line_begin(first) && mark.begin <= buffer.line_end(last)) {
        marks_in_view_.push_back(&mark);
      }
    }
    std::reverse(marks_in_view_.begin(), marks_in_view_.end());
    if (buffer.selection().empty()) {
      const float top = top_of(buffer.line_of(buffer.cursor()));
      list.AddRectFilled({view_.Min.x, top}, {view_.Max.x, top + pitch_},
                         faded(palette().text, 0.04F));
    }
    list.PushClipRect({view_.Min.x + gutter_ - 2, view_.Min.y}, view_.Max, true);
    for (std::size_t line = first; line <= last; ++line) draw_line(list, line);
    list.PopClipRect();
  }

  void draw_line(ImDrawList& list, std::size_t line) {
    const auto layout = layout_of(line);
    const TextRow& row = layout->front();
    widest_ = std::max(widest_, row.width);
    const float margin = (pitch_ - ImGui::GetFontSize()) / 2;
    const ImVec2 at{origin_.x, top_of(line) + margin};
    const std::size_t begin = buffer.line_begin(line);
    const std::size_t end = buffer.line_end(line);
    const auto in_line = [&](std::size_t offset) { return std::clamp(offset, begin, end) - begin; };

    for (std::size_t i = match_from(begin); i < matches.size() && matches[i].begin < end; ++i) {
      for (const Stretch& part :
           stretches_of(row, in_line(matches[i].begin), in_line(matches[i].end))) {
        list.AddRectFilled({at.x + part.left, top_of(line)}, {at.x + part.right, top_of(line + 1)},
                           faded(palette().warning, 0.28F));
      }
    }
    draw_selection(list, at, margin, row, in_line(buffer.selection_begin()),
                   in_line(buffer.selection_end()));
    if (buffer.selection_begin() <= end && end < buffer.selection_end()) {
      const float x = std::round(at.x + row.width);
      list.AddRectFilled({x, top_of(line)}, {x + em(0.4F), top_of(line + 1)},
                         ImGui::GetColorU32(ImGuiCol_TextSelectedBg));
    }
    std::vector<ImU32> colors;
    for (const Tint tint : yaml_tints(buffer.line(line))) colors.push_back(color_of_tint(tint));
    draw_row(list, at, row, colors);

    std::string messages;
    for (const MarkedBytes* each : marks_in_view_) {
      const MarkedBytes& mark = *each;
      if (mark.begin > end || (mark.begin < begin && mark.end <= begin)) continue;
      if (draw_mark(list, at, row, {in_line(mark.begin), in_line(mark.end), mark.color})) {
        messages.insert(0, messages.empty() ? mark.message : mark.message + "\n\n");
      }
    }
    if (!messages.empty() && !dragging_) show_tooltip(messages);
    if (focused_ && line == buffer.line_of(buffer.cursor())) {
      draw_cursor(list, {at.x + cursor_x(), at.y});
    }
  }

  /// `mark` counts from the row's start. Returns whether the pointer is on it or on its gutter.
  bool draw_mark(ImDrawList& list, ImVec2 at, const TextRow& row, const MarkedBytes& mark) const {
    std::vector<Stretch> stretches = stretches_of(row, mark.begin, mark.end);
    if (stretches.empty()) stretches = {{row.x_of(mark.begin), row.x_of(mark.begin) + em(0.6F)}};
    const ImVec2 pointer = ImGui::GetMousePos();
    bool pointed_at = pointer.x < view_.Min.x + gutter_;
    for (const Stretch& stretch : stretches) {
      draw_squiggle(list, at.x + stretch.left, at.x + stretch.right,
                    at.y + ImGui::GetFontSize() - 1, mark.color);
      pointed_at |= pointer.x >= at.x + stretch.left && pointer.x < at.x + stretch.right;
    }
    return hovered_ && pointed_at && pointer.y >= at.y && pointer.y < at.y + pitch_;
  }

  void draw_gutter() const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::size_t current = buffer.line_of(buffer.cursor());
    for (std::size_t line = line_at(view_.Min.y); line <= line_at(view_.Max.y); ++line) {
      const std::string number = std::to_string(line + 1);
      draw_text(list,
                {view_.Min.x + gutter_ - em(0.8F) - text_width(number),
                 top_of(line) + (pitch_ - ImGui::GetFontSize()) / 2},
                line == current ? palette().text : faded(palette().muted, 0.6F), number);
    }
    for (const MarkedBytes* mark : marks_in_view_) {
      const float y = top_of(buffer.line_of(mark->begin)) + pitch_ / 2;
      list.AddCircleFilled({view_.Min.x + em(0.65F), y}, em(0.2F), mark->color);
    }
  }

  ImRect view_;
  /// The corner of the first line, which may be far out of view.
  ImVec2 origin_;
  float pitch_ = 1;
  float gutter_ = 0;
  /// Of the lines that have been in view. Measuring all would take too long.
  float widest_ = 0;
  /// Where the cursor returns to when it goes on past a short line.
  std::optional<float> wanted_x_;
  /// The last first, so that the first is drawn on top.
  std::vector<const MarkedBytes*> marks_in_view_;
  bool hovered_ = false;
  bool dragging_ = false;
  bool focused_ = false;
};

CodeEditor::CodeEditor() : view_(std::make_unique<View>()) {}
CodeEditor::CodeEditor(CodeEditor&&) noexcept = default;
CodeEditor& CodeEditor::operator=(CodeEditor&&) noexcept = default;
CodeEditor::~CodeEditor() = default;

void CodeEditor::set_text(std::string_view text) {
  view_->buffer.assign(text);
  view_->move_marks_with_edits();
}

const std::string& CodeEditor::text() const {
  return view_->buffer.text();
}

void CodeEditor::set_marks(std::vector<CodeMark> marks) {
  view_->marks.clear();
  for (CodeMark& mark : marks) {
    const std::size_t begin = view_->offset_of(mark.begin);
    view_->marks.push_back(
        {begin, std::max(begin, view_->offset_of(mark.end)), mark.color, std::move(mark.message)});
  }
}

void CodeEditor::set_read_only(bool read_only) {
  view_->read_only = read_only;
}

void CodeEditor::go_to(CodePlace begin, CodePlace end) {
  const std::size_t start = view_->offset_of(begin);
  view_->buffer.select(std::max(start, view_->offset_of(end)), start);
  view_->jumped = true;
  take_keyboard();
}

void CodeEditor::take_keyboard() {
  view_->wants_keyboard = true;
}

void CodeEditor::set_sought(std::string_view sought) {
  if (sought == view_->sought) return;
  view_->sought = sought;
  view_->matches = matches_in(text(), sought);
}

void CodeEditor::select_match(int step) {
  const std::size_t count = match_count();
  if (count == 0) return;
  const TextBuffer& buffer = view_->buffer;
  const std::size_t next =
      view_->match_from(step > 0 ? buffer.selection_end() : buffer.selection_begin());
  const Match match = view_->matches[(step < 0 ? next + count - 1 : next) % count];
  view_->buffer.select(match.begin, match.end);
  view_->jumped = true;
}

std::size_t CodeEditor::match_count() const {
  return view_->matches.size();
}

std::size_t CodeEditor::selected_match() const {
  const Match selection{view_->buffer.selection_begin(), view_->buffer.selection_end()};
  const std::size_t position = view_->match_from(selection.begin);
  return position < match_count() && view_->matches[position] == selection ? position + 1 : 0;
}

CodePlace CodeEditor::cursor() const {
  const TextBuffer& buffer = view_->buffer;
  return {buffer.line_of(buffer.cursor()) + 1, buffer.column_of(buffer.cursor()) + 1};
}

CodeResult CodeEditor::draw(const char* id, ImVec2 size) {
  const FontScope font(Font::mono);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, palette().sunken);
  const bool visible = ImGui::BeginChild(id, size, false, ImGuiWindowFlags_HorizontalScrollbar);
  ImGui::PopStyleColor();
  const CodeResult result = visible ? view_->draw() : CodeResult{};
  ImGui::EndChild();
  return result;
}

}  // namespace mien::editor::ui
