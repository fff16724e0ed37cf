#include "editor/forms/step_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "compiler/core/keys.hpp"
#include "editor/forms/collections.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/step_changes.hpp"
#include "editor/forms/wording.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;
using catalog::StepKind;

float step_tag_width() {
  return std::round(ui::em(4.8F));
}

float step_margin() {
  return std::round(ui::em(1));
}

bool holds_steps(const Field& field) {
  return field.shape == &catalog::steps_shape || field.shape == &catalog::step_lists_shape ||
         field.shape == &catalog::branches_shape;
}

bool can_fold(const StepKind& kind) {
  return holds_steps(kind.field) || kind.field.key == "if";
}

/// One color for steps that hold others, one for the instant ones, and one for those that take
/// time.
ImU32 step_color(const StepKind& kind) {
  if (can_fold(kind)) return ui::series_color(2);
  return kind.is_instant() ? ui::series_color(1) : ui::palette().accent;
}

void toggle_address(std::vector<Address>& addresses, const Address& address) {
  if (std::erase(addresses, address) == 0) addresses.push_back(address);
}

bool is_folded(Form& form, const Address& step) {
  const std::optional<Address>& wanted = form.workspace().reveal_field;
  if (wanted && is_within(*wanted, step)) std::erase(form.memory().folded, step);
  return std::ranges::count(form.memory().folded, step) > 0;
}

/// The margin before a step's tag, with its breakpoint and the mark of the running step.
void draw_step_margin(Form& form, const Address& step, const StepKind& kind) {
  Workspace& workspace = form.workspace();
  const bool clicked = ImGui::InvisibleButton("##margin", {step_margin(), ImGui::GetFrameHeight()});
  const ImVec2 center{ImGui::GetItemRectMin().x + step_margin() * 0.42F,
                      (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (!kind.is_instant() && !takes_no_time(step)) {
    if (clicked) toggle_address(workspace.breakpoints, step);
    const bool stops = std::ranges::count(workspace.breakpoints, step) > 0;
    ui::tooltip(stops ? "The clock pauses when someone begins this step. Click to take that off."
                      : "Click to pause the clock when someone begins this step.");
    const float strength = stops ? 1 : ImGui::IsItemHovered() ? 0.6F : 0.1F;
    list.AddCircleFilled(
        center, ui::em(stops ? 0.32F : 0.25F),
        ui::faded(stops || ImGui::IsItemHovered() ? ui::palette().error : ui::palette().text,
                  strength));
  }
  ImGui::SameLine(0, 0);
}

/// A folded step stands for those within it.
void mark_running_step(Form& form, const Address& step) {
  const Workspace& workspace = form.workspace();
  const bool hides = is_folded(form, step);
  if (std::ranges::none_of(workspace.running_steps, [&](const Address& running) {
        return hides ? is_within(running, step) : running == step;
      })) {
    return;
  }
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float middle = at.y + ImGui::GetFrameHeight() / 2;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled({at.x - step_margin(), at.y - 2},
                     {form.right, at.y + ImGui::GetFrameHeight() + 2},
                     ui::faded(ui::palette().accent, 0.2F), ImGui::GetStyle().FrameRounding);
  ui::draw_icon(list, {at.x - step_margin() * 0.5F, middle}, ui::em(0.75F), ui::Icon::play,
                ui::palette().text);
}

void draw_step_tag(Form& form, const Address& step, const StepKind& kind) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const bool clicked = ImGui::InvisibleButton("##tag", {step_tag_width(), ImGui::GetFrameHeight()});
  if (clicked && can_fold(kind) && ImGui::GetMouseDragDelta(ImGuiMouseButton_Left).y == 0)
    toggle_address(form.memory().folded, step);
  if (!ImGui::IsItemVisible()) return;
  const bool is_lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  if (is_lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
  if (!ImGui::IsItemActive()) {
    ui::tooltip(quoted_plainly(kind.field.help) + (can_fold(kind)
                                                       ? "\nClick to fold it, or drag to move it."
                                                       : "\nDrag to move it."));
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(at, ImGui::GetItemRectMax(),
                     ui::faded(step_color(kind), is_lit ? 0.3F : 0.16F),
                     ImGui::GetStyle().FrameRounding);
  const float mark = can_fold(kind) ? ui::em(0.7F) : 0;
  if (can_fold(kind)) {
    ui::draw_fold_mark(list, {at.x + ui::em(0.55F), at.y + ImGui::GetFrameHeight() / 2},
                       is_folded(form, step), step_color(kind));
  }
  const float inset = std::round((step_tag_width() + mark - ui::text_width(kind.field.key)) / 2);
  ui::draw_text(list, {at.x + inset, at.y + ImGui::GetStyle().FramePadding.y}, step_color(kind),
                kind.field.key);
}

std::size_t steps_within(const yaml::Node* node) {
  std::size_t count = 0;
  for (const yaml::Node* item : items_of(node))
    count += (catalog::kind_of_step(item) != nullptr ? 1 : 0) + steps_within(item);
  for (const yaml::Entry& entry : entries_of(node)) count += steps_within(entry.value);
  return count;
}

void draw_folded_steps(Form& form, const Address& step, const StepKind& kind) {
  const Nest nest(step_color(kind));
  const ui::FontScope font(ui::Font::small);
  const std::size_t count = steps_within(form.find(step));
  const ImU32 worst = form.outline(step);
  draw_note(form,
            fmt::format("{} step{} folded{}", count, count == 1 ? "" : "s",
                        worst != 0 ? ", with a problem" : ""),
            worst);
  if (ImGui::IsItemClicked()) toggle_address(form.memory().folded, step);
}

/// The kinds of steps in two columns. The one that is picked goes in at `position`.
void offer_steps(Form& form, const Address& list, std::size_t position) {
  for (const bool instant : {false, true}) {
    if (!instant && takes_no_time(list)) continue;
    ImGui::BeginGroup();
    ImGui::Indent(ui::em(0.5F));
    draw_label(instant ? "At once" : "Over time", ui::em(6.5F));
    ImGui::Unindent(ui::em(0.5F));
    for (const StepKind& kind : catalog::step_kinds) {
      if (kind.is_instant() != instant) continue;
      std::optional<edit::Value> step = example_step(form.snapshot(), kind, list);
      const IdScope id(kind.field.key);
      const ImVec2 at = ImGui::GetCursorScreenPos();
      const bool clicked = ImGui::InvisibleButton("##kind", {ui::em(7), ui::em(1.3F)});
      ui::tooltip(quoted_plainly(kind.field.help) +
                  (step ? "" : "\nThe catalog has nothing yet for it to name."));
      ImDrawList& canvas = *ImGui::GetWindowDrawList();
      if (step && ImGui::IsItemHovered()) {
        canvas.AddRectFilled(at, ImGui::GetItemRectMax(), ui::faded(step_color(kind), 0.2F),
                             ImGui::GetStyle().FrameRounding);
      }
      ui::draw_text(canvas, {at.x + ui::em(0.5F), std::round(at.y + ui::em(0.15F))},
                    step ? step_color(kind) : ui::faded(ui::palette().muted, 0.5F), kind.field.key);
      if (!clicked || !step) continue;
      form.restructure(insertion("Add step", form.snapshot(), list, position, std::move(*step)));
      form.workspace().reveal_field = list / position;
      ImGui::CloseCurrentPopup();
    }
    ImGui::EndGroup();
    if (!instant) ImGui::SameLine();
  }
}

std::vector<const Field*> modifiers_of(const StepKind& kind) {
  std::vector<const Field*> fields(kind.modifiers.begin(), kind.modifiers.end());
  fields.push_back(&catalog::note_field);
  return fields;
}

void draw_step_menu(Form& form, const Address& list, std::size_t position, const StepKind& kind) {
  if (ui::icon_button(ui::Icon::more, "More for this step")) ImGui::OpenPopup("##more");
  if (!ImGui::BeginPopup("##more")) return;
  const Address step = list / position;
  if (!entries_of(form.find(step / "look")).empty()) {
    offer_fields(form, step / "look", std::span(catalog::look_step_keys::all).subspan(1));
  }
  offer_fields(form, step, modifiers_of(kind));
  ImGui::Separator();
  if (ImGui::BeginMenu("Insert above")) {
    offer_steps(form, list, position);
    ImGui::EndMenu();
  }
  if (ImGui::MenuItem("Duplicate")) {
    form.restructure("Duplicate step", step, edit::Duplicate{step.path});
  }
  if (ImGui::MenuItem("Move up", nullptr, false, position > 0)) {
    form.restructure("Move step", step, edit::Move{step.path, position - 1});
  }
  if (ImGui::MenuItem("Move down", nullptr, false, form.find(list / (position + 1)) != nullptr)) {
    form.restructure("Move step", step, edit::Move{step.path, position + 1});
  }
  if (const auto named = kind.names()) {
    const std::string_view name = invoked_name(child_of(form.find(step), kind.field.key));
    const yaml::Node* thing = declaration_of(form.snapshot(), *named, name);
    const std::string label = fmt::format("Go to the {}", noun(*named));
    const Address address = thing != nullptr ? address_of(*thing) : Address();
    if (ImGui::MenuItem(label.c_str(), nullptr, false,
                        form.snapshot().file(address.file) != nullptr)) {
      form.workspace().selection = address;
    }
  }
  ImGui::EndPopup();
}

/// All that stands beside the step's tag.
void draw_step_fields(Form& form, const Address& step, const StepKind& kind) {
  const LabelWidth labels(form, ui::em(4.5F));
  const Spot main = spot_of(step, kind.field, hints_of(form, step, kind.field));
  if (main.shape == &catalog::invocation_shape) {
    draw_invocation(form, main, main.hints.kinds.front());
  } else if (main.shape == &catalog::remembered_shape) {
    draw_remembered(form, main);
  } else if (main.shape->type == compiler::Type::map &&
             !entries_of(form.find(main.address)).empty()) {
    draw_writes(form, main);
  } else if (!holds_steps(kind.field)) {
    Spot kept = main;
    kept.is_member = true;
    draw_value(form, kept);
  } else if (form.find(step)->entries.size() == 1) {
    const std::string_view help = kind.field.help;
    draw_label(help.substr(0, help.find(':')), form.width());
  }

  const std::vector<const Field*> modifiers = modifiers_of(kind);
  for (const std::string_view key : keys_of(form.find(step))) {
    const auto field = std::find_if(modifiers.begin(), modifiers.end(),
                                    [&](const Field* one) { return one->key == key; });
    if (field == modifiers.end() && key != kind.field.key) {
      draw_unknown_key(form, step, key);
    } else if (field != modifiers.end() && !holds_steps(**field)) {
      draw_field(form, step, **field);
    }
  }
}

void draw_inner_steps(Form& form, const Address& step, const StepKind& kind) {
  namespace keys = catalog::step_keys;
  const auto draw_nested = [&](const Field& field, std::string_view caption) {
    const IdScope id(field.key);
    const Nest nest(step_color(kind));
    const Spot spot = spot_of(step, field);
    if (!caption.empty() && draw_caption(form, caption, step_color(kind), true)) {
      form.restructure("Remove " + spot.label, step, edit::Erase{spot.address.path});
    }
    draw_value(form, spot);
  };
  if (holds_steps(kind.field)) draw_nested(kind.field, "");
  if (kind.field.key != "if") return;
  draw_nested(keys::then, "");
  if (child_of(form.find(step), keys::otherwise.key) != nullptr)
    draw_nested(keys::otherwise, "else");
}

enum class Hold : std::uint8_t { none, held, dropped };

Hold draw_step(Form& form, const Address& list, std::size_t position) {
  const IdScope id(static_cast<int>(position));
  const Address step = list / position;
  const StepKind* kind = catalog::kind_of_step(form.find(step));
  Hold hold = Hold::none;
  if (kind != nullptr) {
    draw_step_margin(form, step, *kind);
    mark_running_step(form, step);
    draw_step_tag(form, step, *kind);
    if (ImGui::IsItemActive()) hold = Hold::held;
    if (ImGui::IsItemDeactivated()) hold = Hold::dropped;
    ImGui::SameLine();
  }
  {
    const Column column(form, -buttons_width(2));
    if (kind != nullptr) {
      draw_step_fields(form, step, *kind);
      form.draw_remarks(step, false);
    } else {
      draw_value(
          form,
          {.address = step, .shape = &compiler::any_shape, .label = "step", .is_member = true});
    }
  }
  continue_at_buttons(form, kind != nullptr ? 2 : 1);
  if (kind != nullptr) {
    draw_step_menu(form, list, position, *kind);
    ImGui::SameLine();
  }
  if (ui::icon_button(ui::Icon::remove, "Remove this step")) {
    form.restructure("Remove step", step, edit::Erase{step.path});
  }
  if (kind == nullptr || !can_fold(*kind)) return hold;
  is_folded(form, step) ? draw_folded_steps(form, step, *kind)
                        : draw_inner_steps(form, step, *kind);
  return hold;
}

/// A list within a step has a slighter button, since several of them end up in a stack.
bool draw_adder(std::string_view label, const Spot& list) {
  const auto is_position = [](const edit::Step& step) {
    return std::holds_alternative<std::size_t>(step);
  };
  if (std::none_of(list.address.path.begin(), list.address.path.end(), is_position)) {
    return ui::button(label, list.help, ui::ButtonStyle::quiet);
  }
  const ui::FontScope font(ui::Font::small);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui::em(0.2F), 1});
  const bool clicked = ui::button(label, list.help, ui::ButtonStyle::quiet);
  ImGui::PopStyleVar();
  return clicked;
}

void draw_branch(Form& form, const Spot& branch, bool may_have_weight) {
  namespace keys = catalog::branch_keys;
  const yaml::Node* node = form.find(branch.address);
  if (may_have_weight && node != nullptr && node->kind == yaml::Kind::map) {
    const LabelWidth labels(form, ui::em(4.5F));
    draw_field(form, branch.address, keys::weight);
    for (const std::string_view key : keys_of(node)) {
      if (key == catalog::note_field.key) {
        draw_field(form, branch.address, catalog::note_field);
      } else if (key != keys::weight.key && key != keys::steps.key) {
        draw_unknown_key(form, branch.address, key);
      }
    }
    draw_value(form, spot_of(branch.address, keys::steps));
    return form.draw_remarks(branch.address, false);
  }
  draw_value(form, branch);
  if (!may_have_weight || node == nullptr || node->kind != yaml::Kind::list) return;
  if (draw_adder("+ Add a weight", spot_of(branch.address, keys::weight))) {
    form.restructure(weighting(form.snapshot(), branch.address));
  }
}

void follow_step_drag(Form& form, const Address& step, Hold hold) {
  const StepGap* gap = drop_gap(form.memory().gaps, step, ImGui::GetMousePos().y);
  if (gap == nullptr) return;
  if (hold == Hold::dropped) return form.restructure(step_move(form.snapshot(), step, *gap));
  ImGui::GetWindowDrawList()->AddLine({gap->left, gap->y}, {form.right, gap->y},
                                      ui::palette().accent, ui::em(0.14F));
}

void note_gap(Form& form, const Address& list, std::size_t position) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  form.memory().new_gaps.push_back(
      {list, position, at.x, at.y - ImGui::GetStyle().ItemSpacing.y / 2});
}

}  // namespace

void draw_steps(Form& form, const Spot& spot) {
  const std::size_t count = items_of(form.find(spot.address)).size();
  for (std::size_t at = 0; at < count; ++at) {
    note_gap(form, spot.address, at);
    const Hold hold = draw_step(form, spot.address, at);
    if (hold != Hold::none) follow_step_drag(form, spot.address / at, hold);
  }
  note_gap(form, spot.address, count);

  if (draw_adder("+ Add a step", spot)) ImGui::OpenPopup("##kinds");
  if (ImGui::BeginPopup("##kinds")) {
    offer_steps(form, spot.address, count);
    if (ui::pressed(ui::Key::escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  form.draw_remarks(spot.address, false);
}

void draw_step_lists(Form& form, const Spot& spot) {
  const bool is_ordered = spot.label == "first";
  const std::size_t count = items_of(form.find(spot.address)).size();
  for (std::size_t at = 0; at < count; ++at) {
    const IdScope id(static_cast<int>(at));
    const char* later = is_ordered ? "if that fails" : "or";
    const char* caption = at > 0 ? later : is_ordered ? "try" : "either";
    if (draw_caption(form, caption, ui::series_color(2), count > 1)) {
      form.restructure("Remove steps", spot.address, edit::Erase{spot.address.path / at});
    }
    draw_branch(form, {spot.address / at, &catalog::steps_shape, spot.label, spot.help},
                !is_ordered);
  }
  if (draw_adder("+ Add an alternative", spot)) {
    form.restructure(insertion("Add an alternative", form.snapshot(), spot.address, count,
                               example_branch(spot.address)));
  }
  form.draw_remarks(spot.address, false);
}

}  // namespace mien::editor::forms
