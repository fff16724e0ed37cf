#pragma once

#include <array>
#include <string_view>

#include "compiler/catalog/keys/history.hpp"
#include "compiler/catalog/keys/steps.hpp"
#include "compiler/shape/shape.hpp"

// Rules and scripts, and the triggers that they share.

namespace mien::compiler::catalog {

namespace trigger_keys {

inline constexpr Field event{.key = "event",
                             .shape = &id_shape,
                             .help = "The event that sets it off. The steps see its parameters."};
inline constexpr Field when{
    .key = "when",
    .shape = &condition_shape,
    .help = "Sets it off on becoming true. Beside `event` or `every`, it filters those."};
inline constexpr Field every{.key = "every",
                             .shape = &period_shape,
                             .help = "Sets it off this often, first after one period."};
inline constexpr Field once{.key = "once",
                            .shape = &boolean_shape,
                            .help = "Whether it is set off only once for each character, ever.",
                            .fallback = "false"};

}  // namespace trigger_keys

namespace rule_keys {

inline constexpr Field steps{
    .key = "steps", .shape = &steps_shape, .help = "What happens. These steps take no time."};
inline constexpr std::array all{&trigger_keys::event, &trigger_keys::when, &trigger_keys::every,
                                &trigger_keys::once,  &sample_field,       &steps,
                                &renamed_from_field,  &note_field};

}  // namespace rule_keys

inline constexpr Shape rule_shape{.type = Type::record, .noun = "a rule", .fields = rule_keys::all};
inline constexpr Shape rules_shape{
    .type = Type::map, .noun = "a map of rules", .key = &id_shape, .item = &rule_shape};

/// In the order of blob::Resume.
inline constexpr auto resume_names =
    std::to_array<std::string_view>({"continue", "restart", "never"});
inline constexpr Shape resume_shape{
    .type = Type::choice, .noun = "a way to resume", .choices = resume_names};

namespace script_keys {

inline constexpr Field priority{.key = "priority",
                                .shape = &number_shape,
                                .help = "The highest runs, and only a higher one interrupts.",
                                .fallback = "0"};
inline constexpr Field role{.key = "role",
                            .shape = &id_shape,
                            .help = "`adopt` replaces the character's script with the same role."};
inline constexpr Field params{
    .key = "params",
    .shape = &params_shape,
    .help = "What it is given when it is invoked or called. With `event`, it has the event's."};
inline constexpr Field loop{
    .key = "loop",
    .shape = &boolean_shape,
    .help = "Whether it starts again when it ends while `when` still holds.",
    .fallback = "false"};
inline constexpr Field patience{
    .key = "patience",
    .shape = &duration_shape,
    .help = "How long an event or an invocation that loses may wait. Without it, it is dropped."};
inline constexpr Field resume{
    .key = "resume",
    .shape = &resume_shape,
    .help = "After an interruption: `continue` with that step, `restart`, or `never` go on.",
    .fallback = "continue"};
inline constexpr Field lasts{
    .key = "while", .shape = &condition_shape, .help = "The script ends when this turns false."};
inline constexpr Field steps{
    .key = "steps", .shape = &steps_shape, .help = "What the character does, in order."};
inline constexpr Field cleanup{.key = "finally",
                               .shape = &steps_shape,
                               .help = "What happens however it ends. These steps take no time."};
inline constexpr std::array all{&priority,
                                &role,
                                &trigger_keys::event,
                                &trigger_keys::when,
                                &trigger_keys::every,
                                &trigger_keys::once,
                                &params,
                                &loop,
                                &patience,
                                &resume,
                                &lasts,
                                &sample_field,
                                &steps,
                                &cleanup,
                                &renamed_from_field,
                                &note_field};

}  // namespace script_keys

inline constexpr Shape script_shape{
    .type = Type::record, .noun = "a script", .fields = script_keys::all};
inline constexpr Shape scripts_shape{
    .type = Type::map, .noun = "a map of scripts", .key = &id_shape, .item = &script_shape};

}  // namespace mien::compiler::catalog
