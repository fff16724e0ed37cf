#pragma once

#include <array>

#include "compiler/catalog/keys/history.hpp"
#include "compiler/catalog/keys/names.hpp"
#include "compiler/catalog/keys/presence.hpp"
#include "compiler/catalog/keys/steps.hpp"
#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

inline constexpr Shape slots_shape{
    .type = Type::integer, .noun = "a number of slots", .min = 1, .max = 65'000};

namespace object_keys {

inline constexpr Field tags{
    .key = "tags", .shape = &names_shape, .help = "What it is good for. `use` asks for a tag."};
inline constexpr Field priority{
    .key = "priority",
    .shape = &amount_shape,
    .help = "`use` takes the free object with the best priority less its distance in meters.",
    .fallback = "0"};
inline constexpr Field when{.key = "when",
                            .shape = &condition_shape,
                            .help = "A character chooses it only while this is true."};
inline constexpr Field slots{.key = "slots",
                             .shape = &slots_shape,
                             .help = "How many characters can use one at a time.",
                             .fallback = "1"};
inline constexpr Field timeout{
    .key = "timeout",
    .shape = &period_shape,
    .help = "A walk that takes this long fails, and the object is shunned for ten times as long."};
inline constexpr Field enter{.key = "enter",
                             .shape = &steps_shape,
                             .help = "What a character does on arriving. It is not interrupted."};
inline constexpr Field run{.key = "run",
                           .shape = &steps_shape,
                           .help = "What it does there. `target` is the object itself."};
inline constexpr Field exit{.key = "exit",
                            .shape = &steps_shape,
                            .help = "What it does before leaving, even when it is interrupted."};
inline constexpr Field look{.key = "look",
                            .shape = &object_look_shape,
                            .help = "Makes it a look target for characters that are near."};
inline constexpr std::array all{
    &tags,         &priority,           &when,      &slots, &timeout, &enter, &run, &exit, &look,
    &sample_field, &renamed_from_field, &note_field};

}  // namespace object_keys

inline constexpr Shape object_shape{
    .type = Type::record, .noun = "an object", .fields = object_keys::all};
inline constexpr Shape objects_shape{
    .type = Type::map, .noun = "a map of objects", .key = &id_shape, .item = &object_shape};

}  // namespace mien::compiler::catalog
