#include <fmt/format.h>

#include <algorithm>

#include "compiler/characters/keys.hpp"
#include "compiler/presence/presence.hpp"
#include "compiler/state/keys.hpp"
#include "compiler/thoughts/thoughts.hpp"
#include "editor/forms/declarations.hpp"
#include "editor/forms/fields.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/thing_forms.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;
using catalog::NameKind;

/// A picker of one kind of names, and those of `all` that are not among the character's own.
FieldHints inherited_names(const Form& form, NameKind kind, std::span<const std::uint32_t> all,
                           std::span<const catalog::Name> own) {
  FieldHints hints{.kinds = {kind}};
  for (const std::uint32_t number : all) {
    const std::string_view name = form.model().names.all(kind)[number];
    if (std::none_of(own.begin(), own.end(),
                     [&](const auto& each) { return each.value == name; })) {
      hints.inherited.push_back(name);
    }
  }
  return hints;
}

FieldHints axes_extras(const Form& form, const catalog::Character& character) {
  const catalog::ResolvedCharacter& resolved = character.resolved;
  if (!resolved.limits_axes) {
    return {.hint = resolved.axes_taken_out.empty() ? "all axes" : "all but those taken out",
            .kinds = {NameKind::axis}};
  }
  return inherited_names(form, NameKind::axis, resolved.axes,
                         character.axes ? *character.axes : std::span<const catalog::Name>());
}

/// Only a thought with `while` is listed.
FieldHints held_thoughts(const Form& form, const catalog::Character& character) {
  FieldHints hints =
      inherited_names(form, NameKind::thought, character.resolved.thoughts, character.thoughts);
  hints.kinds.clear();
  for (const catalog::Thought& thought : form.model().thoughts) {
    if (thought.is_held()) hints.offers.push_back(thought.name.value);
  }
  return hints;
}

FieldHints language_extras(const Form& form, const catalog::ResolvedCharacter& resolved) {
  const auto& listed = form.model().languages.listed;
  FieldHints hints{.hint = resolved.language
                               ? listed[resolved.language->position].tag.value + " (inherited)"
                               : listed.front().tag.value};
  for (const catalog::Language& language : listed) hints.offers.emplace_back(language.tag.value);
  return hints;
}

void draw_inherited_values(Form& form, const catalog::Character& character) {
  std::string all;
  for (const catalog::HeldValue& held : character.resolved.values) {
    const catalog::Character& owner = form.model().characters[held.owner];
    if (&owner == &character) continue;
    const catalog::TopicValue& value = owner.values[held.place];
    all += fmt::format("{}{} {}", all.empty() ? "Inherited: " : ", ", value.topic.value,
                       value.weight.given() ? value.weight.node->text : "");
  }
  if (all.empty()) return;
  const Row row("", "");
  draw_note(form, all);
}

}  // namespace

void draw_character(Form& form, const Address& address, const catalog::Character& character) {
  namespace keys = catalog::character_keys;
  const catalog::ResolvedCharacter& resolved = character.resolved;
  draw_field(form, address, keys::is, {.kinds = {NameKind::character}});
  draw_field(form, address, keys::traits,
             inherited_names(form, NameKind::trait, resolved.traits, character.traits));
  draw_field(form, address, keys::axes, axes_extras(form, character));
  draw_field(form, address, keys::without,
             {.kinds = {NameKind::trait, NameKind::axis, NameKind::verb, NameKind::rule,
                        NameKind::script, NameKind::machine, NameKind::goal, NameKind::thought},
              .offers = words_under(form.snapshot(), NameKind::character, keys::values.key)});
  draw_character_facts(form, address);
  draw_axis_numbers(form, address, keys::starts);
  draw_field(form, address, keys::thoughts, held_thoughts(form, character));
  draw_rest(form, address, catalog::character_shape,
            {&keys::is, &keys::traits, &keys::axes, &keys::without, &keys::facts, &keys::verbs,
             &keys::persona, &keys::subject, &keys::gender, &keys::language, &keys::rules,
             &keys::scripts, &keys::machines, &keys::goals, &keys::values, &keys::profile,
             &keys::starts, &keys::thoughts});

  ui::heading("Behavior");
  draw_field(form, address, keys::scripts,
             inherited_names(form, NameKind::script, resolved.scripts, character.scripts));
  draw_field(form, address, keys::rules,
             inherited_names(form, NameKind::rule, resolved.rules, character.rules));
  draw_field(form, address, keys::machines,
             inherited_names(form, NameKind::machine, resolved.machines, character.machines));
  draw_field(form, address, keys::goals,
             inherited_names(form, NameKind::goal, resolved.goals, character.goals));
  draw_field(form, address, keys::values);
  draw_inherited_values(form, character);
  FieldHints profile;
  if (resolved.profile) {
    profile.hint =
        fmt::format("{} (inherited)", form.model().profiles[*resolved.profile].name.value);
  }
  draw_field(form, address, keys::profile, std::move(profile));

  ui::heading("In the prompt");
  FieldHints subject{.hint = "A name or a pronoun", .role = catalog::TextRole::name};
  if (resolved.subject_of)
    subject.inherited_text = &form.model().characters[*resolved.subject_of].subject;
  draw_field(form, address, keys::subject, std::move(subject));
  FieldHints gender;
  if (resolved.gender) {
    gender.hint = catalog::gender_names[static_cast<std::size_t>(*resolved.gender)];
    gender.hint += " (inherited)";
  }
  draw_field(form, address, keys::gender, std::move(gender));
  draw_field(form, address, keys::language, language_extras(form, resolved));

  ui::heading("With a language model");
  draw_field(form, address, keys::verbs,
             inherited_names(form, NameKind::verb, resolved.verbs, character.verbs));
  FieldHints persona{.hint = "You keep the village inn."};
  if (resolved.persona_of) {
    persona.inherited_text = &form.model().characters[*resolved.persona_of].persona;
  }
  draw_field(form, address, keys::persona, std::move(persona));
}

void draw_target(Form& form, const Address& address) {
  namespace keys = catalog::target_keys;
  draw_field(form, address, keys::name,
             {.hint = std::get<std::string>(address.path.back()), .role = catalog::TextRole::name});
  draw_field(form, address, keys::gender, {.hint = "its character's, or other"});
  draw_rest(form, address, catalog::target_shape, {&keys::name, &keys::gender});
}

}  // namespace mien::editor::forms
