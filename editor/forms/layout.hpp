#pragma once

#include <imgui.h>

#include <string_view>
#include <utility>

#include "editor/forms/form.hpp"

// Scopes that arrange whatever is drawn while they live.

namespace mien::editor::forms {

class Scope {
 public:
  Scope() = default;
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
};

class IdScope : Scope {
 public:
  explicit IdScope(int number) { ImGui::PushID(number); }
  explicit IdScope(std::string_view name);
  ~IdScope() { ImGui::PopID(); }
};

/// A group of this width, or if it is negative, of all but that much of the room.
class Column : Scope {
 public:
  Column(Form& form, float width);
  ~Column();

 private:
  Form* form_;
  float right_;
};

/// A label, and to its right all that is drawn.
class Row : Scope {
 public:
  Row(std::string_view label, std::string_view help, float label_width = standard_label_width());
  ~Row() { ImGui::EndGroup(); }

  [[nodiscard]] static float standard_label_width() { return ui::em(7); }
};

/// A padded box. Colors of 0 give no stripe, and the usual border.
class Card : Scope {
 public:
  explicit Card(Form& form, ImU32 stripe = 0, ImU32 border = 0);
  ~Card();

 private:
  Form* form_;
  float right_;
  ImVec2 corner_;
  ImU32 stripe_;
  ImU32 border_;
  ImDrawListSplitter layers_;
};

/// Narrower labels, for fields within fields.
class LabelWidth : Scope {
 public:
  LabelWidth(Form& form, float width)
      : form_(&form), outer_(std::exchange(form.label_width, width)) {}
  ~LabelWidth() { form_->label_width = outer_; }

 private:
  Form* form_;
  float outer_;
};

/// Indented, with a line of this color down its side.
class Nest : Scope {
 public:
  explicit Nest(ImU32 color);
  ~Nest();

 private:
  ImVec2 corner_;
  ImU32 color_;
};

/// The room that so many icon buttons take after a field.
[[nodiscard]] float buttons_width(int count);

/// Stays on the line of the last item if something this wide fits there.
void continue_line(const Form& form, float width);

/// Stays on the line of the last item, at the room for so many icon buttons at the right edge.
void continue_at_buttons(const Form& form, int count);

/// A word over a part of a list. True when the button that removes that part is clicked.
bool draw_caption(const Form& form, std::string_view text, ImU32 color, bool removable);

/// Text that wraps at the form's edge; muted, unless it has a color.
void draw_note(const Form& form, std::string_view text, ImU32 color = 0);

/// A label that lines up with the fields beside it.
void draw_label(std::string_view text, float width, ImU32 color = 0);

}  // namespace mien::editor::forms
