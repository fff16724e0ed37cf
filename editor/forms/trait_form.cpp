#include <cmath>

#include "compiler/state/keys.hpp"
#include "editor/forms/collections.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/name_lists.hpp"
#include "editor/forms/thing_forms.hpp"
#include "editor/forms/wording.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;

/// Of a column of the effects, in even columns. A rate scale may be two numbers.
float share_of(const Field& field) {
  return &field == &catalog::effect_keys::rate_scale ? 1.4F : 0.8F;
}

/// One number, or one for rising and one for falling.
void draw_rate_scale(Form& form, const Spot& spot) {
  const yaml::Node* node = form.find(spot.address);
  const float room = form.width() - ImGui::GetFrameHeight();
  const auto draw_number = [&](const Spot& number, float width) {
    {
      const Column column(form, width);
      draw_scalar(form, number);
    }
    ImGui::SameLine(0, 0);
  };
  if (node != nullptr && node->kind == yaml::Kind::map) {
    for (const Field* field : catalog::rate_scale_keys::all) {
      const IdScope id(field->key);
      draw_number(spot_of(spot.address, *field, {.hint = "1"}), room / 2);
      const ImVec2 end = ImGui::GetItemRectMax();
      const float middle = end.y - ImGui::GetFrameHeight() / 2;
      const ui::FontScope font(ui::Font::small);
      ui::draw_text(*ImGui::GetWindowDrawList(),
                    {std::round(end.x - ui::text_width(field->key) - ui::em(0.25F)),
                     std::round(middle - ImGui::GetTextLineHeight() / 2)},
                    ui::palette().muted, field->key);
    }
    if (!ui::icon_button(ui::Icon::close, "Remove both scales")) return;
    return form.restructure("Remove rate scale", spot.address, edit::Erase{spot.address.path});
  }
  draw_number(spot, room);
  if (!ui::icon_button(ui::Icon::add, "Give rising and falling a scale each")) return;
  const bool is_given = node != nullptr && !node->text.empty();
  const edit::Value both = edit::scalar(is_given ? std::string(node->text) : "1");
  form.restructure("Change rate scale", spot.address,
                   edit::Set{spot.address.path, edit::map({{"up", both}, {"down", both}}, true)});
}

void draw_effect(Form& form, const Spot& effects, const std::string& axis, float cell) {
  const Address effect = effects.address / axis;
  if (!fits(form.find(effect), catalog::effect_shape)) {
    return draw_entry(form, {effect, &catalog::effect_shape, axis, effects.help});
  }
  const IdScope id(axis);
  const ImU32 problem = form.problems(effect, false).empty() ? 0 : form.outline(effect);
  draw_label(axis, cell, problem != 0 ? problem : ui::palette().text);
  for (const Field* field : catalog::effect_keys::all) {
    const IdScope field_id(field->key);
    ImGui::SameLine();
    const Column column(form, cell * share_of(*field));
    if (field == &catalog::effect_keys::rate_scale) {
      draw_rate_scale(form, spot_of(effect, *field));
    } else {
      draw_scalar(form, spot_of(effect, *field));
    }
  }
  ImGui::SameLine();
  if (ui::icon_button(ui::Icon::remove, "Remove the effect on this axis")) {
    form.restructure("Remove effect", effect, edit::Erase{effect.path});
  }
  form.draw_remarks(effect, false);
  for (const Field* field : catalog::effect_keys::all) {
    const IdScope field_id(field->key);
    form.draw_remarks(effect / std::string(field->key), true);
  }
  draw_unknown_keys(form, effect, catalog::effect_shape);
}

void draw_effects(Form& form, const Spot& effects) {
  const yaml::Node* node = form.find(effects.address);
  if (!fits(node, *effects.shape)) return draw_value(form, effects);

  const auto columns = static_cast<float>(catalog::effect_keys::all.size() + 1);
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const float cell = (form.width() - buttons_width(1) + spacing) / columns - spacing;
  std::vector<std::string_view> axes;
  if (node == nullptr || node->entries.empty()) {
    draw_note(form,
              "A trait can move an axis's baseline, speed its drift, or make it more sensitive.");
  } else {
    const Card card(form);
    const float inner = cell - ui::em(1.7F) / columns;
    draw_label("Axis", inner);
    for (const Field* field : catalog::effect_keys::all) {
      ImGui::SameLine();
      draw_label(label_of(field->key), inner * share_of(*field));
      ui::tooltip(quoted_plainly(field->help));
    }
    for (const yaml::Entry& entry : node->entries) {
      axes.push_back(entry.key->text);
      draw_effect(form, effects, std::string(entry.key->text), inner);
    }
  }
  form.draw_remarks(effects.address, false);

  const bool opens = ui::button("Add an axis", effects.help);
  if (const auto axis = pick_name(form, opens, {.kinds = {catalog::NameKind::axis}}, axes)) {
    form.restructure("Add effect", effects.address,
                     edit::Set{effects.address.path / *axis, edit::map({}, true)});
    form.workspace().reveal_field = effects.address / *axis;
  }
}

}  // namespace

void draw_trait(Form& form, const Address& address) {
  draw_rest(form, address, catalog::trait_shape, {&catalog::trait_keys::axes});
  ui::heading("Effects");
  draw_effects(form, spot_of(address, catalog::trait_keys::axes));
}

}  // namespace mien::editor::forms
