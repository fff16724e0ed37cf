#pragma once

#include <array>

#include "compiler/catalog/keys/facts.hpp"
#include "compiler/catalog/keys/texts.hpp"
#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

inline constexpr Shape names_shape{
    .type = Type::list, .noun = "a list of names", .item = &id_shape};
inline constexpr std::array parents_forms{&id_shape, &names_shape};
inline constexpr Shape parents_shape{
    .type = Type::one_of, .noun = "a character or a list of them", .alternatives = parents_forms};

namespace character_keys {

inline constexpr Field is{
    .key = "is",
    .shape = &parents_shape,
    .help = "The character, or the list of characters, that this one inherits from."};
inline constexpr Field without{
    .key = "without",
    .shape = &names_shape,
    .help = "Traits, axes and verbs that this character does not inherit."};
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
inline constexpr std::array all{&is,      &without, &traits, &axes,     &facts,     &verbs,
                                &persona, &subject, &gender, &language, &note_field};

}  // namespace character_keys

inline constexpr Shape character_shape{
    .type = Type::record, .noun = "a character", .fields = character_keys::all};
inline constexpr Shape characters_shape{
    .type = Type::map, .noun = "a map of characters", .key = &id_shape, .item = &character_shape};

}  // namespace mien::compiler::catalog
