#pragma once

#include <string_view>

#include "compiler/characters/characters.hpp"
#include "editor/forms/form.hpp"

// The forms that know more of their thing than its keys' declarations say, and what uses a thing.

namespace mien::editor::forms {

void draw_trait(Form& form, const Address& address);
void draw_character(Form& form, const Address& address,
                    const compiler::catalog::Character& character);
void draw_character_facts(Form& form, const Address& character);
void draw_thought(Form& form, const Address& address);
/// A map from values such as `trust(player)` to numbers, each with a picker.
void draw_axis_numbers(Form& form, const Address& record, const compiler::Field& field);
void draw_verb(Form& form, const Address& address);
void draw_remark(Form& form, const Address& address);
void draw_fact(Form& form, const Address& address);
void draw_target(Form& form, const Address& address);
void draw_phrasing(Form& form, const Address& address);
void draw_settings(Form& form);
void draw_rule(Form& form, const Address& address);
void draw_script(Form& form, const Address& address);
void draw_object(Form& form, const Address& address);
void draw_goal(Form& form, const Address& address);
void draw_emote(Form& form, const Address& address);
void draw_profile(Form& form, const Address& address);

/// A button for each thing that refers to this one, or else `advice`.
void draw_users(Form& form, const Address& thing, std::string_view advice);

/// For a trait, a script or the like that nothing uses, and that therefore never shows in the
/// playground: says so, and offers to give it to a character.
void offer_to_characters(Form& form, const Address& thing);

}  // namespace mien::editor::forms
