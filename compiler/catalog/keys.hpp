#pragma once

#include <array>

#include "compiler/behavior/keys.hpp"
#include "compiler/characters/keys.hpp"
#include "compiler/facts/keys.hpp"
#include "compiler/presence/keys.hpp"
#include "compiler/prompt/keys.hpp"
#include "compiler/shape/shape.hpp"
#include "compiler/state/keys.hpp"
#include "compiler/verbs/keys.hpp"

namespace mien::compiler::catalog {

inline constexpr Shape version_shape{.type = Type::integer, .noun = "a format version", .min = 1};
inline constexpr Shape languages_shape{
    .type = Type::list, .noun = "a list of languages", .item = &language_shape};

inline constexpr Shape scale_shape{
    .type = Type::number, .noun = "a number", .min = 0, .excludes_min = true};
inline constexpr Shape count_shape{.type = Type::integer, .noun = "a whole number", .min = 0};
inline constexpr Shape share_shape{.type = Type::number, .noun = "a number", .min = 0, .max = 1};

namespace clock_keys {

inline constexpr Field scale{
    .key = "scale",
    .shape = &scale_shape,
    .help = "Game seconds per real second. It only converts amounts marked `real`.",
    .fallback = "1"};
inline constexpr std::array all{&scale};

}  // namespace clock_keys

namespace prompt_keys {

inline constexpr Field max_bands{.key = "max_bands",
                                 .shape = &count_shape,
                                 .help = "The most bands that one sentence mentions.",
                                 .fallback = "3"};
inline constexpr Field max_tokens{
    .key = "max_tokens",
    .shape = &count_shape,
    .help = "The most tokens that the sentence may cost. A phrase that doesn't fit is skipped.",
    .fallback = "60"};
inline constexpr Field rest{
    .key = "rest",
    .shape = &share_shape,
    .help = "How near its baseline an axis counts as at rest, as a share of its range.",
    .fallback = "0.05"};
inline constexpr std::array all{&max_bands, &max_tokens, &rest};

}  // namespace prompt_keys

inline constexpr Shape clock_shape{
    .type = Type::record, .noun = "the clock settings", .fields = clock_keys::all};
inline constexpr Shape prompt_shape{
    .type = Type::record, .noun = "the prompt settings", .fields = prompt_keys::all};

namespace file_keys {

inline constexpr Field version{.key = "mien",
                               .shape = &version_shape,
                               .help = "The version of the catalog format that this file is in.",
                               .fallback = "1"};
inline constexpr Field languages{
    .key = "languages",
    .shape = &languages_shape,
    .help = "The languages of the prompts. The first is the source language; without it, `en`."};
inline constexpr Field axes{.key = "axes",
                            .shape = &axes_shape,
                            .help = "What characters feel: moods, needs and relationships."};
inline constexpr Field traits{.key = "traits",
                              .shape = &traits_shape,
                              .help = "Dispositions, which bend the axes of those who have them."};
inline constexpr Field targets{
    .key = "targets",
    .shape = &targets_shape,
    .help = "Whom and what the catalog itself may name. `player` is always one."};
inline constexpr Field verbs{.key = "verbs",
                             .shape = &verbs_shape,
                             .help = "What a language model may have characters do, and when."};
inline constexpr Field facts{.key = "facts",
                             .shape = &facts_shape,
                             .help = "What the game tells Mien, for conditions to read."};
inline constexpr Field events{
    .key = "events",
    .shape = &events_shape,
    .help = "What happens to characters: the game and their steps send these."};
inline constexpr Field actions{
    .key = "actions",
    .shape = &actions_shape,
    .help = "What the game carries out for a character. `go_to` is built in."};
inline constexpr Field cues{
    .key = "cues",
    .shape = &cues_shape,
    .help = "What the game plays at once, such as a sound, with no one waiting for it."};
inline constexpr Field rules{.key = "rules",
                             .shape = &rules_shape,
                             .help = "Instant reactions. Every rule that matches runs."};
inline constexpr Field scripts{
    .key = "scripts",
    .shape = &scripts_shape,
    .help = "What characters do over time. Scripts compete by priority."};
inline constexpr Field machines{
    .key = "machines",
    .shape = &machines_shape,
    .help = "State machines, whose states say which scripts and rules apply."};
inline constexpr Field objects{
    .key = "objects",
    .shape = &objects_shape,
    .help = "Kinds of things in the world, which lend their steps to whoever uses them."};
inline constexpr Field goals{.key = "goals",
                             .shape = &goals_shape,
                             .help = "What characters choose to pursue, by their values."};
inline constexpr Field emotes{
    .key = "emotes",
    .shape = &emotes_shape,
    .help = "Expressions that rise, hold and fall, over the mood's face."};
inline constexpr Field profiles{.key = "profiles",
                                .shape = &profiles_shape,
                                .help = "How a mood shows in a face, in blinks and in glances."};
inline constexpr Field channels{
    .key = "channels",
    .shape = &channels_shape,
    .help = "Channels for intents, beside face, look, eyes, upper_body and full_body."};
inline constexpr Field characters{.key = "characters",
                                  .shape = &characters_shape,
                                  .help = "What the game spawns: people, and kinds of people."};
inline constexpr Field clock{
    .key = "clock", .shape = &clock_shape, .help = "How game time relates to real time."};
inline constexpr Field prompt{
    .key = "prompt", .shape = &prompt_shape, .help = "How much the model is told."};
inline constexpr Field phrasing{
    .key = "phrasing",
    .shape = &phrasings_shape,
    .help = "The sentence and its joiners for a new language, or in place of the built-in ones."};
inline constexpr std::array all{&version,    &languages, &axes,    &traits,  &targets,  &facts,
                                &verbs,      &events,    &actions, &cues,    &rules,    &scripts,
                                &machines,   &objects,   &goals,   &emotes,  &profiles, &channels,
                                &characters, &clock,     &prompt,  &phrasing};

}  // namespace file_keys

inline constexpr Shape file_shape{
    .type = Type::record, .noun = "a catalog", .fields = file_keys::all};

}  // namespace mien::compiler::catalog
