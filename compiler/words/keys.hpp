#pragma once

#include <array>

#include "compiler/core/keys.hpp"

namespace mien::compiler::catalog {

namespace line_keys {

inline constexpr Field text{.key = "text",
                            .shape = &localized_shape,
                            .help = "What the character says: `Morning, {target}.`",
                            .required = true};
inline constexpr Field when{
    .key = "when",
    .shape = &condition_shape,
    .help = "It can be said only while this is true. `target` is the listener."};
inline constexpr Field priority{
    .key = "priority",
    .shape = &number_shape,
    .help = "The highest that can be said wins. It is 1 for a line with `when`, and else 0."};
inline constexpr Field cooldown{.key = "cooldown",
                                .shape = &period_shape,
                                .help = "How long a character waits before it says this again."};
inline constexpr Field once{.key = "once",
                            .shape = &boolean_shape,
                            .help = "Whether each character says it only once.",
                            .fallback = "false"};
inline constexpr Field note{
    .key = "note", .shape = &text_shape, .help = "A direction for translators and voice actors."};
inline constexpr auto all =
    std::array{&text, &when, &priority, &cooldown, &once, &renamed_from_field, &note};

}  // namespace line_keys

inline constexpr Shape line_shape = record_of("a line", line_keys::all);
inline constexpr auto remark_fields = std::array{&renamed_from_field};
inline constexpr Shape remark_shape{.type = Type::map,
                                    .noun = "a remark",
                                    .key = &id_shape,
                                    .item = &line_shape,
                                    .fields = remark_fields};
inline constexpr Shape remarks_shape =
    map_of("a map of remarks, each with its lines", remark_shape);

}  // namespace mien::compiler::catalog
