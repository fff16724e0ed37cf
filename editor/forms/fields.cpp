#include "editor/forms/fields.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/behavior/keys.hpp"
#include "compiler/characters/keys.hpp"
#include "compiler/core/keys.hpp"
#include "compiler/presence/keys.hpp"
#include "compiler/thoughts/keys.hpp"
#include "compiler/words/keys.hpp"
#include "editor/document/parts.hpp"
#include "editor/forms/collections.hpp"
#include "editor/forms/completion.hpp"
#include "editor/forms/examples.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/name_lists.hpp"
#include "editor/forms/step_list.hpp"
#include "editor/forms/suggestions.hpp"
#include "editor/forms/text_edits.hpp"
#include "editor/forms/wording.hpp"

namespace mien::editor::forms {
namespace {

using compiler::Type;

/// What leaving a field out means, where it declares no default.
constexpr auto absent_meanings = std::to_array<std::pair<const Field*, const char*>>({
    {&compiler::catalog::search_keys::as, "A name for the one found"},
    {&compiler::catalog::search_keys::among, "everyone"},
    {&compiler::catalog::search_keys::within, "any distance"},
    {&compiler::catalog::search_keys::where, "Always"},
    {&compiler::catalog::search_keys::best, "any, by chance"},
    {&compiler::catalog::role_keys::who, "anyone"},
    {&compiler::catalog::role_keys::within, "any distance"},
    {&compiler::catalog::role_keys::best, "the first spawned"},
    {&compiler::catalog::thought_keys::lasts, "until it is forgotten"},
});

float short_field_width(const Form& form) {
  return std::min(form.width(), ui::em(14));
}

bool takes_formula(const Shape* shape) {
  namespace catalog = compiler::catalog;
  return shape == &catalog::amount_shape || shape == &catalog::length_shape ||
         shape == &catalog::formula_shape;
}

/// A formula is mostly a number or a name, so its field starts short and grows with it.
float scalar_width(const Form& form, const Spot& spot) {
  const Shape* shape = spot.shape;
  if (takes_formula(shape)) {
    const float needed = ui::text_width(form.text_at(spot.address)) + ui::em(2.5F);
    return std::clamp(needed, short_field_width(form), form.width());
  }
  return shape->type == Type::text || shape->type == Type::any ? form.width()
                                                               : short_field_width(form);
}

void draw_choice(Form& form, const Spot& spot, std::span<const std::string_view> choices) {
  const std::string current = form.text_at(spot.address);
  std::vector<std::string_view> options(choices.begin(), choices.end());
  if (!current.empty() && !spot.required && !spot.is_member) {
    options.emplace_back(spot.hints.hint == "none" ? "(none)" : "(default)");
  }

  form.scroll_here_if_wanted(spot.address);
  ImGui::SetNextItemWidth(short_field_width(form));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 end(corner.x + short_field_width(form), corner.y + ImGui::GetFrameHeight());
  const auto picked = ui::choose("##choice", current, options);
  ui::tooltip(spot.help);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImGuiStyle& style = ImGui::GetStyle();
  if (current.empty()) {
    ui::draw_text(list, {corner.x + style.FramePadding.x, corner.y + style.FramePadding.y},
                  ImGui::GetColorU32(ImGuiCol_TextDisabled), spot.hints.hint,
                  end.x - corner.x - buttons_width(1));
  }
  list.AddRect(corner, end, form.outline(spot.address), style.FrameRounding);

  if (!picked) return;
  const Typed typed{.text = std::string(*picked < choices.size() ? choices[*picked] : ""),
                    .finished = true};
  form.remember(spot.address, typed.text);
  form.apply(
      {"Change " + spot.label,
       {EditFile{spot.address.file, typed_edit(spot.address.path, typed.text, typed.finished)}}});
}

void write_range_end(Form& form, const Spot& spot, std::size_t end, const Typed& typed) {
  form.remember(spot.address / end, typed.text);
  const std::string min = form.text_at(spot.address / std::size_t{0});
  const std::string max = form.text_at(spot.address / std::size_t{1});
  const yaml::Node* node = form.find(spot.address);
  edit::Operation operation = edit::Set{spot.address.path / end, typed_value(typed.text)};
  if (typed.finished && min.empty() && max.empty()) {
    operation = edit::Erase{spot.address.path};
  } else if (node == nullptr || node->items.size() < 2) {
    operation = edit::Set{spot.address.path, edit::list({typed_value(min), typed_value(max)})};
  }
  form.apply({"Change " + spot.label, {EditFile{spot.address.file, operation}}, typed.gesture});
}

void draw_range(Form& form, const Spot& spot) {
  const float between = ui::text_width("to") + ui::em(0.8F);
  const float width = (short_field_width(form) - between) / 2;
  const bool both_at_fault = !form.problems(spot.address, false).empty();
  for (const std::size_t end : {0U, 1U}) {
    const IdScope id(static_cast<int>(end));
    const Address address = spot.address / end;
    if (end == 1) {
      ImGui::SameLine(0, ui::em(0.4F));
      draw_label("to", between - ui::em(0.4F));
      ImGui::SameLine(0, 0);
    }
    ImGui::SetNextItemWidth(width);
    const Typed typed =
        form.text_field(address, {.hint = end == 0 ? "min" : "max",
                                  .outline = form.outline(both_at_fault ? spot.address : address)});
    ui::tooltip(spot.help);
    if (typed.changed || typed.finished) write_range_end(form, spot, end, typed);
  }
}

/// A value of the wrong kind is shown as it is written.
void draw_misfit(Form& form, const Spot& spot) {
  {
    const Column column(form, -buttons_width(1));
    Spot as_written = spot;
    as_written.shape = &compiler::any_shape;
    draw_value(form, as_written);
  }
  ImGui::SameLine();
  if (ui::icon_button(ui::Icon::remove, "Remove this value, and start afresh")) {
    form.restructure("Remove " + spot.label, spot.address, edit::Erase{spot.address.path});
  }
}

/// The numbers of a point, side by side.
void draw_coordinates(Form& form, const Spot& spot, std::size_t count) {
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const float width = (short_field_width(form) + spacing) / static_cast<float>(count) - spacing;
  for (std::size_t at = 0; at < count; ++at) {
    const IdScope id(static_cast<int>(at));
    if (at > 0) ImGui::SameLine();
    const Column column(form, width);
    draw_scalar(form, {.address = spot.address / at,
                       .shape = spot.shape->item,
                       .label = spot.label,
                       .help = spot.help,
                       .is_member = true});
  }
}

/// How many numbers it has, if it is a point with all of them.
std::size_t coordinates_in(const yaml::Node* node, const Shape& shape) {
  const std::size_t count = items_of(node).size();
  const bool is_point = (&shape == &compiler::catalog::point_shape && count == 3) ||
                        (&shape == &compiler::catalog::curve_point_shape && count == 2);
  return is_point ? count : 0;
}

/// A text field, and beside it a picker of what might be typed there.
void draw_suggested(Form& form, Spot spot) {
  const bool is_condition = spot.shape == &compiler::catalog::condition_shape;
  const float picker = ImGui::GetFrameHeight();
  spot.multiline = is_condition;
  {
    const Column column(form, (is_condition ? form.width() : short_field_width(form)) - picker);
    draw_scalar(form, spot);
  }
  ImGui::SameLine(0, 0);
  const bool opens = ui::icon_button(ui::Icon::down, is_condition ? "Add a test" : "Pick one");
  if (!opens && !ImGui::IsPopupOpen("##picker")) return;
  const auto suggestions = suggestions_for(form.snapshot(), spot.address, *spot.shape);
  const auto picked = pick_name(
      form, opens, {.offers = {suggestions.begin(), suggestions.end()}, .only_offers = true}, {});
  if (!picked) return;
  const std::string text = with_suggestion(form.text_at(spot.address), *picked, *spot.shape);
  form.remember(spot.address, text);
  form.apply({"Change " + spot.label,
              {EditFile{spot.address.file, edit::Set{spot.address.path, edit::scalar(text)}}}});
}

/// The `as` of a search, once it is written.
void draw_bound_name(Form& form, const Spot& spot) {
  const std::string name(form.find(spot.address)->text);
  ImGui::SetNextItemWidth(short_field_width(form));
  const Typed typed = form.text_field(spot.address, name, {.outline = form.outline(spot.address)});
  ui::tooltip(spot.help + "\nType another name to rename it wherever it is used.");
  if (!typed.finished || typed.text == name) return;
  if (!typed.text.empty())
    return form.restructure({"Rename " + name, {Rename{spot.address, typed.text}}});
  form.restructure("Remove " + spot.label, spot.address, edit::Erase{spot.address.path});
}

void draw_meters(Form& form, const Spot& spot) {
  const float unit = ui::text_width("meters") + ui::em(0.8F);
  {
    const Column column(form, std::max(short_field_width(form) - unit, ui::em(3)));
    draw_scalar(form, spot);
  }
  ImGui::SameLine();
  draw_label("meters", unit - ImGui::GetStyle().ItemSpacing.x);
}

/// False for a shape that has parts.
bool draw_single(Form& form, const Spot& spot) {
  static constexpr auto truths = std::to_array<std::string_view>({"true", "false"});
  const Shape& shape = *spot.shape;
  if (has_suggestions(shape)) {
    draw_suggested(form, spot);
  } else if (const std::size_t count = coordinates_in(form.find(spot.address), shape); count > 0) {
    draw_coordinates(form, spot, count);
  } else if (shape.type == Type::id && part_at(spot.address.path) == PartKind::parameter &&
             form.find(spot.address) != nullptr && !form.find(spot.address)->text.empty()) {
    draw_bound_name(form, spot);
  } else if (shape.type == Type::id && !spot.hints.kinds.empty()) {
    draw_choice(form, spot, form.model().names.all(spot.hints.kinds.front()));
  } else if (shape.type == Type::boolean) {
    draw_choice(form, spot, truths);
  } else if (shape.type == Type::choice) {
    draw_choice(form, spot, shape.choices.first(shape.choices.size() - shape.retired_choices));
  } else if (shape.type == Type::range) {
    draw_range(form, spot);
  } else if (is_name_list(shape)) {
    draw_name_list(form, spot);
  } else if (has_parts(form.find(spot.address), shape)) {
    return false;
  } else if (!spot.hints.offers.empty()) {
    draw_choice(form, spot, spot.hints.offers);
  } else if (spot.label == "within" && shape.type == Type::number) {
    draw_meters(form, spot);
  } else {
    const Column column(form, scalar_width(form, spot));
    draw_scalar(form, spot);
  }
  return true;
}

}  // namespace

Spot spot_of(const Address& record, const Field& field, FieldHints hints) {
  if (hints.hint.empty()) hints.hint = field.fallback;
  std::string label(field.key);
  std::replace(label.begin(), label.end(), '_', ' ');
  return {.address = record / std::string(field.key),
          .shape = field.shape,
          .label = std::move(label),
          .help = quoted_plainly(field.help),
          .hints = std::move(hints),
          .required = field.required,
          .multiline = &field == &compiler::catalog::note_field ||
                       &field == &compiler::catalog::line_keys::note};
}

FieldHints hints_of(const Form& form, const Address& record, const Field& field, FieldHints hints) {
  if (const auto kind = kind_named_by(field)) hints.kinds = {*kind};
  for (const auto& [known, words] : absent_meanings) {
    if (known == &field && hints.hint.empty()) hints.hint = words;
  }
  const Type type = field.shape->type;
  const bool is_single = type == Type::duration || type == Type::id || type == Type::time_of_day;
  if (is_single && hints.hint.empty() && field.fallback.empty() && !field.required)
    hints.hint = "none";
  if (hints.offers.empty()) hints.offers = words_for(form.snapshot(), record, field);
  hints.only_offers = &field == &compiler::catalog::exit_keys::to ||
                      &field == &compiler::catalog::state_keys::from ||
                      &field == &compiler::catalog::character_keys::thoughts;
  return hints;
}

bool fits(const yaml::Node* node, const Shape& shape) {
  if (node == nullptr || node->kind == yaml::Kind::faulty) return true;
  switch (shape.type) {
    case Type::any:
      return true;
    case Type::one_of:
      return std::any_of(shape.alternatives.begin(), shape.alternatives.end(),
                         [&](const Shape* alternative) { return fits(node, *alternative); });
    case Type::range:
      return node->kind == yaml::Kind::list && node->items.size() <= 2;
    case Type::list:
      return node->kind == yaml::Kind::list;
    case Type::map:
    case Type::record:
      return node->kind == yaml::Kind::map;
    default:
      return node->kind == yaml::Kind::scalar;
  }
}

void draw_scalar(Form& form, const Spot& spot) {
  ImGui::SetNextItemWidth(form.width());
  ui::FieldOptions options{
      .hint = spot.hints.hint, .multiline = spot.multiline, .outline = form.outline(spot.address)};
  if (spot.shape == &compiler::catalog::condition_shape || takes_formula(spot.shape)) {
    options.complete = [&](std::string_view before) {
      return completions_for(form.snapshot(), spot.address, before);
    };
  }
  Typed typed = form.text_field(spot.address, std::move(options));
  if (!spot.help.empty()) ui::tooltip(spot.help);
  typed.finished = typed.finished && !spot.is_member;
  if (!typed.changed && !(typed.finished && typed.text.empty())) return;
  form.remember(spot.address, typed.text);
  form.apply(
      {"Change " + spot.label,
       {EditFile{spot.address.file, typed_edit(spot.address.path, typed.text, typed.finished)}},
       typed.gesture});
}

void draw_value(Form& form, const Spot& spot) {
  if (!fits(form.find(spot.address), *spot.shape)) {
    draw_misfit(form, spot);
  } else if (spot.shape == &compiler::catalog::localized_shape ||
             spot.shape == &compiler::catalog::localized_name_shape) {
    draw_localized(form, spot);
  } else if (spot.shape == &compiler::catalog::type_shape) {
    draw_type(form, spot);
  } else if (spot.shape == &compiler::catalog::steps_shape) {
    draw_steps(form, spot);
  } else if (spot.shape == &compiler::catalog::step_lists_shape ||
             spot.shape == &compiler::catalog::branches_shape) {
    draw_step_lists(form, spot);
  } else if (spot.shape == &compiler::catalog::recipient_shape) {
    draw_recipient(form, spot);
  } else if (spot.shape == &compiler::catalog::choosing_shape) {
    draw_search(form, spot);
  } else if (draw_single(form, spot)) {
    form.draw_remarks(spot.address, true);
  } else {
    draw_parts(form, spot);
  }
}

void draw_field(Form& form, const Address& record, const Field& field, FieldHints hints) {
  const IdScope id(field.key);
  const Spot spot = spot_of(record, field, hints_of(form, record, field, std::move(hints)));
  const Row row(label_of(field.key), spot.help, form.label_width);
  draw_value(form, spot);
}

void draw_part(Form& form, const Address& record, const Field& field, std::string_view title) {
  const IdScope id(field.key);
  const Spot spot = spot_of(record, field, hints_of(form, record, field));
  ui::heading(title);
  ui::tooltip(spot.help);
  draw_value(form, spot);
}

void draw_pair(Form& form, const Address& record, const Field& left, const Field& right,
               FieldHints right_hints) {
  const float gap = ui::em(1.5F);
  const float start = ImGui::GetCursorScreenPos().x;
  const float width = form.width() >= ui::em(32) ? (form.width() - gap) / 2 : form.width();
  const bool side_by_side = width < form.width();
  {
    const Column column(form, width);
    draw_field(form, record, left);
  }
  if (side_by_side) ImGui::SameLine(0, start + width + gap - ImGui::GetItemRectMax().x);
  const Column column(form, width);
  draw_field(form, record, right, std::move(right_hints));
}

void draw_rest(Form& form, const Address& record, const Shape& shape,
               std::initializer_list<const Field*> drawn) {
  for (const Field* field : shape.fields) {
    if (std::find(drawn.begin(), drawn.end(), field) == drawn.end()) {
      draw_field(form, record, *field);
    }
  }
  draw_unknown_keys(form, record, shape);
}

void draw_unknown_keys(Form& form, const Address& record, const Shape& shape) {
  const yaml::Node* node = form.find(record);
  if (node == nullptr) return;
  for (const yaml::Entry& entry : node->entries) {
    const std::string key(entry.key->text);
    if (std::any_of(shape.fields.begin(), shape.fields.end(),
                    [&](const Field* field) { return field->key == key; })) {
      continue;
    }
    draw_unknown_key(form, record, key);
  }
}

void draw_unknown_key(Form& form, const Address& record, std::string_view key) {
  draw_entry(form, {.address = record / std::string(key),
                    .shape = &compiler::any_shape,
                    .label = std::string(key),
                    .help = "Mien does not know this key here. Correct its name, or remove it.",
                    .is_member = true});
}

}  // namespace mien::editor::forms
