#include <algorithm>
#include <array>

#include "compiler/presence/keys.hpp"
#include "compiler/shape/scalars.hpp"
#include "editor/forms/collections.hpp"
#include "editor/forms/curve_plot.hpp"
#include "editor/forms/examples.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/name_lists.hpp"
#include "editor/forms/thing_forms.hpp"
#include "editor/forms/wording.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;

/// Across, the range of the axis that it follows. Seconds have room to grow, and never reach 0.
CurveView view_for(const Form& form, const Spot& spot, const Curve& curve) {
  CurveView view{{0, 1}, {0, 1}};
  const std::string from = form.text_at(spot.address / "from");
  if (const auto axis = form.model().names.find(catalog::NameKind::axis, from)) {
    const Ruler ruler = ruler_of(form.model().axes[*axis]);
    view.x = ruler.view;
  }
  if (spot.shape != &catalog::rhythm_shape) return view_around(curve, view);
  view.y.min = catalog::interval_shape.min;
  view = view_around(curve, view);
  view.y.max += std::min(view.y.max, catalog::interval_shape.max) / 4;
  return view;
}

void draw_weight_title(Form& form, const Spot& spot) {
  if (spot.is_member) return draw_key(form, spot, form.width());
  draw_label(label_of(spot.label), form.width(), ui::palette().text);
  ui::tooltip(spot.help);
}

/// Returns whether the numbers of the points are shown.
bool draw_curve_menu(Form& form, const Spot& spot, const Curve& curve) {
  const ImGuiID shows = ImGui::GetID("numbers");
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  if (ui::icon_button(ui::Icon::more, "More for this curve")) ImGui::OpenPopup("##more");
  if (ImGui::BeginPopup("##more")) {
    if (ImGui::MenuItem("Show the numbers", nullptr, storage.GetBool(shows))) {
      storage.SetBool(shows, !storage.GetBool(shows));
    }
    if (ImGui::MenuItem("Make it constant")) {
      form.restructure("Change " + spot.label, spot.address,
                       edit::Set{spot.address.path, edit::number(curve.empty() ? 1 : curve[0].y)});
    }
    ImGui::EndPopup();
  }
  return storage.GetBool(shows);
}

void draw_weight_remover(Form& form, const Spot& spot) {
  if (ui::icon_button(ui::Icon::remove, "Remove")) {
    form.restructure("Remove " + spot.label, spot.address, edit::Erase{spot.address.path});
  }
}

void draw_constant(Form& form, const Spot& spot) {
  const bool is_rhythm = spot.shape == &catalog::rhythm_shape;
  {
    const Column column(form, ui::em(8));
    draw_weight_title(form, spot);
  }
  ImGui::SameLine();
  {
    const Column column(form, ui::em(6));
    Spot number = spot;
    number.shape = spot.shape->alternatives.back();
    number.hints.hint = is_rhythm ? "never" : "0";
    draw_value(form, number);
  }
  if (std::optional<edit::Value> curve = example_curve(form.snapshot(), is_rhythm)) {
    ImGui::SameLine();
    if (ui::button("Follow an axis", "Makes it a curve over a mood or a need.",
                   ui::ButtonStyle::quiet)) {
      form.restructure("Change " + spot.label, spot.address,
                       edit::Set{spot.address.path, std::move(*curve)});
    }
  }
  if (!spot.is_member) return;
  continue_at_buttons(form, 1);
  draw_weight_remover(form, spot);
}

/// A face weight or a rhythm, which is a number or a curve.
void draw_weight(Form& form, const Spot& spot, ImU32 color) {
  const IdScope id(spot.label);
  const yaml::Node* node = form.find(spot.address);
  const Card card(form, color);
  if (node == nullptr || node->kind != yaml::Kind::map) return draw_constant(form, spot);

  const Address points = spot.address / "curve";
  const std::optional<Curve> curve = curve_of(form.find(points));
  bool shows_numbers = !curve;
  {
    const Column column(form, ui::em(8));
    draw_weight_title(form, spot);
    const Field& from = catalog::curve_keys::from;
    const IdScope from_id(from.key);
    draw_value(form, spot_of(spot.address, from, hints_of(form, spot.address, from)));
    shows_numbers = draw_curve_menu(form, spot, curve.value_or(Curve())) || shows_numbers;
    ImGui::SameLine();
    draw_weight_remover(form, spot);
  }
  if (curve) {
    ImGui::SameLine();
    form.scroll_here_if_wanted(points);
    draw_curve_plot(form, points, *curve, view_for(form, spot, *curve), color,
                    spot.shape == &catalog::rhythm_shape ? "s" : "");
  }
  if (shows_numbers) {
    draw_field(form, spot.address, catalog::curve_keys::curve);
  } else {
    form.draw_remarks(points, true);
  }
  draw_unknown_keys(form, spot.address, catalog::curve_shape);
  form.draw_remarks(spot.address, false);
}

void draw_mood_face(Form& form, const Address& profile) {
  const Field& field = catalog::profile_keys::face;
  const IdScope id(field.key);
  const Spot face = spot_of(profile, field, hints_of(form, profile, field));
  if (!fits(form.find(face.address), *face.shape)) return draw_value(form, face);
  const std::vector<std::string_view> names = keys_of(form.find(face.address));
  for (std::size_t at = 0; at < names.size(); ++at) {
    const std::string name(names[at]);
    draw_weight(form,
                {.address = face.address / name,
                 .shape = face.shape->item,
                 .label = name,
                 .help = "The name of a weight of the game's rig.",
                 .is_member = true},
                ui::series_color(at));
  }
  const bool opens = ui::button("+ Add a weight", face.help, ui::ButtonStyle::quiet);
  if (const auto name = pick_name(form, opens, face.hints, names)) {
    const edit::Value weight = example_curve(form.snapshot(), false).value_or(edit::number(0));
    form.restructure("Add " + *name, profile, edit::Set{face.address.path / *name, weight});
  }
  form.draw_remarks(face.address, false);
}

}  // namespace

void draw_profile(Form& form, const Address& address) {
  namespace keys = catalog::profile_keys;
  ui::heading("Face");
  draw_mood_face(form, address);
  ui::heading("Seconds between blinks and glances");
  for (const Field* rhythm : {&keys::blink, &keys::glance}) {
    draw_weight(form, spot_of(address, *rhythm), ui::palette().accent);
  }
  ui::heading("Gaze");
  draw_pair(form, address, keys::view_cone, keys::settle);
  draw_optional(form, address, keys::turn, "+ Have the torso follow");
  draw_rest(
      form, address, catalog::profile_shape,
      {&keys::face, &keys::blink, &keys::glance, &keys::view_cone, &keys::settle, &keys::turn});
}

void draw_emote(Form& form, const Address& address) {
  namespace keys = catalog::emote_keys;
  const auto length = [&](const Field& field) {
    const std::string text = form.text_at(address / std::string(field.key));
    return text.empty() ? std::string(field.fallback) : text;
  };
  // While a length is half typed the plot lies flat, so that the fields under it hold still.
  const std::array lengths{length(keys::attack), length(keys::sustain), length(keys::decay)};
  const std::optional<Curve> envelope = envelope_of(lengths);
  ImGui::BeginDisabled(!envelope);
  draw_envelope_plot(form, address, envelope.value_or(Curve(lengths.size())));
  ImGui::EndDisabled();
  draw_pair(form, address, keys::attack, keys::sustain);
  draw_pair(form, address, keys::decay, keys::priority);
  draw_rest(form, address, catalog::emote_shape,
            {&keys::attack, &keys::sustain, &keys::decay, &keys::priority, &keys::face});
  draw_part(form, address, keys::face, "Face at its height");
}

}  // namespace mien::editor::forms
