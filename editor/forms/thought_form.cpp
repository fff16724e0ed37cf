#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/characters/keys.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/thoughts/keys.hpp"
#include "editor/forms/collections.hpp"
#include "editor/forms/declarations.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/name_lists.hpp"
#include "editor/forms/thing_forms.hpp"
#include "editor/forms/wording.hpp"

// The form of a thought, and the numbers by axis that it shares with a character's `starts`.

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;

/// `mood`, `trust(player)` and the like, as far as this field takes them.
std::vector<std::string> values_for(const Form& form, const Field& field) {
  const bool is_start = &field == &catalog::character_keys::starts;
  std::vector<std::string> targets = declared_targets(form.snapshot());
  if (!is_start) targets.insert(targets.begin(), "target");
  std::vector<std::string> names;
  // Those toward one target come first, so that a long cast hides no axis.
  for (const std::string& target : targets) {
    for (const catalog::Axis& axis : form.model().axes) {
      const AxisKind kind = axis.kind.value;
      const bool suits = kind == AxisKind::mood || &field != &catalog::thought_keys::pulls;
      if (kind == AxisKind::relationship) {
        names.push_back(fmt::format("{}({})", axis.name.value, target));
      } else if (suits && target == targets.front()) {
        names.emplace_back(axis.name.value);
      }
    }
  }
  return names;
}

std::optional<std::string> pick_value(Form& form, bool opens, const Field& field,
                                      std::span<const std::string_view> taken) {
  if (!opens && !ImGui::IsPopupOpen("##picker")) return std::nullopt;
  const std::vector<std::string> names = values_for(form, field);
  return pick_name(form, opens, {.offers = {names.begin(), names.end()}, .only_offers = true},
                   taken);
}

}  // namespace

void draw_axis_numbers(Form& form, const Address& record, const Field& field) {
  const Spot spot = spot_of(record, field);
  if (!fits(form.find(spot.address), *field.shape)) return draw_field(form, record, field);
  const IdScope id(field.key);
  const Row row(label_of(field.key), spot.help);
  const std::vector<std::string_view> keys = keys_of(form.find(spot.address));
  for (const std::string_view key : keys) {
    const IdScope key_id(key);
    const Spot number{.address = spot.address / std::string(key),
                      .shape = field.shape->item,
                      .label = std::string(key),
                      .help = spot.help,
                      .is_member = true};
    // It is the number that is to take the focus.
    auto wanted = std::exchange(form.workspace().reveal_field, std::nullopt);
    draw_key(form, number, std::min(form.width() * 0.45F, ui::em(14)) - ImGui::GetFrameHeight());
    form.workspace().reveal_field = std::move(wanted);
    ImGui::SameLine(0, 0);
    if (const auto name =
            pick_value(form, ui::icon_button(ui::Icon::down, "Pick one"), field, keys))
      form.restructure("Change " + spot.label, spot.address,
                       edit::RenameKey{number.address.path, *name});
    ImGui::SameLine();
    {
      const Column column(form, std::min(form.width() - buttons_width(1), ui::em(6)));
      draw_scalar(form, number);
    }
    ImGui::SameLine();
    if (ui::icon_button(ui::Icon::remove, "Remove")) {
      const Address& gone = keys.size() == 1 ? spot.address : number.address;
      form.restructure("Remove " + number.label, spot.address, edit::Erase{gone.path});
    }
    form.draw_remarks(number.address, true);
  }
  if (const auto name = pick_value(form, ui::icon_button(ui::Icon::add, spot.help), field, keys)) {
    form.restructure("Add " + *name, spot.address,
                     edit::Set{spot.address.path / *name, edit::number(1)});
    form.workspace().reveal_field = spot.address / *name;
  }
  form.draw_remarks(spot.address, false);
}

void draw_thought(Form& form, const Address& address) {
  namespace keys = catalog::thought_keys;
  const auto has = [&](const Field& field) {
    return form.find(address / std::string(field.key)) != nullptr;
  };
  draw_axis_numbers(form, address, keys::adds);
  draw_axis_numbers(form, address, keys::pulls);

  ui::heading("How long");
  draw_field(form, address, keys::held_while,
             {.hint = "It is remembered, by a step or by the game"});
  const bool is_held = has(keys::held_while);
  if (is_held || has(catalog::sample_field)) draw_field(form, address, catalog::sample_field);
  if (!is_held || has(keys::lasts) || has(keys::fades))
    draw_pair(form, address, keys::lasts, keys::fades);
  if (!is_held || has(keys::stack) || has(keys::falloff))
    draw_pair(form, address, keys::stack, keys::falloff);

  ui::heading("In the prompt");
  draw_field(form, address, keys::text,
             {.hint = is_held ? "is hungry" : "was insulted by {target}"});
  draw_field(form, address, keys::mention);
  ui::heading("More");
  draw_rest(form, address, catalog::thought_shape,
            {&keys::adds, &keys::pulls, &keys::held_while, &catalog::sample_field, &keys::lasts,
             &keys::fades, &keys::stack, &keys::falloff, &keys::text, &keys::mention});
}

}  // namespace mien::editor::forms
