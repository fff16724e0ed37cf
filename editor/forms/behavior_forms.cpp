#include "compiler/behavior/keys.hpp"
#include "editor/forms/collections.hpp"
#include "editor/forms/declarations.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/thing_forms.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;

/// The names that the event gives to the conditions and steps below it.
void draw_event_params(Form& form, const Address& thing) {
  const std::string_view event = text_under(form.find(thing), "event");
  std::string names;
  for (const TypedName& param : params_of(form.snapshot(), catalog::NameKind::event, event)) {
    names.append(names.empty() ? "" : ", ").append(param.name);
  }
  if (names.empty()) return;
  const Row row("Gives", "The event's parameters, for conditions and steps to use.");
  draw_label(names, form.width(), ui::palette().text);
}

void draw_trigger(Form& form, const Address& address) {
  namespace keys = catalog::trigger_keys;
  draw_pair(form, address, keys::event, keys::every);
  draw_event_params(form, address);
  draw_field(form, address, keys::when, {.hint = "A condition"});
  draw_pair(form, address, keys::average, keys::cooldown);
}

}  // namespace

void draw_rule(Form& form, const Address& address) {
  namespace trigger = catalog::trigger_keys;
  draw_trigger(form, address);
  draw_pair(form, address, trigger::once, catalog::sample_field);
  draw_rest(
      form, address, catalog::rule_shape,
      {&trigger::event, &trigger::every, &trigger::when, &trigger::average, &trigger::cooldown,
       &trigger::once, &catalog::sample_field, &catalog::rule_keys::steps});
  draw_part(form, address, catalog::rule_keys::steps, "Steps");
}

void draw_script(Form& form, const Address& address) {
  namespace trigger = catalog::trigger_keys;
  namespace keys = catalog::script_keys;
  draw_pair(form, address, keys::priority, keys::role);
  draw_trigger(form, address);
  draw_pair(form, address, keys::loop, trigger::once);
  draw_part(form, address, keys::steps, "Steps");
  draw_part(form, address, keys::cleanup, "Finally");
  ui::heading("Interruptions");
  draw_field(form, address, keys::lasts, {.hint = "It runs to its end"});
  draw_pair(form, address, keys::resume, keys::patience);
  ui::heading("More");
  draw_rest(form, address, catalog::script_shape,
            {&keys::priority, &keys::role, &trigger::event, &trigger::every, &trigger::when,
             &trigger::average, &trigger::cooldown, &keys::loop, &trigger::once, &keys::steps,
             &keys::cleanup, &keys::lasts, &keys::resume, &keys::patience});
}

void draw_object(Form& form, const Address& address) {
  namespace keys = catalog::object_keys;
  draw_field(form, address, keys::tags);
  draw_field(form, address, keys::priority);
  draw_field(form, address, keys::when, {.hint = "Always"});
  draw_pair(form, address, keys::slots, keys::timeout);
  draw_part(form, address, keys::enter, "Enter");
  draw_part(form, address, keys::run, "Run");
  draw_part(form, address, keys::exit, "Exit");
  ui::heading("More");
  draw_optional(form, address, keys::look, "+ Have it draw glances");
  draw_rest(form, address, catalog::object_shape,
            {&keys::tags, &keys::priority, &keys::when, &keys::slots, &keys::timeout, &keys::enter,
             &keys::run, &keys::exit, &keys::look});
}

void draw_goal(Form& form, const Address& address) {
  namespace keys = catalog::goal_keys;
  draw_field(form, address, keys::serves);
  draw_pair(form, address, keys::by, keys::takes);
  ui::heading("Open");
  draw_field(form, address, keys::event);
  draw_event_params(form, address);
  draw_field(form, address, keys::when, {.hint = "Always"});
  draw_field(form, address, keys::until, {.hint = "Its script succeeds"});
  draw_pair(form, address, keys::again, keys::once);
  ui::heading("Pursued by");
  for (const Field* field : {&keys::script, &keys::roles, &keys::required, &keys::after}) {
    draw_field(form, address, *field);
  }
  ui::heading("More");
  draw_rest(
      form, address, catalog::goal_shape,
      {&keys::serves, &keys::by, &keys::takes, &keys::event, &keys::again, &keys::once, &keys::when,
       &keys::until, &keys::script, &keys::roles, &keys::required, &keys::after});
}

}  // namespace mien::editor::forms
