#include "editor/forms/collections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "compiler/behavior/keys.hpp"
#include "compiler/behavior/step_keys.hpp"
#include "compiler/characters/keys.hpp"
#include "compiler/core/keys.hpp"
#include "editor/document/parts.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/name_lists.hpp"
#include "editor/forms/step_changes.hpp"
#include "editor/forms/wording.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;
using compiler::Type;

constexpr Shape any_list_shape{.type = Type::list, .item = &compiler::any_shape};
constexpr Shape any_map_shape{
    .type = Type::map, .key = &compiler::text_shape, .item = &compiler::any_shape};

Spot member_of(const Spot& owner, edit::Step step) {
  return {.address = owner.address / std::move(step),
          .shape = owner.shape->item,
          .label = owner.label,
          .help = owner.help,
          .is_member = true};
}

/// Seldom wanted, so a record within another shows them only once they are written.
constexpr std::array rare_fields{
    &catalog::sample_field, &catalog::note_field, &catalog::look_step_keys::priority,
    &catalog::look_step_keys::length, &catalog::look_step_keys::overrides};

std::vector<const Field*> rare_fields_of(const Shape& shape) {
  std::vector<const Field*> fields;
  std::copy_if(
      shape.fields.begin(), shape.fields.end(), std::back_inserter(fields), [](const Field* field) {
        return std::find(rare_fields.begin(), rare_fields.end(), field) != rare_fields.end();
      });
  return fields;
}

void draw_inner_record(Form& form, const Spot& spot) {
  const LabelWidth labels(form, ui::em(4.5F));
  const std::vector<const Field*> rare = rare_fields_of(*spot.shape);
  for (const Field* field : spot.shape->fields) {
    const bool is_rare = std::find(rare.begin(), rare.end(), field) != rare.end();
    if (is_rare && child_of(form.find(spot.address), field->key) == nullptr) continue;
    draw_field(form, spot.address, *field);
  }
  draw_unknown_keys(form, spot.address, *spot.shape);
}

/// The first of its alternatives that the node fits, however deep; any other shape is itself.
const Shape& form_of(const yaml::Node* node, const Shape& shape) {
  for (const Shape* alternative : shape.alternatives) {
    if (fits(node, *alternative)) return form_of(node, *alternative);
  }
  return shape;
}

/// Draws a member in the room left of `buttons` buttons, and puts the cursor where they start.
void draw_member(Form& form, const Spot& spot, int buttons) {
  {
    const Column column(form, -buttons_width(buttons));
    std::optional<Card> card;
    // A type is one line, however it is written.
    const bool is_record = form_of(form.find(spot.address), *spot.shape).type == Type::record;
    if (is_record && spot.shape != &catalog::type_shape) card.emplace(form);
    draw_value(form, spot);
  }
  continue_at_buttons(form, buttons);
}

/// Whether a member of this shape has a menu beside it.
bool has_menu(const Shape& shape) {
  return &shape == &catalog::value_shape || !rare_fields_of(shape).empty();
}

void draw_member_menu(Form& form, const Spot& spot) {
  if (ui::icon_button(ui::Icon::more, "More")) ImGui::OpenPopup("##more");
  if (ImGui::BeginPopup("##more")) {
    const Shape& shape = form_of(form.find(spot.address), *spot.shape);
    if (shape.type == Type::record) {
      offer_fields(form, spot.address, rare_fields_of(shape));
    } else if (ImGui::MenuItem("Add a condition")) {
      const edit::Value value = edit::map({{"relation", edit::scalar(form.text_at(spot.address))},
                                           {"when", edit::scalar(example_condition)}},
                                          true);
      form.restructure("Add a condition", spot.address, edit::Set{spot.address.path, value});
    }
    ImGui::EndPopup();
  }
  ImGui::SameLine();
}

/// A new former scale starts as the range that is about to be replaced.
edit::Value new_item(const Form& form, const Spot& list) {
  if (list.shape != &catalog::former_ranges_shape)
    return example_of(form.snapshot(), *list.shape->item);
  Address range = list.address;
  range.path.back() = std::string(catalog::type_keys::range.key);
  const yaml::Node* written = form.find(range);
  return written != nullptr ? edit::value_of(*written)
                            : edit::list({edit::number(0), edit::number(1)});
}

void draw_list(Form& form, const Spot& spot) {
  const std::size_t count = items_of(form.find(spot.address)).size();
  draw_items(form, spot);
  if (ui::icon_button(ui::Icon::add, "Add " + quoted_plainly(spot.shape->item->noun))) {
    form.restructure(insertion("Add to " + spot.label, form.snapshot(), spot.address, count,
                               new_item(form, spot)));
    form.workspace().reveal_field = spot.address / count;
  }
}

void draw_map(Form& form, const Spot& spot) {
  const std::vector<std::string_view> keys = keys_of(form.find(spot.address));
  float key_width = Row::standard_label_width();
  for (const std::string_view key : keys) {
    key_width = std::max(key_width, std::min(ui::text_width(key) + ui::em(2), form.width() / 2));
  }
  for (const std::string_view key : keys)
    draw_entry(form, member_of(spot, std::string(key)), key_width);
  const bool opens = ui::icon_button(ui::Icon::add, "Add to " + spot.label);
  if (const auto key = pick_name(form, opens, spot.hints, keys)) {
    form.restructure(
        "Add to " + spot.label, spot.address,
        edit::Set{spot.address.path / *key, example_entry(form.snapshot(), *spot.shape, *key)});
    form.workspace().reveal_field = spot.address / *key;
  }
}

/// Another form can be chosen only while that discards nothing.
void draw_one_of(Form& form, const Spot& spot) {
  const auto shapes = spot.shape->alternatives;
  const yaml::Node* node = form.find(spot.address);
  Spot chosen = spot;
  chosen.shape = *std::find_if(shapes.begin(), shapes.end(),
                               [&](const Shape* shape) { return fits(node, *shape); });
  draw_value(form, chosen);
  if (node != nullptr && !(node->text.empty() && node->items.empty() && node->entries.empty())) {
    return;
  }
  for (const Shape* shape : shapes) {
    if (shape == chosen.shape) continue;
    if (ui::button("Use " + quoted_plainly(shape->noun), spot.help, ui::ButtonStyle::quiet)) {
      form.restructure("Change " + spot.label, spot.address,
                       edit::Set{spot.address.path, example_of(form.snapshot(), *shape)});
    }
  }
}

}  // namespace

bool has_parts(const yaml::Node* node, const Shape& shape) {
  if (shape.type == Type::any) {
    return node != nullptr && (node->kind == yaml::Kind::list || node->kind == yaml::Kind::map);
  }
  return shape.type == Type::list || shape.type == Type::map || shape.type == Type::record ||
         shape.type == Type::one_of;
}

void draw_parts(Form& form, const Spot& spot) {
  if (spot.shape->type == Type::one_of) return draw_one_of(form, spot);
  if (spot.shape->type == Type::any) {
    Spot as_written = spot;
    const bool is_list = form.find(spot.address)->kind == yaml::Kind::list;
    as_written.shape = is_list ? &any_list_shape : &any_map_shape;
    return draw_parts(form, as_written);
  }
  if (spot.shape->type == Type::list) draw_list(form, spot);
  if (spot.shape->type == Type::map) draw_map(form, spot);
  if (spot.shape->type == Type::record && spot.is_member) {
    draw_inner_record(form, spot);
  } else if (spot.shape->type == Type::record) {
    draw_rest(form, spot.address, *spot.shape);
  }
  form.draw_remarks(spot.address, false);
}

void draw_items(Form& form, const Spot& spot) {
  const bool with_menu = has_menu(*spot.shape->item);
  for (std::size_t at = 0; at < items_of(form.find(spot.address)).size(); ++at) {
    const IdScope id(static_cast<int>(at));
    const Spot item = member_of(spot, at);
    draw_member(form, item, with_menu ? 3 : 2);
    if (with_menu) draw_member_menu(form, item);
    ImGui::BeginDisabled(at == 0);
    if (ui::icon_button(ui::Icon::up, "Move up")) {
      form.restructure("Reorder " + spot.label, item.address,
                       edit::Move{item.address.path, at - 1});
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (ui::icon_button(ui::Icon::remove, "Remove")) {
      form.restructure("Remove from " + spot.label, item.address, edit::Erase{item.address.path});
    }
  }
}

void draw_key(Form& form, const Spot& spot, float width) {
  const auto& key = std::get<std::string>(spot.address.path.back());
  const IdScope id("key");
  ImGui::SetNextItemWidth(width);
  const Typed typed = form.text_field(spot.address, key, {.outline = form.outline(spot.address)});
  const std::optional<PartKind> part = part_at(spot.address.path);
  ui::tooltip(part ? fmt::format("{}\nType another name to rename the {} wherever it is used.",
                                 spot.help, noun(*part))
                   : spot.help);
  if (!typed.finished || typed.text.empty() || typed.text == key) return;
  if (part) return form.restructure({"Rename " + key, {Rename{spot.address, typed.text}}});
  form.restructure("Rename " + key, spot.address, edit::RenameKey{spot.address.path, typed.text});
}

void draw_entry(Form& form, const Spot& spot, float key_width) {
  const auto& key = std::get<std::string>(spot.address.path.back());
  const IdScope id(key);
  const bool with_menu = has_menu(*spot.shape);
  draw_key(form, spot,
           std::max(key_width, Row::standard_label_width()) - ImGui::GetStyle().ItemSpacing.x);
  ImGui::SameLine();
  draw_member(form, spot, with_menu ? 2 : 1);
  if (with_menu) draw_member_menu(form, spot);
  if (ui::icon_button(ui::Icon::remove, "Remove")) {
    form.restructure("Remove " + key, spot.address, edit::Erase{spot.address.path});
  }
}

void draw_optional(Form& form, const Address& record, const Field& field,
                   std::string_view invitation) {
  const IdScope id(field.key);
  Spot spot = spot_of(record, field);
  spot.is_member = true;
  const Row row(label_of(field.key), spot.help);
  if (form.find(spot.address) == nullptr) {
    if (!ui::button(invitation, spot.help, ui::ButtonStyle::quiet)) return;
    return form.restructure("Add " + spot.label, record,
                            edit::Set{spot.address.path, example_of(form.snapshot(), field)});
  }
  draw_member(form, spot, 1);
  if (ui::icon_button(ui::Icon::remove, "Remove")) {
    form.restructure("Remove " + spot.label, record, edit::Erase{spot.address.path});
  }
}

void offer_fields(Form& form, const Address& record, std::span<const Field* const> fields) {
  for (const Field* field : fields) {
    const Spot spot = spot_of(record, *field);
    const bool is_absent = child_of(form.find(record), field->key) == nullptr;
    const std::string label = "Add “" + spot.label + "”";
    if (ImGui::MenuItem(label.c_str(), nullptr, false, is_absent)) {
      form.restructure(label, record,
                       edit::Set{spot.address.path, example_of(form.snapshot(), *field)});
      form.workspace().reveal_field = spot.address;
    }
    ui::tooltip(spot.help);
  }
}

}  // namespace mien::editor::forms
