#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "editor/forms/fields.hpp"

namespace mien::editor::forms {

/// A list of ids or language tags, or a choice of one id or such a list.
[[nodiscard]] bool is_name_list(const Shape& shape);

/// Puts a name at the end of the list at `spot`, whose node may be null.
[[nodiscard]] edit::Operation adding_name(const Spot& spot, const yaml::Node* node,
                                          const std::string& name);

/// Chips, and a picker that adds one.
void draw_name_list(Form& form, const Spot& spot);

struct ChipStyle {
  bool muted = false;
  ImU32 outline = 0;
  /// A dot of this color, as in a legend.
  ImU32 dot = 0;
  bool removable = true;
};

/// True when its cross is clicked. The next item goes on its line if continue_line() is called.
bool draw_chip(std::string_view name, std::string_view help, const ChipStyle& style);
[[nodiscard]] float chip_width(std::string_view name, const ChipStyle& style);

/// A searchable popup, under the last item, of the names that `hints` offers and that are not
/// `taken`. Unless those are declared names, anything may be typed.
std::optional<std::string> pick_name(Form& form, bool opens, const FieldHints& hints,
                                     std::span<const std::string_view> taken);

}  // namespace mien::editor::forms
