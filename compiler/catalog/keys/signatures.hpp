#pragma once

#include <array>

#include "compiler/catalog/keys/history.hpp"
#include "compiler/catalog/keys/presence.hpp"
#include "compiler/catalog/keys/texts.hpp"
#include "compiler/catalog/keys/types.hpp"
#include "compiler/shape/shape.hpp"

// What passes between the game and behavior: events, actions and cues.

namespace mien::compiler::catalog {

namespace event_keys {

inline constexpr Field params{
    .key = "params", .shape = &params_shape, .help = "What the event tells, each with its type."};
inline constexpr std::array all{&params, &renamed_from_field, &note_field};

}  // namespace event_keys

inline constexpr Shape event_shape{
    .type = Type::record, .noun = "an event", .fields = event_keys::all};
inline constexpr Shape events_shape{
    .type = Type::map, .noun = "a map of events", .key = &id_shape, .item = &event_shape};

namespace action_keys {

inline constexpr Field params{.key = "params",
                              .shape = &params_shape,
                              .help = "What the game is told when it starts, each with its type."};
inline constexpr Field takes{
    .key = "takes",
    .shape = &duration_shape,
    .help = "How long it takes in a scenario. Without it, it waits for a `finish` step."};
inline constexpr Field intents{.key = "intents",
                               .shape = &intents_shape,
                               .help = "What it writes to each channel while it runs."};
inline constexpr std::array all{&params, &takes, &intents, &note_field};

}  // namespace action_keys

inline constexpr Shape action_shape{
    .type = Type::record, .noun = "an action", .fields = action_keys::all};
inline constexpr Shape actions_shape{
    .type = Type::map, .noun = "a map of actions", .key = &id_shape, .item = &action_shape};

namespace cue_keys {

inline constexpr Field params{.key = "params",
                              .shape = &params_shape,
                              .help = "What the game is told with the cue, each with its type."};
inline constexpr std::array all{&params, &note_field};

}  // namespace cue_keys

inline constexpr Shape cue_shape{.type = Type::record, .noun = "a cue", .fields = cue_keys::all};
inline constexpr Shape cues_shape{
    .type = Type::map, .noun = "a map of cues", .key = &id_shape, .item = &cue_shape};

}  // namespace mien::compiler::catalog
