#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/core/names.hpp"
#include "compiler/core/texts.hpp"
#include "compiler/shape/shape.hpp"
#include "editor/forms/form.hpp"

// Forms made from the compiler's declarations of keys: any Shape has one.

namespace mien::editor::forms {

using compiler::Field;
using compiler::Shape;

/// What a form may know of a field beyond its declaration.
struct FieldHints {
  /// Shown while it is left out, in place of the declared default.
  std::string hint;
  /// The kinds of declared names that it takes, for its picker.
  std::vector<compiler::catalog::NameKind> kinds;
  /// Other things for the picker to offer.
  std::vector<std::string_view> offers;
  /// The picker takes nothing but those.
  bool only_offers = false;
  /// The names are language tags, and are shown with their languages' names.
  bool are_languages = false;
  /// Names that a list has without their being written in it.
  std::vector<std::string_view> inherited;
  /// For a localized text: what it is, and what holds while it is left out.
  compiler::catalog::TextRole role = compiler::catalog::TextRole::phrase;
  const compiler::catalog::Text* inherited_text = nullptr;
};

/// A place for a value, and how to present it.
struct Spot {
  Address address;
  const Shape* shape = nullptr;
  /// For the undo menu.
  std::string label;
  std::string help;
  FieldHints hints;
  bool required = false;
  bool multiline = false;
  /// It is a list's item or a map's entry, which stays when its text is cleared.
  bool is_member = false;
};

[[nodiscard]] Spot spot_of(const Address& record, const Field& field, FieldHints hints = {});

/// Adds the names that a field of behavior or presence takes.
[[nodiscard]] FieldHints hints_of(const Form& form, const Address& record, const Field& field,
                                  FieldHints hints = {});

/// The widgets for a value, in the room that is left, and its problems under them.
void draw_value(Form& form, const Spot& spot);

/// The text field of a scalar alone.
void draw_scalar(Form& form, const Spot& spot);

/// A labeled row.
void draw_field(Form& form, const Address& record, const Field& field, FieldHints hints = {});

/// A field under a heading, in all of the width.
void draw_part(Form& form, const Address& record, const Field& field, std::string_view title);

/// Two short fields, side by side where there is room.
void draw_pair(Form& form, const Address& record, const Field& left, const Field& right,
               FieldHints right_hints = {});

/// All of a record but the fields that the caller draws: its other fields, and its unknown keys.
void draw_rest(Form& form, const Address& record, const Shape& shape,
               std::initializer_list<const Field*> drawn = {});

void draw_unknown_keys(Form& form, const Address& record, const Shape& shape);

void draw_unknown_key(Form& form, const Address& record, std::string_view key);

/// The node is left out, or of the kind (scalar, list or map) that the shape takes.
[[nodiscard]] bool fits(const yaml::Node* node, const Shape& shape);

}  // namespace mien::editor::forms
