#include <algorithm>

#include "compiler/characters/keys.hpp"
#include "compiler/facts/keys.hpp"
#include "editor/forms/collections.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/name_lists.hpp"
#include "editor/forms/thing_forms.hpp"
#include "editor/forms/type_changes.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;
using catalog::TypeKind;

/// Null for a name that is no fact.
const catalog::Typed* type_of_fact(const Form& form, std::string_view name) {
  const auto number = form.model().names.find(catalog::NameKind::fact, name);
  return number ? &form.model().facts[*number].typed : nullptr;
}

/// The compiler declares a fact's value as anything, and the form narrows it to the fact's type.
Spot typed_as(const Form& form, std::string_view fact, Spot spot) {
  const catalog::Typed* typed = type_of_fact(form, fact);
  if (typed == nullptr || !typed->valid) return spot;
  const bool is_number = typed->kind == TypeKind::number || typed->kind == TypeKind::integer;
  spot.shape = is_number ? &compiler::number_shape : &compiler::text_shape;
  spot.hints.hint = is_number ? "0" : "none";
  if (typed->kind == TypeKind::point) spot.shape = &catalog::point_shape;
  if (typed->kind == TypeKind::boolean) {
    spot.shape = &compiler::boolean_shape;
    spot.hints.hint = "false";
  }
  for (const catalog::Name& choice : typed->choices) spot.hints.offers.push_back(choice.value);
  return spot;
}

edit::Value first_value_for(const catalog::Typed& typed) {
  switch (typed.kind) {
    case TypeKind::boolean:
      return edit::scalar("true");
    case TypeKind::number:
    case TypeKind::integer:
      return edit::number(std::clamp(0.0, typed.min, typed.max));
    case TypeKind::point:
      return edit::list({edit::number(0), edit::number(0), edit::number(0)});
    case TypeKind::target:
      return edit::scalar("player");
    case TypeKind::choice:
    case TypeKind::text:
      break;
  }
  return edit::scalar(typed.choices.empty() ? "" : std::string(typed.choices.front().value));
}

/// `asleep: bool` has no place for other keys.
void draw_short_fact(Form& form, const Address& address) {
  form.draw_remarks(address, true);
  const Row row("", "");
  if (!ui::button("Add a scope, a default, a former name or a note", {}, ui::ButtonStyle::quiet))
    return;
  const edit::Value type = edit::scalar(form.text_at(address));
  form.restructure("Change fact", address,
                   edit::Set{address.path, edit::map({{"type", type}}, true)});
}

}  // namespace

void draw_fact(Form& form, const Address& address) {
  namespace keys = catalog::fact_keys;
  const Field& range = catalog::type_keys::range;
  const Field& choice = catalog::type_keys::choice;
  const yaml::Node* node = form.find(address);
  const Address type = address / std::string(keys::type.key);
  const yaml::Node* nested = form.find(type);
  if (nested != nullptr && nested->kind != yaml::Kind::scalar) {
    draw_field(form, address, keys::type);
  } else {
    const Row row("Type", keys::type.help);
    draw_type_choice(form, address);
    if (nested != nullptr) form.draw_remarks(type, true);
  }
  if (node == nullptr || node->kind != yaml::Kind::map) return draw_short_fact(form, address);

  form.draw_remarks(address, false);
  if (takes_range(type_name_of(node)) || node->find(range.key) != nullptr) {
    draw_field(form, address, range);
  }
  if (node->find(choice.key) != nullptr) draw_field(form, address, choice);
  draw_field(form, address, keys::scope);
  {
    const IdScope id(keys::start.key);
    const Spot start = spot_of(address, keys::start);
    const Row row("Default", start.help);
    draw_value(form, typed_as(form, std::get<std::string>(address.path.back()), start));
  }
  const Field& rescaled = catalog::rescaled_from_field;
  if (takes_range(type_name_of(node)) || node->find(rescaled.key) != nullptr)
    draw_field(form, address, rescaled);
  draw_rest(form, address, catalog::fact_record_shape,
            {&keys::type, &range, &choice, &keys::scope, &keys::start, &rescaled});
}

void draw_character_facts(Form& form, const Address& character) {
  const Field& field = catalog::character_keys::facts;
  const Spot facts = spot_of(character, field, {.kinds = {catalog::NameKind::fact}});
  const yaml::Node* node = form.find(facts.address);
  if (!fits(node, *field.shape)) return draw_field(form, character, field);

  const IdScope id(field.key);
  const Row row("Facts", facts.help);
  std::vector<std::string_view> taken;
  for (const yaml::Entry& entry : node != nullptr ? node->entries : std::span<yaml::Entry>()) {
    const std::string name(entry.key->text);
    taken.push_back(entry.key->text);
    draw_entry(form, typed_as(form, name,
                              {.address = facts.address / name,
                               .shape = &compiler::any_shape,
                               .label = name,
                               .help = facts.help,
                               .is_member = true}));
  }
  const bool opens = ui::icon_button(ui::Icon::add, facts.help);
  for (const catalog::Fact& fact : form.model().facts) {
    if (fact.scope.value != catalog::FactScope::character) taken.push_back(fact.name.value);
  }
  if (const auto name = pick_name(form, opens, facts.hints, taken)) {
    const edit::Value value = first_value_for(*type_of_fact(form, *name));
    form.restructure("Add " + *name, facts.address, edit::Set{facts.address.path / *name, value});
  }
  form.draw_remarks(facts.address, false);
}

}  // namespace mien::editor::forms
