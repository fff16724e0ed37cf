#include "editor/forms/collections.hpp"

#include <algorithm>
#include <utility>

#include "compiler/catalog/keys/types.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/name_lists.hpp"
#include "editor/forms/wording.hpp"

namespace mien::editor::forms {
namespace {

using compiler::Type;

constexpr Shape any_list_shape{.type = Type::list, .item = &compiler::any_shape};
constexpr Shape any_map_shape{
    .type = Type::map, .key = &compiler::text_shape, .item = &compiler::any_shape};

edit::Value blank_value(const Shape& shape) {
  if (&shape == &compiler::catalog::type_shape) return edit::scalar("text");
  switch (shape.type) {
    case Type::one_of:
      return blank_value(*shape.alternatives.front());
    case Type::list:
    case Type::range:
      return edit::list({});
    case Type::map:
    case Type::record:
      return edit::map({});
    default:
      return edit::scalar("");
  }
}

Spot member_of(const Spot& owner, edit::Step step) {
  return {.address = owner.address / std::move(step),
          .shape = owner.shape->item,
          .label = owner.label,
          .help = owner.help,
          .is_member = true};
}

/// Draws a member in the room left of `buttons` buttons, and puts the cursor where they start.
void draw_member(Form& form, const Spot& spot, int buttons) {
  const float buttons_start = form.right - buttons_width(buttons) + ImGui::GetStyle().ItemSpacing.x;
  {
    const Column column(form, -buttons_width(buttons));
    std::optional<Card> card;
    if (spot.shape->type == Type::record) card.emplace(form);
    draw_value(form, spot);
  }
  ImGui::SameLine(0, std::max(buttons_start - ImGui::GetItemRectMax().x, 0.0F));
}

void draw_list(Form& form, const Spot& spot) {
  const yaml::Node* node = form.find(spot.address);
  const std::size_t count = node != nullptr ? node->items.size() : 0;
  for (std::size_t at = 0; at < count; ++at) {
    const IdScope id(static_cast<int>(at));
    const Spot item = member_of(spot, at);
    draw_member(form, item, 2);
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
  if (ui::icon_button(ui::Icon::add, "Add " + std::string(spot.shape->item->noun))) {
    form.restructure("Add to " + spot.label, spot.address,
                     edit::Insert{spot.address.path / count, blank_value(*spot.shape->item)});
    form.workspace().reveal_field = spot.address / count;
  }
}

void draw_map(Form& form, const Spot& spot) {
  std::vector<std::string_view> keys;
  if (const yaml::Node* node = form.find(spot.address)) {
    for (const yaml::Entry& entry : node->entries) {
      keys.push_back(entry.key->text);
      draw_entry(form, member_of(spot, std::string(entry.key->text)));
    }
  }
  const bool opens = ui::icon_button(ui::Icon::add, "Add to " + spot.label);
  if (const auto key = pick_name(form, opens, spot.extras, keys)) {
    form.restructure("Add to " + spot.label, spot.address,
                     edit::Set{spot.address.path / *key, blank_value(*spot.shape->item)});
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
    if (ui::button("Use " + std::string(shape->noun), spot.help, ui::Look::quiet)) {
      form.restructure("Change " + spot.label, spot.address,
                       edit::Set{spot.address.path, blank_value(*shape)});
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
  if (spot.shape->type == Type::record) draw_rest(form, spot.address, *spot.shape);
  form.draw_remarks(spot.address, false);
}

void draw_entry(Form& form, const Spot& spot) {
  const auto& key = std::get<std::string>(spot.address.path.back());
  const IdScope id(key);
  {
    const IdScope key_id("key");
    ImGui::SetNextItemWidth(Row::standard_label_width() - ImGui::GetStyle().ItemSpacing.x);
    const Typed typed = form.text_field(spot.address, key, {.outline = form.outline(spot.address)});
    ui::tooltip(spot.help);
    if (typed.finished && !typed.text.empty() && typed.text != key) {
      form.restructure("Rename " + key, spot.address,
                       edit::RenameKey{spot.address.path, typed.text});
    }
  }
  ImGui::SameLine();
  draw_member(form, spot, 1);
  if (ui::icon_button(ui::Icon::remove, "Remove")) {
    form.restructure("Remove " + key, spot.address, edit::Erase{spot.address.path});
  }
}

}  // namespace mien::editor::forms
