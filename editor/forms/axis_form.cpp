#include "editor/forms/axis_form.hpp"

#include <fmt/format.h>

#include "compiler/state/keys.hpp"
#include "editor/forms/band_changes.hpp"
#include "editor/forms/fields.hpp"
#include "editor/forms/layout.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;
using catalog::Axis;

void draw_band_id(Form& form, const Address& band) {
  const IdScope id("id");
  const Spot spot = spot_of(band, catalog::band_keys::id);
  const std::string before = form.text_at(spot.address);
  const ui::FontScope font(ui::Font::strong);
  ImGui::SetNextItemWidth(std::min(form.width(), ui::em(14)));
  const Typed typed =
      form.text_field(spot.address, {.hint = "name", .outline = form.outline(spot.address)});
  ui::tooltip(spot.help);
  if (!typed.finished || typed.text.empty() || typed.text == before) return;
  form.remember(spot.address, typed.text);
  if (before.empty()) {
    form.apply({"Name band",
                {EditFile{band.file, edit::Set{spot.address.path, edit::scalar(typed.text)}}}});
  } else {
    form.apply({"Rename band", {Rename{band, typed.text}}});
  }
}

/// Returns the neighbor that was picked.
std::optional<std::size_t> offer_merge(const Axis& axis, std::size_t position) {
  std::vector<std::size_t> neighbors;
  for (const std::size_t other : {position - 1, position + 1}) {
    if (other < axis.bands.size() && axis.bands[other].has_edges()) neighbors.push_back(other);
  }
  ImGui::BeginDisabled(neighbors.empty() || !axis.bands[position].has_edges());
  if (ui::button("Merge", "Takes over a neighbor, whose texts are kept in this band's note.",
                 ui::ButtonStyle::quiet)) {
    ImGui::OpenPopup("##merge");
  }
  ImGui::EndDisabled();

  std::optional<std::size_t> picked;
  ImGui::SetNextWindowSize({ui::em(16), 0});
  if (!ImGui::BeginPopup("##merge")) return picked;
  for (const std::size_t other : neighbors) {
    const IdScope id(static_cast<int>(other));
    const std::string label = fmt::format("Take over {} ({})", axis.bands[other].id.value,
                                          other < position ? "below" : "above");
    if (ui::selectable(label, false)) picked = other;
  }
  if (picked) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return picked;
}

void offer_probe(Form& form, const Axis& axis, const catalog::Band& band) {
  const catalog::Translation* text = wording(band.text, form.model().languages, 0).translation;
  ImGui::BeginDisabled(text == nullptr || band.mention.value == catalog::Mention::never);
  if (ui::button("Probe", "Counts how often this band shows in what a language model says.",
                 ui::ButtonStyle::quiet) &&
      text != nullptr) {
    form.workspace().asked_probe = {
        std::string(axis.name.value), std::string(band.id.value),
        example_of(text->message, {.subject = "the speaker", .target = "the listener"})};
  }
  ImGui::EndDisabled();
}

float band_actions_width() {
  const ImGuiStyle& style = ImGui::GetStyle();
  return ui::text_width("ProbeSplitMerge") + 8.1F * style.FramePadding.x + 2 * style.ItemSpacing.x +
         buttons_width(1);
}

}  // namespace

void AxisForm::draw_head(Form& form, const Address& address, const Axis& axis) {
  if (revision_ != form.snapshot().revision) {
    revision_ = form.snapshot().revision;
    overview_ = overview_of(axis, form.model());
  }
  if (const auto clicked = ruler_.draw(form, address, axis, overview_, selected_)) {
    selected_ = clicked;
    scroll_to_selected_ = true;
  }
}

void AxisForm::draw_body(Form& form, const Address& address, const Axis& axis) {
  namespace keys = catalog::axis_keys;
  draw_pair(form, address, keys::kind, keys::range);
  draw_pair(form, address, keys::baseline, keys::rate);
  draw_field(form, address, keys::rates);
  draw_pair(form, address, keys::hysteresis, keys::edge);
  draw_pair(form, address, keys::model_delta, keys::model_budget, {.hint = "No limit. Try: 2/d"});
  draw_field(form, address, keys::persist, {.hint = axis.is_saved() ? "true" : "with the world"});
  draw_rest(
      form, address, catalog::axis_shape,
      {&keys::kind, &keys::range, &keys::baseline, &keys::rate, &keys::rates, &keys::hysteresis,
       &keys::edge, &keys::model_delta, &keys::model_budget, &keys::persist, &keys::bands});
  ui::heading("Drift over a day");
  plot_.draw(form, axis, overview_);
  ui::heading("Bands");
  draw_bands(form, address, axis);
}

void AxisForm::draw_bands(Form& form, const Address& address, const Axis& axis) {
  const IdScope bands_id("bands");
  const Spot list = spot_of(address, catalog::axis_keys::bands);
  const yaml::Node* node = form.find(list.address);
  const auto is_band = [](const yaml::Node* item) { return item->kind == yaml::Kind::map; };
  if (!fits(node, *list.shape) ||
      (node != nullptr && !std::all_of(node->items.begin(), node->items.end(), is_band))) {
    return draw_value(form, list);
  }
  form.draw_remarks(list.address, false);
  if (axis.bands.empty()) {
    draw_note(form, "A band gives a stretch of the axis a name, and words for the model.");
  }

  card_heights_.resize(axis.bands.size(), ui::em(12));
  const std::optional<Address>& wanted = form.workspace().reveal_field;
  const float view = ImGui::GetWindowHeight();
  for (std::size_t at = 0; at < axis.bands.size(); ++at) {
    const float top = ImGui::GetCursorPosY();
    const bool is_wanted = wanted && is_within(*wanted, list.address / at);
    if (is_wanted) selected_ = at;
    if (at == selected_ && std::exchange(scroll_to_selected_, false)) ImGui::SetScrollY(top);
    // The selected card holds the focus, and Tab needs those around it.
    const bool is_near = top + card_heights_[at] > ImGui::GetScrollY() - view &&
                         top < ImGui::GetScrollY() + 2 * view;
    if (is_near || (selected_ && at + 1 >= *selected_ && at <= *selected_ + 1)) {
      draw_card(form, address, axis, at);
      card_heights_[at] = ImGui::GetItemRectSize().y;
    } else {
      ImGui::Dummy({1, card_heights_[at]});
    }
  }

  if (ui::button("Add a band", "Fills a stretch that has no band, or else halves the widest band.",
                 axis.bands.empty() ? ui::ButtonStyle::primary : ui::ButtonStyle::normal)) {
    AddedBand added = add_band(address, axis);
    form.restructure(std::move(added.change));
    form.workspace().reveal_field = list.address / added.position / "id";
  }
}

void AxisForm::draw_card(Form& form, const Address& address, const Axis& axis,
                         std::size_t position) {
  namespace keys = catalog::band_keys;
  const IdScope id(static_cast<int>(position));
  const Address band = band_address(address, axis, position);
  const Card card(form, ui::band_color(position), position == selected_ ? ui::palette().accent : 0);
  ImGui::BeginGroup();
  {
    const Column column(form, -band_actions_width() - ui::em(0.5F));
    draw_band_id(form, band);
  }
  ImGui::SameLine(0, form.right - band_actions_width() - ImGui::GetItemRectMax().x);
  draw_band_actions(form, address, axis, position);
  form.draw_remarks(band / "id", true);
  draw_field(form, band, keys::range);
  draw_pair(form, band, keys::mention, keys::pace);
  draw_field(form, band, keys::text, {.hint = "Words that follow the name: keeps yawning"});
  draw_rest(form, band, catalog::band_shape,
            {&keys::id, &keys::range, &keys::mention, &keys::pace, &keys::text});
  form.draw_remarks(band, false);
  ImGui::EndGroup();
  if (ImGui::IsItemActive()) selected_ = position;
}

void AxisForm::draw_band_actions(Form& form, const Address& address, const Axis& axis,
                                 std::size_t position) {
  offer_probe(form, axis, axis.bands[position]);
  ImGui::SameLine();
  const std::optional<Stretch>& band = overview_.ruler.bands[position];
  const auto middle = band ? split_point(*band, band->at(0.5), band->length(0.1)) : std::nullopt;
  ImGui::BeginDisabled(!middle);
  if (ui::button("Split", "Makes two bands of this one, both with its texts.",
                 ui::ButtonStyle::quiet) &&
      middle) {
    form.restructure(split_band(address, axis, position, *middle));
    form.workspace().reveal_field = band_address(address, axis, position + 1) / "id";
  }
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (const auto other = offer_merge(axis, position)) {
    form.restructure(merge_bands(address, axis, position, *other));
    selected_ = std::min(position, *other);
    scroll_to_selected_ = *other < position;
  }
  ImGui::SameLine();
  if (ui::icon_button(ui::Icon::remove, "Remove this band")) {
    form.restructure("Remove band", address,
                     edit::Erase{band_address(address, axis, position).path});
    selected_.reset();
  }
}

}  // namespace mien::editor::forms
