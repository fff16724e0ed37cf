#pragma once

#include <array>

#include "compiler/catalog/keys/facts.hpp"
#include "compiler/catalog/keys/goals.hpp"
#include "compiler/catalog/keys/history.hpp"
#include "compiler/catalog/keys/names.hpp"
#include "compiler/catalog/keys/texts.hpp"
#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

inline constexpr Shape parents_shape{.type = Type::one_of,
                                     .noun = "a character or a list of them",
                                     .alternatives = name_or_names_forms};

namespace character_keys {

inline constexpr Field is{
    .key = "is",
    .shape = &parents_shape,
    .help = "The character, or the list of characters, that this one inherits from."};
inline constexpr Field without{.key = "without",
                               .shape = &names_shape,
                               .help =
                                   "Traits, axes, verbs, rules, scripts, machines, goals and "
                                   "values that it does not inherit."};
inline constexpr Field traits{.key = "traits",
                              .shape = &names_shape,
                              .help = "The character's traits, beside those that it inherits."};
inline constexpr Field axes{.key = "axes",
                            .shape = &names_shape,
                            .help = "Limits the character to these axes; without it, it has all."};
inline constexpr Field verbs{
    .key = "verbs",
    .shape = &names_shape,
    .help = "What a language model may have the character do. `feel` is built in."};
inline constexpr Field rules{
    .key = "rules", .shape = &names_shape, .help = "The rules by which the character reacts."};
inline constexpr Field scripts{.key = "scripts",
                               .shape = &names_shape,
                               .help = "The scripts that compete for the character by priority."};
inline constexpr Field machines{.key = "machines",
                                .shape = &names_shape,
                                .help = "The state machines that the character runs."};
inline constexpr Field goals{
    .key = "goals", .shape = &names_shape, .help = "The goals that the character may pursue."};
inline constexpr Field values{.key = "values",
                              .shape = &values_shape,
                              .help = "How much the character minds each topic that goals serve."};
inline constexpr Field profile{.key = "profile",
                               .shape = &id_shape,
                               .help = "The profile that gives the character a face and a gaze."};
inline constexpr Field persona{.key = "persona",
                               .shape = &localized_shape,
                               .help = "Who the character is; it opens a language model's prompt."};
inline constexpr Field facts{
    .key = "facts",
    .shape = &fact_values_shape,
    .help = "What the character's facts start at, in place of their defaults."};
inline constexpr Field subject{.key = "subject",
                               .shape = &localized_shape,
                               .help = "What the prompt calls the character: a name or a pronoun."};
inline constexpr Field gender{.key = "gender",
                              .shape = &gender_shape,
                              .help = "The grammatical gender that texts select on.",
                              .fallback = "other"};
inline constexpr Field language{
    .key = "language",
    .shape = &language_shape,
    .help = "The language of the character's prompt; without it, the source language."};
inline constexpr std::array all{&is,
                                &without,
                                &traits,
                                &axes,
                                &facts,
                                &verbs,
                                &rules,
                                &scripts,
                                &machines,
                                &goals,
                                &values,
                                &profile,
                                &persona,
                                &subject,
                                &gender,
                                &language,
                                &renamed_from_field,
                                &note_field};

}  // namespace character_keys

inline constexpr Shape character_shape{
    .type = Type::record, .noun = "a character", .fields = character_keys::all};
inline constexpr Shape characters_shape{
    .type = Type::map, .noun = "a map of characters", .key = &id_shape, .item = &character_shape};

}  // namespace mien::compiler::catalog
