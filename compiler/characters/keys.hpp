#pragma once

#include <array>
#include <string_view>

#include "compiler/core/keys.hpp"
#include "compiler/facts/keys.hpp"

// The keys of characters, and of the values by which they weigh goals.

namespace mien::compiler::catalog {

inline constexpr auto relation_names =
    std::to_array<std::string_view>({"like", "seek", "need", "dislike", "avoid", "abhor"});
inline constexpr auto relation_weights = std::to_array<double>({1, 2, 4, -1, -2, -4});
inline constexpr Shape relation_name_shape{
    .type = Type::choice, .noun = "a relation or a number", .choices = relation_names};
inline constexpr auto relation_forms = std::array{&relation_name_shape, &number_shape};
inline constexpr Shape relation_shape = one_of("a relation", relation_forms);

namespace value_keys {

inline constexpr Field relation{
    .key = "relation",
    .shape = &relation_shape,
    .help = "The weight: like 1, seek 2, need 4, dislike -1, avoid -2, abhor -4, or a number.",
    .required = true};
inline constexpr Field when{.key = "when",
                            .shape = &condition_shape,
                            .help = "The character minds the topic only while this is true."};
inline constexpr auto all = std::array{&relation, &when, &sample_field, &note_field};

}  // namespace value_keys

inline constexpr Shape value_record_shape = record_of("a value with a condition", value_keys::all);
inline constexpr auto value_forms = std::array{&relation_shape, &value_record_shape};
inline constexpr Shape value_shape = one_of("a relation to a topic", value_forms);
inline constexpr Shape values_shape = map_of("a map of values by topic", value_shape);

inline constexpr Shape started_axis_shape{.type = Type::text,
                                          .noun = "an axis, such as `hunger` or `trust(player)`"};
inline constexpr Shape starts_shape{.type = Type::map,
                                    .noun = "a map of axes and values",
                                    .key = &started_axis_shape,
                                    .item = &number_shape};

inline constexpr Shape parents_shape = one_of("a character or a list of them", name_or_names_forms);

namespace character_keys {

inline constexpr Field is{
    .key = "is",
    .shape = &parents_shape,
    .help = "The character, or the list of characters, that this one inherits from."};
inline constexpr Field without{.key = "without",
                               .shape = &names_shape,
                               .help =
                                   "Traits, axes, verbs, rules, scripts, machines, goals, "
                                   "thoughts and values that it does not inherit."};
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
inline constexpr Field thoughts{.key = "thoughts",
                                .shape = &names_shape,
                                .help = "The thoughts with `while` that the character can have."};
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
inline constexpr Field starts{
    .key = "starts",
    .shape = &starts_shape,
    .help = "What the character's axes start at, in place of their baselines."};
inline constexpr Field subject{.key = "subject",
                               .shape = &localized_name_shape,
                               .help = "What the prompt calls the character: a name or a pronoun."};
inline constexpr Field gender{.key = "gender",
                              .shape = &gender_shape,
                              .help = "The grammatical gender that texts select on.",
                              .fallback = "other"};
inline constexpr Field language{
    .key = "language",
    .shape = &language_shape,
    .help = "The language of the character's prompt; without it, the source language."};
inline constexpr auto all = std::array{&is,
                                       &without,
                                       &traits,
                                       &axes,
                                       &facts,
                                       &starts,
                                       &verbs,
                                       &rules,
                                       &scripts,
                                       &machines,
                                       &goals,
                                       &thoughts,
                                       &values,
                                       &profile,
                                       &persona,
                                       &subject,
                                       &gender,
                                       &language,
                                       &renamed_from_field,
                                       &note_field};

}  // namespace character_keys

inline constexpr Shape character_shape = record_of("a character", character_keys::all);
inline constexpr Shape characters_shape = map_of("a map of characters", character_shape);

}  // namespace mien::compiler::catalog
