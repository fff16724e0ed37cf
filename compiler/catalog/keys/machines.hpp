#pragma once

#include <array>

#include "compiler/catalog/keys/history.hpp"
#include "compiler/catalog/keys/names.hpp"
#include "compiler/catalog/keys/steps.hpp"
#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

namespace exit_keys {

inline constexpr Field event{.key = "event",
                             .shape = &id_shape,
                             .help = "The event that takes it. `on_enter` sees its parameters."};
inline constexpr Field when{
    .key = "when",
    .shape = &condition_shape,
    .help = "It is tried while this holds. Beside `event`, it filters that."};
inline constexpr Field to{.key = "to",
                          .shape = &name_or_names_shape,
                          .help = "The states that it proposes. The first to accept is entered.",
                          .required = true};
inline constexpr std::array all{&event, &when, &to, &sample_field, &note_field};

}  // namespace exit_keys

inline constexpr Shape exit_shape{
    .type = Type::record, .noun = "an exit", .fields = exit_keys::all};
inline constexpr Shape exits_shape{
    .type = Type::list, .noun = "a list of exits", .item = &exit_shape};

namespace state_keys {

inline constexpr Field exits{
    .key = "exits", .shape = &exits_shape, .help = "The ways out of this state, tried in order."};
inline constexpr Field accept{.key = "accept",
                              .shape = &condition_shape,
                              .help = "The state is entered only while this is true."};
inline constexpr Field from{.key = "from",
                            .shape = &names_shape,
                            .help = "The states that it may be entered from; without it, any."};
inline constexpr Field on_enter{.key = "on_enter",
                                .shape = &steps_shape,
                                .help = "What happens on entering. These steps take no time."};
inline constexpr Field on_exit{.key = "on_exit",
                               .shape = &steps_shape,
                               .help = "What happens on leaving. These steps take no time."};
inline constexpr Field scripts{.key = "scripts",
                               .shape = &names_shape,
                               .help = "Scripts that may run in this state. Leaving ends them."};
inline constexpr Field rules{
    .key = "rules", .shape = &names_shape, .help = "Rules that apply in this state."};
inline constexpr Field seeks{.key = "seeks",
                             .shape = &names_shape,
                             .help = "The tags of the objects that `use: seeks` chooses from."};
inline constexpr std::array all{&exits,     &accept, &from,  &on_enter,     &on_exit,
                                &scripts,   &rules,  &seeks, &sample_field, &renamed_from_field,
                                &note_field};

}  // namespace state_keys

inline constexpr Shape state_shape{
    .type = Type::record, .noun = "a state", .fields = state_keys::all};
inline constexpr Shape states_shape{
    .type = Type::map, .noun = "a map of states", .key = &id_shape, .item = &state_shape};

namespace machine_keys {

inline constexpr Field start{
    .key = "start",
    .shape = &id_shape,
    .help = "The state that a character starts in; without it, the first."};
inline constexpr Field exits{.key = "exits",
                             .shape = &exits_shape,
                             .help = "The ways out of any state, tried before the state's own."};
inline constexpr Field states{.key = "states",
                              .shape = &states_shape,
                              .help = "The states, of which a character is in one at a time.",
                              .required = true};
inline constexpr std::array all{&start, &exits, &states, &renamed_from_field, &note_field};

}  // namespace machine_keys

inline constexpr Shape machine_shape{
    .type = Type::record, .noun = "a machine", .fields = machine_keys::all};
inline constexpr Shape machines_shape{
    .type = Type::map, .noun = "a map of machines", .key = &id_shape, .item = &machine_shape};

}  // namespace mien::compiler::catalog
