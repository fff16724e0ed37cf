#pragma once

#include <array>

#include "compiler/core/keys.hpp"

// The keys of verbs.

namespace mien::compiler::catalog {

namespace verb_keys {

inline constexpr Field text{
    .key = "text",
    .shape = &localized_shape,
    .help = "What the model is told that the verb does: `challenge someone to a race`."};
inline constexpr Field params{.key = "params",
                              .shape = &params_shape,
                              .help = "What the model must fill in, each with its type."};
inline constexpr Field example_line{
    .key = "example_line",
    .shape = &localized_shape,
    .help = "How someone might ask for it, to show the model when to use it: `Race me!`"};
inline constexpr Field example_reply{.key = "example_reply",
                                     .shape = &localized_shape,
                                     .help = "What the character says as it does so: `You're on.`"};
inline constexpr Field when{
    .key = "when",
    .shape = &condition_shape,
    .help =
        "The verb is on offer only while this is true. `target` is whom the character talks to."};
inline constexpr Field script{
    .key = "script",
    .shape = &id_shape,
    .help = "The script that the verb invokes. It sees the verb's parameters, and `target`."};
inline constexpr Field steps{.key = "steps",
                             .shape = &steps_shape,
                             .help =
                                 "What happens when it is accepted. These steps take no time, and "
                                 "see its parameters and `target`."};
inline constexpr Field note{
    .key = "note",
    .shape = &text_shape,
    .help = "Why the verb is off when its gate shuts it, for the game and the editor."};
inline constexpr auto all =
    std::array{&text, &params, &example_line, &example_reply, &when, &script, &steps, &note};

}  // namespace verb_keys

inline constexpr Shape verb_shape = record_of("a verb", verb_keys::all);
inline constexpr Shape verbs_shape = map_of("a map of verbs", verb_shape);

}  // namespace mien::compiler::catalog
