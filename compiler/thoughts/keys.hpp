#pragma once

#include <array>

#include "compiler/core/keys.hpp"
#include "compiler/prompt/keys.hpp"
#include "compiler/state/keys.hpp"

namespace mien::compiler::catalog {

/// `mood`, `opinion(target)` or `trust(player)`.
inline constexpr Shape moved_axis_shape{.type = Type::text, .noun = "an axis"};
inline constexpr Shape thought_amounts_shape{.type = Type::map,
                                             .noun = "a map of amounts by axis",
                                             .key = &moved_axis_shape,
                                             .item = &number_shape};
inline constexpr Shape stack_shape{
    .type = Type::integer, .noun = "a number of copies", .min = 1, .max = 60'000};

namespace thought_keys {

inline constexpr Field adds{
    .key = "adds",
    .shape = &thought_amounts_shape,
    .help =
        "Lies on top of each value at once, and goes with the thought: `{opinion(target): -15}`."};
inline constexpr Field pulls{
    .key = "pulls",
    .shape = &thought_amounts_shape,
    .help = "Moves the point to which a mood or a relationship drifts, at its own rate."};
inline constexpr Field lasts{.key = "lasts",
                             .shape = &period_shape,
                             .help = "How long it is remembered. Without it, until `forget`."};
inline constexpr Field fades{.key = "fades",
                             .shape = &boolean_shape,
                             .help = "Whether `adds` shrinks to nothing over `lasts`.",
                             .fallback = "false"};
inline constexpr Field stack{
    .key = "stack",
    .shape = &stack_shape,
    .help = "How many copies there can be for each target. One more replaces the oldest.",
    .fallback = "1"};
inline constexpr Field falloff{
    .key = "falloff",
    .shape = &share_shape,
    .help = "The newest copy counts in full, and each older one is multiplied by this again.",
    .fallback = "1"};
inline constexpr Field held_while{
    .key = "while",
    .shape = &condition_shape,
    .help = "In place of being remembered: a character that lists it has it while this is true."};
inline constexpr Field text{
    .key = "text",
    .shape = &localized_shape,
    .help =
        "What the model is told, as words that follow the subject: `was insulted by {target}`."};
inline constexpr Field mention{
    .key = "mention",
    .shape = &mention_shape,
    .help = "When the prompt has it: `notable` (among the newest), `always` or `never`.",
    .fallback = "notable"};
inline constexpr auto all = std::array{&adds,
                                       &pulls,
                                       &lasts,
                                       &fades,
                                       &stack,
                                       &falloff,
                                       &held_while,
                                       &sample_field,
                                       &text,
                                       &mention,
                                       &renamed_from_field,
                                       &note_field};

}  // namespace thought_keys

inline constexpr Shape thought_shape = record_of("a thought", thought_keys::all);
inline constexpr Shape thoughts_shape = map_of("a map of thoughts", thought_shape);

}  // namespace mien::compiler::catalog
