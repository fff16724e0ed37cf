#include "editor/forms/name_lists.hpp"

#include <algorithm>

#include "compiler/core/keys.hpp"
#include "compiler/l10n/items.hpp"
#include "editor/document/parts.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/renaming.hpp"

namespace mien::editor::forms {
namespace {

using compiler::Type;

std::string shown_name(std::string_view name, const FieldHints& hints) {
  std::string shown(name);
  if (!hints.are_languages) return shown;
  const std::string language = compiler::l10n::language_name(name);
  return language.empty() || language == name ? shown : language + " (" + shown + ")";
}

bool takes_any_name(const FieldHints& hints) {
  return hints.kinds.empty() && !hints.only_offers;
}

bool holds_letters(std::string_view name, std::string_view search) {
  const auto small = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::search(name.begin(), name.end(), search.begin(), search.end(),
                     [&](char a, char b) { return small(a) == small(b); }) != name.end();
}

std::vector<std::string_view> names_on_offer(const Form& form, const FieldHints& hints,
                                             std::span<const std::string_view> taken,
                                             std::string_view search) {
  std::vector<std::string_view> names = hints.offers;
  for (const compiler::catalog::NameKind kind : hints.kinds) {
    const auto declared = form.model().names.all(kind);
    names.insert(names.end(), declared.begin(), declared.end());
  }
  std::erase_if(names, [&](std::string_view name) {
    return !search.empty() && !holds_letters(shown_name(name, hints), search);
  });
  const auto exact = std::find(names.begin(), names.end(), search);
  if (exact != names.end()) {
    std::rotate(names.begin(), exact, exact + 1);
  } else if (takes_any_name(hints) && !search.empty()) {
    // A tag is two or three letters, and more than that is the start of a language's name.
    const bool is_tag = search.find_first_of("-_") <= 3 || search.size() <= 2;
    const bool is_name = hints.are_languages && !is_tag;
    if (!is_name || names.empty() || (search[0] >= 'a' && search[0] <= 'z'))
      names.insert(is_name ? names.end() : names.begin(), search);
  }
  std::erase_if(names, [&](std::string_view name) {
    return std::find(taken.begin(), taken.end(), name) != taken.end();
  });
  return names;
}

std::optional<std::string> draw_offers(std::span<const std::string_view> names,
                                       const FieldHints& hints, float width) {
  constexpr std::size_t most_rows = 10;
  std::optional<std::string> picked;
  const auto rows = static_cast<float>(std::min(names.size(), most_rows));
  ImGui::BeginChild("##names", {width, rows * ImGui::GetFrameHeightWithSpacing()});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(names.size()));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const IdScope id(row);
      const std::string_view name = names[static_cast<std::size_t>(row)];
      if (ui::selectable(shown_name(name, hints), false)) picked = name;
    }
  }
  ImGui::EndChild();
  return picked;
}

/// Follows the chip of a tag or a choice, a click on which opens a field for its name.
void offer_renaming(Form& form, const Address& address, std::string_view name) {
  std::string& typed = form.memory().search;
  if (ImGui::IsItemDeactivated() && ImGui::IsItemHovered()) {
    typed = name;
    ImGui::OpenPopup("##rename");
  }
  if (!ImGui::BeginPopup("##rename")) return;
  ImGui::SetNextItemWidth(ui::em(14));
  const ui::FieldResult field =
      ui::text_field("##name", typed, {.take_focus = ImGui::IsWindowAppearing()});
  ui::text("Enter renames every use.", ui::palette().muted);
  if (field.entered && !typed.empty())
    form.restructure(renaming_of(address, typed, form.workspace()));
  if (field.entered || ui::pressed(ui::Key::escape)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

/// A line under the chips for each choice that is written as a map.
void draw_former_choices(Form& form, const Spot& spot, const yaml::Node& list) {
  for (const yaml::Node* item : list.items) {
    if (item->kind != yaml::Kind::map) continue;
    const IdScope id(static_cast<int>(list.items.size() + item->index));
    const std::string label = std::string(name_of_item(*item).text) + " was";
    draw_label(label, std::min(ui::text_width(label) + ui::em(0.3F), form.width() / 2));
    ImGui::SameLine();
    const Spot names =
        spot_of(spot.address / std::size_t{item->index}, compiler::catalog::renamed_from_field);
    draw_name_list(form, names);
  }
}

}  // namespace

bool is_name_list(const Shape& shape) {
  if (shape.type == Type::one_of) {
    return shape.alternatives.size() == 2 && shape.alternatives[0]->type == Type::id &&
           is_name_list(*shape.alternatives[1]);
  }
  if (&shape == &compiler::catalog::choices_shape) return true;
  return shape.type == Type::list &&
         (shape.item->type == Type::id || shape.item->type == Type::language);
}

float chip_width(std::string_view name, const ChipStyle& style) {
  return std::min(ui::text_width(name), ui::em(14)) +
         ui::em(1.4F + (style.removable ? 1.0F : 0) + (style.dot != 0 ? 1.0F : 0));
}

bool draw_chip(std::string_view name, std::string_view help, const ChipStyle& style) {
  const ui::Palette& colors = ui::palette();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size(chip_width(name, style), ImGui::GetFrameHeight());
  const ImVec2 end(at.x + size.x, at.y + size.y);
  const bool clicked = ImGui::InvisibleButton("##chip", size);
  if (!ImGui::IsItemVisible()) return false;
  const bool on_cross =
      style.removable && ImGui::IsItemHovered() && ImGui::GetMousePos().x > end.x - ui::em(1.6F);
  ui::tooltip(on_cross ? "Remove" : help);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float middle = at.y + size.y / 2;
  if (!style.muted) list.AddRectFilled(at, end, colors.raised, size.y / 2);
  list.AddRect(at, end, style.outline != 0 ? style.outline : colors.border, size.y / 2);
  list.AddCircleFilled({at.x + ui::em(1), middle}, ui::em(0.3F), style.dot);
  ui::draw_text(
      list, {at.x + ui::em(style.dot != 0 ? 1.7F : 0.7F), at.y + ImGui::GetStyle().FramePadding.y},
      style.muted ? colors.muted : colors.text, name, ui::em(14));
  if (style.removable) {
    ui::draw_icon(list, {end.x - ui::em(0.9F), middle}, ui::em(0.75F), ui::Icon::close,
                  on_cross ? colors.error : colors.muted);
  }
  return clicked && on_cross;
}

std::optional<std::string> pick_name(Form& form, bool opens, const FieldHints& hints,
                                     std::span<const std::string_view> taken) {
  std::string& search = form.memory().search;
  if (opens) {
    search.clear();
    ImGui::OpenPopup("##picker");
  }
  if (!ImGui::BeginPopup("##picker")) return std::nullopt;
  const float width = ui::em(14);
  ImGui::SetNextItemWidth(width);
  const ui::FieldResult field =
      ui::text_field("##search", search,
                     {.hint = takes_any_name(hints) ? "Type, then press Enter" : "Search",
                      .take_focus = ImGui::IsWindowAppearing()});
  const std::vector<std::string_view> names = names_on_offer(form, hints, taken, search);
  std::optional<std::string> picked;
  if (!names.empty()) {
    picked = draw_offers(names, hints, width);
    if (field.entered) picked = names.front();
  } else if (!takes_any_name(hints)) {
    ui::text(search.empty() ? "There is nothing left to add." : "No name matches.",
             ui::palette().muted);
  }
  if (picked || ui::pressed(ui::Key::escape)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return picked;
}

edit::Operation adding_name(const Spot& spot, const yaml::Node* node, const std::string& name) {
  const edit::Path& path = spot.address.path;
  if (node != nullptr && node->kind == yaml::Kind::list) {
    return edit::Insert{path / node->items.size(), edit::scalar(name)};
  }
  if (node != nullptr) {
    return edit::Set{path, edit::list({edit::scalar(std::string(node->text)), edit::scalar(name)})};
  }
  if (spot.shape->type == Type::one_of) return edit::Set{path, edit::scalar(name)};
  // The language that a catalog has by default stays its source language.
  std::vector<edit::Value> items;
  if (spot.hints.are_languages) {
    for (const std::string_view tag : spot.hints.inherited) {
      items.push_back(edit::scalar(std::string(tag)));
    }
  }
  items.push_back(edit::scalar(name));
  return edit::Set{path, edit::list(std::move(items))};
}

void draw_name_list(Form& form, const Spot& spot) {
  const yaml::Node* node = form.find(spot.address);
  const bool is_list = node != nullptr && node->kind == yaml::Kind::list;
  std::vector<std::string_view> names;
  if (is_list) {
    for (const yaml::Node* item : node->items) names.push_back(name_of_item(*item).text);
  } else if (node != nullptr) {
    names.push_back(node->text);
  }
  const std::size_t own = names.size();
  names.insert(names.end(), spot.hints.inherited.begin(), spot.hints.inherited.end());

  form.scroll_here_if_wanted(spot.address);
  for (std::size_t at = 0; at < names.size(); ++at) {
    const IdScope id(static_cast<int>(at));
    const Address address = is_list ? spot.address / at : spot.address;
    const ChipStyle style = at < own ? ChipStyle{.outline = form.outline(address)}
                                     : ChipStyle{.muted = true, .removable = false};
    const std::string shown = shown_name(names[at], spot.hints);
    if (at > 0) continue_line(form, chip_width(shown, style));
    const bool is_part = at < own && part_at(address.path);
    const std::string help = at >= own ? "Inherited, or there by default."
                             : is_part ? spot.help + "\nClick to rename it."
                                       : spot.help;
    if (draw_chip(shown, help, style)) {
      form.restructure("Remove " + std::string(names[at]), address,
                       edit::Erase{own == 1 ? spot.address.path : address.path});
    } else if (is_part) {
      offer_renaming(form, address, names[at]);
    }
  }

  if (!names.empty()) continue_line(form, ImGui::GetFrameHeight());
  const bool opens = ui::icon_button(ui::Icon::add, spot.help);
  if (const auto name = pick_name(form, opens, spot.hints, names)) {
    form.restructure("Add " + *name, spot.address, adding_name(spot, node, *name));
  }
  if (node == nullptr && !spot.hints.hint.empty()) {
    continue_line(form, ui::text_width(spot.hints.hint) + ui::em(1));
    draw_label(spot.hints.hint, form.width());
  }
  if (is_list && spot.shape == &compiler::catalog::choices_shape)
    draw_former_choices(form, spot, *node);
}

}  // namespace mien::editor::forms
