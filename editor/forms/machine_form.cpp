#include "editor/forms/machine_form.hpp"

#include <algorithm>

#include "compiler/behavior/keys.hpp"
#include "editor/forms/collections.hpp"
#include "editor/forms/declarations.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/machine_changes.hpp"
#include "editor/forms/name_lists.hpp"
#include "editor/forms/renaming.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;

void add_exit_and_show_it(Form& form, const Address& state, std::string_view to) {
  const Address exits = state / "exits";
  form.restructure(add_exit(form.snapshot(), state, to));
  form.workspace().reveal_field = exits / items_of(form.find(exits)).size() / "when";
}

void draw_exits(Form& form, const Address& owner, const Field& field, const MachineGraph& graph) {
  const IdScope id(field.key);
  const Spot exits = spot_of(owner, field);
  if (!fits(form.find(exits.address), *exits.shape)) return draw_value(form, exits);
  draw_items(form, exits);
  const bool opens = ui::button("+ Add an exit", exits.help, ui::ButtonStyle::quiet);
  const FieldHints states{.offers = {graph.states.begin(), graph.states.end() - 1},
                          .only_offers = true};
  if (const auto to = pick_name(form, opens, states, {})) add_exit_and_show_it(form, owner, *to);
  form.draw_remarks(exits.address, false);
}

void draw_state_name(Form& form, const Address& state) {
  const IdScope id("name");
  const auto& name = std::get<std::string>(state.path.back());
  const ui::FontScope font(ui::Font::strong);
  ImGui::SetNextItemWidth(std::min(form.width(), ui::em(14)));
  // Only a wish for the state itself ends here, and not one for a field of it.
  const bool is_wanted = form.workspace().reveal_field == state;
  const Typed typed = form.text_field(is_wanted ? state : Address(), name, {});
  ui::tooltip("Type another name to rename the state, here and wherever it is used.");
  if (typed.finished && !typed.text.empty() && typed.text != name) {
    form.restructure(renaming_of(state, typed.text, form.workspace()));
  }
}

void draw_state(Form& form, const Address& machine, const MachineGraph& graph,
                std::size_t position) {
  namespace keys = catalog::state_keys;
  const Address state = state_address(machine, graph, position);
  draw_state_name(form, state);
  continue_at_buttons(form, 1);
  ImGui::BeginDisabled(graph.any_state() == 1);
  if (ui::icon_button(ui::Icon::remove, "Remove this state, and the exits to it")) {
    form.restructure(remove_state(form.snapshot(), machine, position));
  }
  ImGui::EndDisabled();
  if (!fits(form.find(state), catalog::state_shape)) {
    return draw_value(form, {state, &catalog::state_shape, "state"});
  }
  form.draw_remarks(state, false);
  draw_field(form, state, keys::accept, {.hint = "Always"});
  draw_field(form, state, keys::from, {.hint = "any state"});
  for (const Field* field : {&keys::scripts, &keys::rules, &keys::seeks})
    draw_field(form, state, *field);
  ui::heading("Exits");
  draw_exits(form, state, keys::exits, graph);
  draw_part(form, state, keys::on_enter, "On entering");
  draw_part(form, state, keys::on_exit, "On leaving");
  draw_rest(form, state, catalog::state_shape,
            {&keys::accept, &keys::from, &keys::scripts, &keys::rules, &keys::seeks, &keys::exits,
             &keys::on_enter, &keys::on_exit});
}

}  // namespace

std::size_t MachineForm::follow_selection(Form& form, const Address& machine,
                                          const MachineGraph& graph) {
  if (clicked_exit_) form.workspace().reveal_field = std::exchange(clicked_exit_, std::nullopt);
  if (const std::optional<Address>& wanted = form.workspace().reveal_field) {
    if (is_within(*wanted, machine / "exits")) selected_ = graph.any_state();
    for (std::size_t at = 0; at < graph.any_state(); ++at) {
      if (is_within(*wanted, state_address(machine, graph, at))) selected_ = at;
    }
  }
  return std::min(selected_.value_or(graph.start.value_or(0)), graph.any_state());
}

void MachineForm::draw(Form& form, const Address& machine) {
  namespace keys = catalog::machine_keys;
  const Spot states = spot_of(machine, keys::states);
  if (!fits(form.find(states.address), *states.shape)) {
    return draw_rest(form, machine, catalog::machine_shape);
  }
  const MachineGraph graph = graph_of(form.find(machine));
  const std::size_t selected = follow_selection(form, machine, graph);
  // The card changes in the next frame, so that its fields first see their typing end.
  if (const auto gesture = view_.draw(form, machine, graph, selected)) {
    selected_ = gesture->state;
    ui::keep_drawing();
    const Address state = state_address(machine, graph, gesture->state);
    if (gesture->onto) add_exit_and_show_it(form, state, graph.states[*gesture->onto]);
    if (gesture->exit) clicked_exit_ = state / "exits" / *gesture->exit / "when";
  }

  const char* label = "+ Add a state";
  const float button = ui::text_width(label) + ui::em(2);
  {
    const Column column(form, -button);
    const LabelWidth labels(form, ui::em(3));
    draw_field(form, machine, keys::start, {.hint = graph.states.front()});
  }
  ImGui::SameLine(0,
                  std::max(form.right - button + ui::em(0.5F) - ImGui::GetItemRectMax().x, 0.0F));
  if (ui::button(label, "Adds a state, with an exit to it from the selected one.")) {
    form.restructure(add_state(form.snapshot(), machine, selected));
    form.workspace().reveal_field = states.address / new_state_name(graph);
  }
  form.draw_remarks(states.address, false);
  {
    const IdScope id(static_cast<int>(selected));
    const Card card(form, ui::palette().accent);
    if (selected != graph.any_state()) {
      draw_state(form, machine, graph, selected);
    } else {
      draw_note(form, keys::exits.help);
      draw_exits(form, machine, keys::exits, graph);
    }
  }
  draw_rest(form, machine, catalog::machine_shape, {&keys::start, &keys::exits, &keys::states});
}

}  // namespace mien::editor::forms
