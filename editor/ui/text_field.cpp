#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/ui/completion_list.hpp"
#include "editor/ui/context.hpp"
#include "editor/ui/imgui_versions.hpp"
#include "editor/ui/text_editing.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::ui {
namespace {

struct FieldEdit {
  ImGuiID id = 0;
  TextBuffer buffer;
  std::string first_text;
  float scroll = 0;
  bool dragging = false;
  int last_frame = 0;
  CompletionList completions;
};

FieldEdit field_edit;
/// The edit that another field cut short, until its own field has reported that.
FieldEdit displaced_edit;

/// A field's text as it lies on the screen.
struct FieldText {
  std::shared_ptr<const TextLayout> rows;
  ImVec2 origin;
  float pitch = 0;

  [[nodiscard]] std::size_t row_of(std::size_t offset) const {
    std::size_t row = 0;
    while (row + 1 < rows->size() && (*rows)[row + 1].begin <= offset) ++row;
    return row;
  }
  [[nodiscard]] ImVec2 corner_of(std::size_t row) const {
    return {origin.x, origin.y + static_cast<float>(row) * pitch};
  }
  /// The end of a wrapped row is also the start of the next, so this stays short of it.
  [[nodiscard]] std::size_t kept_in_row(std::size_t row, std::size_t offset) const {
    return row_of(offset) > row ? offset - 1 : offset;
  }
  [[nodiscard]] std::size_t offset_at(ImVec2 point) const {
    const auto last = static_cast<float>(rows->size() - 1);
    const auto row = static_cast<std::size_t>(std::clamp((point.y - origin.y) / pitch, 0.F, last));
    return kept_in_row(row, (*rows)[row].offset_near(point.x - origin.x));
  }
};

class Field {
 public:
  Field(const char* id, std::string& content, const FieldOptions& options)
      : id_(ImGui::GetID(id)),
        content_(content),
        options_(options),
        corner_(ImGui::GetCursorScreenPos()),
        padding_(ImGui::GetStyle().FramePadding),
        width_(ImGui::CalcItemWidth()) {}

  FieldResult run() {
    if (displaced_edit.id == id_) finish(displaced_edit);
    if (editing() && ImGui::GetActiveID() != id_) finish(field_edit);
    if (editing()) read_keyboard();
    const bool disabled = (GImGui->CurrentItemFlags & ImGuiItemFlags_Disabled) != 0;
    if (options_.take_focus && !editing() && !disabled && !result_.entered && !result_.cancelled) {
      begin();
    }

    const ImRect box(corner_, {corner_.x + width_, corner_.y + height()});
    ImGui::ItemSize(box, padding_.y);
    const bool visible = ImGui::ItemAdd(box, id_, nullptr, ImGuiItemFlags_Inputable);
    if (!editing() && !disabled && imgui::last_item_got_keyboard()) begin();
    const bool hovered = visible && imgui::last_item_takes_pointer();
    if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    read_pointer(hovered);

    if (editing()) {
      hold_keyboard(id_);
      field_edit.last_frame = ImGui::GetFrameCount();
      follow_cursor();
      if (result_.changed) ImGui::MarkItemEdited(id_);
    }
    if (visible) draw(box, hovered);
    if (editing()) draw_completions(box);
    result_.active = editing();
    return result_;
  }

 private:
  [[nodiscard]] bool editing() const { return field_edit.id == id_; }
  [[nodiscard]] float inner_width() const { return std::max(width_ - 2 * padding_.x, 1.0F); }
  [[nodiscard]] const std::string& shown() const {
    return editing() ? field_edit.buffer.text() : content_;
  }

  [[nodiscard]] float height() const {
    if (!options_.multiline) return ImGui::GetFrameHeight();
    return wrapped_height(shown(), inner_width()) + 2 * padding_.y;
  }

  [[nodiscard]] FieldText placed_text() const {
    const float scroll = editing() ? field_edit.scroll : 0;
    return {lay_out(shown(), {options_.multiline, options_.multiline ? inner_width() : FLT_MAX}),
            {corner_.x + padding_.x - scroll, corner_.y + padding_.y},
            row_pitch()};
  }

  void begin() {
    if (field_edit.id != 0) displaced_edit = std::move(field_edit);
    field_edit = {.id = id_, .first_text = content_};
    field_edit.buffer.assign(content_);
    field_edit.buffer.select(0, content_.size());
    static_cast<void>(field_edit.buffer.take_splices());
    hold_keyboard(id_);
    result_ = {.began = true};
    keep_drawing();
  }

  void finish(FieldEdit& edit) {
    // A field that has been out of sight may stand for something else by now.
    if (edit.last_frame + 1 >= ImGui::GetFrameCount()) content_ = edit.buffer.text();
    edit = {};
    if (ImGui::GetActiveID() == id_) ImGui::ClearActiveID();
    result_.finished = true;
  }

  void read_keyboard() {
    TextBuffer& buffer = field_edit.buffer;
    const auto& [typed, stroke] = keyboard();
    if (!typed.empty()) buffer.insert(typed);
    const bool is_on_list = field_edit.completions.covers(ImGui::GetMousePos());
    field_edit.completions.take_click(buffer);
    clicked_list_ = is_on_list && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (stroke && field_edit.completions.take(*stroke, buffer)) use_up_stroke();
    if (stroke) read_stroke(*stroke);
    const bool undoing = stroke && (stroke->is_ctrl('Z') || stroke->is_ctrl('Y'));
    result_.cancelled = undoing || pressed(Key::escape);
    if (result_.cancelled) buffer.assign(field_edit.first_text);
    result_.changed = !buffer.take_splices().empty() && !undoing;
    if (result_.changed) content_ = buffer.text();
    if (options_.complete && (!typed.empty() || pressed(Key::backspace))) {
      field_edit.completions = CompletionList(
          options_.complete(std::string_view(buffer.text()).substr(0, buffer.cursor())));
    }
    if (result_.cancelled || result_.entered) finish(field_edit);
  }

  void read_stroke(const Stroke& stroke) {
    TextBuffer& buffer = field_edit.buffer;
    const FieldText text = placed_text();
    const std::size_t number = text.row_of(buffer.cursor());
    const TextRow& row = (*text.rows)[number];
    const bool extend = stroke.held.shift;
    if (stroke.is(Key::enter)) {
      if (options_.multiline && extend) return buffer.insert_lines("\n");
      result_.entered = !stroke.repeated;
    } else if (stroke.is(Key::home)) {
      buffer.move_to(stroke.held.ctrl ? 0 : row.begin, extend);
    } else if (stroke.is(Key::end)) {
      buffer.move_to(stroke.held.ctrl ? shown().size() : text.kept_in_row(number, row.end), extend);
    } else if (options_.multiline && (stroke.is(Key::up) || stroke.is(Key::down))) {
      const ImVec2 corner = text.corner_of(number);
      const float y = corner.y + text.pitch * (stroke.is(Key::up) ? -0.5F : 1.5F);
      buffer.move_to(text.offset_at({corner.x + row.x_of(buffer.cursor()), y}), extend);
    } else {
      edit_with_key(buffer, stroke, options_.multiline ? Lines::many : Lines::one,
                    row.right_to_left);
    }
  }

  void read_pointer(bool hovered) {
    if (clicked_list_) return;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !result_.began) {
      if (editing()) field_edit.completions = {};
      if (hovered && !editing()) begin();
      if (hovered) field_edit.dragging = true;
      if (!hovered && editing()) finish(field_edit);
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Right) && !hovered && editing()) {
      finish(field_edit);
    }
    if (!editing()) return;
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) field_edit.dragging = false;
    if (!field_edit.dragging) return;
    select_with_pointer(field_edit.buffer, placed_text().offset_at(ImGui::GetMousePos()));
    if (!hovered) keep_drawing();
  }

  void follow_cursor() const {
    const FieldText text = placed_text();
    const std::size_t number = text.row_of(field_edit.buffer.cursor());
    const TextRow& row = (*text.rows)[number];
    if (!options_.multiline) {
      const float x = row.x_of(field_edit.buffer.cursor());
      const float most = std::max(row.width - inner_width(), 0.0F);
      field_edit.scroll =
          std::clamp(std::clamp(field_edit.scroll, x - inner_width(), x), 0.F, most);
    }
    if ((result_.began && !field_edit.dragging) || result_.changed || keyboard().stroke) {
      const float top = text.corner_of(number).y - padding_.y;
      const ImRect line({corner_.x, top}, {corner_.x + 1, top + ImGui::GetFrameHeight()});
      ImGui::ScrollToRect(ImGui::GetCurrentWindow(), line, ImGuiScrollFlags_KeepVisibleEdgeY);
    }
  }

  void draw(const ImRect& box, bool hovered) const {
    const Palette& p = palette();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float rounding = ImGui::GetStyle().FrameRounding;
    ImU32 edge = hovered ? faded(p.muted, 0.55F) : p.border;
    if (editing()) edge = p.accent;
    if (options_.outline != 0) edge = options_.outline;
    list.AddRectFilled(box.Min, box.Max, ImGui::GetColorU32(ImGuiCol_FrameBg), rounding);
    imgui::outline(list, box.Min, box.Max, ImGui::GetColorU32(edge), rounding,
                   std::max(std::floor(em() / 16), 1.0F));

    const ImVec2 origin{corner_.x + padding_.x, corner_.y + padding_.y};
    if (shown().empty()) {
      draw_text(list, origin, faded(p.muted, 0.65F), options_.hint, inner_width());
    }
    if (editing()) {
      list.PushClipRect({origin.x - 2, box.Min.y}, {box.Max.x - padding_.x + 3, box.Max.y}, true);
      draw_edit(list);
      list.PopClipRect();
    } else if (options_.multiline) {
      draw_wrapped(list, origin, 0, content_, inner_width());
    } else {
      draw_text(list, origin, 0, content_, inner_width());
    }
  }

  void draw_completions(const ImRect& box) {
    result_.completing = field_edit.completions.is_open();
    if (!result_.completing) return imgui::release_key(ImGuiKey_Tab);
    imgui::claim_key(ImGuiKey_Tab);
    const FieldText text = placed_text();
    const std::size_t cursor = field_edit.buffer.cursor();
    field_edit.completions.draw(text.origin.x + (*text.rows)[text.row_of(cursor)].x_of(cursor),
                                box.Min.y, box.Max.y);
  }

  void draw_edit(ImDrawList& list) const {
    const TextBuffer& buffer = field_edit.buffer;
    const FieldText text = placed_text();
    for (std::size_t number = 0; number < text.rows->size(); ++number) {
      const TextRow& row = (*text.rows)[number];
      draw_selection(list, text.corner_of(number), (text.pitch - ImGui::GetFontSize()) / 2, row,
                     buffer.selection_begin(), buffer.selection_end());
      draw_row(list, text.corner_of(number), row, {&palette().text, 1});
    }
    const std::size_t number = text.row_of(buffer.cursor());
    const float x = (*text.rows)[number].x_of(buffer.cursor());
    draw_cursor(list, {text.origin.x + (options_.multiline ? std::clamp(x, 0.F, inner_width()) : x),
                       text.corner_of(number).y});
  }

  ImGuiID id_;
  std::string& content_;
  const FieldOptions& options_;
  ImVec2 corner_;
  ImVec2 padding_;
  float width_;
  FieldResult result_;
  bool clicked_list_ = false;
};

}  // namespace

bool is_typing_in(ImGuiID field) {
  return field_edit.id == field;
}

void abandon_typing() {
  if (ImGui::GetActiveID() == field_edit.id) ImGui::ClearActiveID();
  field_edit = {};
}

FieldResult text_field(const char* id, std::string& content, const FieldOptions& options) {
  if (ImGui::GetCurrentWindow()->SkipItems) return {};
  return Field(id, content, options).run();
}

void forget_field_edits() {
  field_edit = {};
  displaced_edit = {};
}

}  // namespace mien::editor::ui
