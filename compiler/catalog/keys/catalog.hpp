#pragma once

#include <array>

#include "compiler/catalog/keys/axes.hpp"
#include "compiler/catalog/keys/characters.hpp"
#include "compiler/catalog/keys/facts.hpp"
#include "compiler/catalog/keys/phrasing.hpp"
#include "compiler/catalog/keys/settings.hpp"
#include "compiler/catalog/keys/targets.hpp"
#include "compiler/catalog/keys/traits.hpp"
#include "compiler/catalog/keys/verbs.hpp"
#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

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
inline constexpr std::array all{&version, &languages,  &axes,  &traits, &targets, &facts,
                                &verbs,   &characters, &clock, &prompt, &phrasing};

}  // namespace file_keys

inline constexpr Shape file_shape{
    .type = Type::record, .noun = "a catalog", .fields = file_keys::all};

}  // namespace mien::compiler::catalog
