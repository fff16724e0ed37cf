#pragma once

#include "editor/forms/fields.hpp"

namespace mien::editor::forms {

/// It is drawn as a list, a map, a record or a choice among such forms.
[[nodiscard]] bool has_parts(const yaml::Node* node, const Shape& shape);

void draw_parts(Form& form, const Spot& spot);

/// A list's items, with no button that adds one.
void draw_items(Form& form, const Spot& spot);

/// The field of the key that `spot` lies under.
void draw_key(Form& form, const Spot& spot, float width);

/// A record that means something by being there: a button that adds it, or its card.
void draw_optional(Form& form, const Address& record, const Field& field,
                   std::string_view invitation);

/// Items of a menu, each of which adds one of these fields that the record lacks.
void offer_fields(Form& form, const Address& record, std::span<const Field* const> fields);

/// A map's entry: a key that can be changed, its value, and a button that removes it.
void draw_entry(Form& form, const Spot& spot, float key_width = 0);

/// The list of types alone.
void draw_type_choice(Form& form, const Address& type);

/// A value of `type_shape`: the list of types, and under it the range or the choices.
void draw_type(Form& form, const Spot& spot);

/// A row for each of the catalog's languages, and for any other that the text is written in.
void draw_localized(Form& form, const Spot& spot);

}  // namespace mien::editor::forms
