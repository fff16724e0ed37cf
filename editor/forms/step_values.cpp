#include "editor/forms/step_list.hpp"

#include <algorithm>
#include <cmath>

#include "editor/forms/collections.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/name_lists.hpp"
#include "editor/forms/step_changes.hpp"
#include "editor/forms/suggestions.hpp"
#include "editor/forms/type_changes.hpp"
#include "editor/forms/wording.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;

const Shape& argument_shape_for(std::string_view type, const yaml::Node* written) {
  if (written != nullptr && written->kind == yaml::Kind::list) return catalog::point_shape;
  return type == "target" ? catalog::whom_shape : catalog::formula_shape;
}

void draw_arguments(Form& form, const Address& arguments, std::span<const TypedName> params) {
  float widest = form.label_width;
  for (const TypedName& param : params) {
    widest = std::clamp(ui::text_width(param.name) + ui::em(0.8F), widest, ui::em(9));
  }
  for (const TypedName& param : params) {
    const std::string name(param.name);
    const std::string type(param.type);
    const IdScope id(name);
    const std::string help = "A value or a formula of the type " + type + ".";
    const Row row(name, help, widest);
    draw_value(form, {.address = arguments / name,
                      .shape = &argument_shape_for(type, form.find(arguments / name)),
                      .label = name,
                      .help = help,
                      .hints = {.hint = type,
                                .offers = choices_in_sight(form.snapshot(), arguments, param)}});
  }
}

}  // namespace

void draw_invocation(Form& form, const Spot& spot, catalog::NameKind kind) {
  const yaml::Node* node = form.find(spot.address);
  if (!fits(node, *spot.shape) || entries_of(node).size() > 1) return draw_value(form, spot);
  const std::string name(invoked_name(node));
  const Address arguments = spot.address / name;
  const yaml::Node* given = child_of(node, name);
  const auto names = form.model().names.all(kind);
  const auto rewrite = [&](std::string_view as) {
    form.restructure("Change step", spot.address,
                     edit::Set{spot.address.path, invocation_of(form.snapshot(), kind, as, given)});
  };

  if (form.workspace().reveal_field == arguments) form.scroll_here_if_wanted(arguments);
  ImGui::SetNextItemWidth(std::min(form.width(), ui::em(14)));
  const auto picked = ui::choose("##name", name, names);
  ui::tooltip(spot.help);
  if (!form.problems(spot.address, false).empty() || !form.problems(arguments, false).empty()) {
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        form.outline(spot.address),
                                        ImGui::GetStyle().FrameRounding);
  }
  if (picked && names[*picked] != name) rewrite(names[*picked]);

  const auto params = params_of(form.snapshot(), kind, name);
  if (given == nullptr && !params.empty()) {
    continue_line(form, ui::em(8));
    if (ui::button("+ Arguments", "Fills in a value for each parameter.", ui::ButtonStyle::quiet)) {
      rewrite(name);
    }
  }
  form.draw_remarks(spot.address, false);
  if (given == nullptr) return;
  if (!fits(form.find(arguments), catalog::arguments_shape)) {
    return draw_value(form, {arguments, &catalog::arguments_shape, "arguments"});
  }
  form.draw_remarks(arguments, false);
  draw_arguments(form, arguments, params);
  for (const std::string_view key : keys_of(given)) {
    const auto is_it = [&](const TypedName& param) { return param.name == key; };
    if (std::any_of(params.begin(), params.end(), is_it)) continue;
    draw_entry(form, {.address = arguments / std::string(key),
                      .shape = &catalog::argument_shape,
                      .label = std::string(key),
                      .is_member = true});
  }
}

void draw_remembered(Form& form, const Spot& spot) {
  const yaml::Node* node = form.find(spot.address);
  if (!fits(node, *spot.shape) || entries_of(node).size() > 1) return draw_value(form, spot);
  const std::string name(invoked_name(node));
  const bool has_target = !entries_of(node).empty();
  const bool is_remember = spot.address.path.back() == edit::Step("remember");
  const auto rewrite = [&](std::string_view thought, bool with_target) {
    form.restructure("Change step", spot.address,
                     edit::Set{spot.address.path,
                               thought_about(form.snapshot(), spot.address, thought, with_target)});
  };
  const std::vector<std::string_view> names = remembered_thoughts(form.snapshot());
  form.scroll_here_if_wanted(spot.address);
  ImGui::SetNextItemWidth(std::min(form.width(), ui::em(14)));
  const auto picked = ui::choose("##name", name, names);
  ui::tooltip(spot.help);
  if (picked && names[*picked] != name) {
    const bool needs_one = needs_target(form.snapshot(), names[*picked]);
    if (has_target && needs_one) {
      form.restructure("Change step", spot.address,
                       edit::RenameKey{spot.address.path / name, std::string(names[*picked])});
    } else {
      rewrite(names[*picked], is_remember && needs_one);
    }
  }
  if (!has_target) {
    continue_line(form, ui::em(10));
    const char* help =
        is_remember ? "Says whom it is about." : "Forgets only those about one target.";
    if (ui::button("+ About someone", help, ui::ButtonStyle::quiet)) rewrite(name, true);
    return form.draw_remarks(spot.address, true);
  }
  const Row row("About", "Whom the thought is about.", form.label_width);
  {
    const Column column(form, std::min(form.width() - buttons_width(1), ui::em(14)));
    draw_value(form, {.address = spot.address / name,
                      .shape = &catalog::whom_shape,
                      .label = "about",
                      .is_member = true});
  }
  if (!is_remember || !needs_target(form.snapshot(), name)) {
    ImGui::SameLine();
    if (ui::icon_button(ui::Icon::close, is_remember ? "About no one" : "Forget every copy"))
      rewrite(name, false);
  }
  form.draw_remarks(spot.address, false);
}

void draw_search(Form& form, const Spot& spot) {
  namespace keys = catalog::search_keys;
  const auto has = [&](const Field& field) {
    return child_of(form.find(spot.address), field.key) != nullptr;
  };
  const LabelWidth labels(form, ui::em(4.5F));
  for (const Field* field : spot.shape->fields) {
    // Each of these two takes the other's place.
    const bool is_replaced =
        (field == &keys::among && has(keys::about)) || (field == &keys::about && has(keys::among));
    const bool is_idle =
        field == &keys::about && words_for(form.snapshot(), spot.address, *field).empty();
    if (has(*field) || (!is_replaced && !is_idle)) draw_field(form, spot.address, *field);
  }
  draw_unknown_keys(form, spot.address, *spot.shape);
  form.draw_remarks(spot.address, false);
}

void draw_recipient(Form& form, const Spot& spot) {
  const yaml::Node* node = form.find(spot.address);
  Spot inner = spot;
  if (node == nullptr || node->kind != yaml::Kind::map) {
    inner.shape = &catalog::whom_shape;
    {
      const Column column(form, std::min(form.width(), ui::em(14)));
      draw_value(form, inner);
    }
    continue_line(form, ui::em(8));
    if (!ui::button("Many\u2026", "Reach all whom a search finds.", ui::ButtonStyle::quiet)) return;
    const edit::Value search =
        edit::map({{"as", edit::scalar("other")}, {"within", edit::number(10)}}, true);
    return form.restructure("Change to a search", spot.address,
                            edit::Set{spot.address.path, search});
  }
  const Card card(form);
  inner.shape = &catalog::search_shape;
  if (draw_caption(form, "all whom this search finds", ui::palette().muted, true))
    form.restructure("Remove the search", spot.address, edit::Erase{spot.address.path});
  draw_search(form, inner);
}

void draw_writes(Form& form, const Spot& spot) {
  const std::vector<std::string_view> keys = keys_of(form.find(spot.address));
  const std::vector<std::string> names =
      writable_names(form.snapshot(), spot.address, spot.shape == &catalog::assignments_shape);
  const float half = std::min(std::round(form.width() * 0.45F), ui::em(14));
  const int buttons = keys.size() > 1 ? 2 : 1;
  for (const std::string_view key : keys) {
    const IdScope id(key);
    const TypedName fact = typed_name_of(key, fact_written_as(form.snapshot(), key));
    const Spot value{.address = spot.address / std::string(key),
                     .shape = spot.shape->item,
                     .label = std::string(key),
                     .help = spot.help,
                     .hints = {.offers = choices_in_sight(form.snapshot(), spot.address, fact)},
                     .is_member = true};
    draw_key(form, value, half - ImGui::GetFrameHeight());
    ImGui::SameLine(0, 0);
    const bool changes = ui::icon_button(ui::Icon::down, "Pick one");
    const FieldHints offered{.offers = {names.begin(), names.end()}, .only_offers = true};
    if (const auto name = pick_name(form, changes, offered, keys)) {
      form.restructure(rewriting(form.snapshot(), value.address, *spot.shape, *name));
    }
    ImGui::SameLine();
    {
      const Column column(form, -buttons_width(buttons));
      draw_value(form, value);
    }
    continue_at_buttons(form, buttons);
    const IdScope end("end");
    if (buttons > 1 && ui::icon_button(ui::Icon::close, "Remove")) {
      form.restructure("Remove " + value.label, spot.address, edit::Erase{value.address.path});
    }
    if (key != keys.back()) continue;
    if (buttons > 1) ImGui::SameLine();
    const bool adds = ui::icon_button(ui::Icon::add, "Change one more");
    if (const auto name = pick_name(form, adds, offered, keys)) {
      form.restructure(
          "Add " + *name, spot.address,
          edit::Set{spot.address.path / *name, example_entry(form.snapshot(), *spot.shape, *name)});
    }
  }
  form.draw_remarks(spot.address, false);
}

}  // namespace mien::editor::forms
