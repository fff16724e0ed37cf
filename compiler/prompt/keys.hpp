#pragma once

#include <array>

#include "compiler/core/keys.hpp"

// The keys of `phrasing`.

namespace mien::compiler::catalog {

namespace phrasing_keys {

inline constexpr Field sentence{
    .key = "sentence",
    .shape = &text_shape,
    .help = "The frame around the phrases, which stand at `{list}`: `Now: {subject} {list}.`"};
inline constexpr Field subject{.key = "subject",
                               .shape = &text_shape,
                               .help = "What the prompt calls a character that has no subject."};
inline constexpr Field join{
    .key = "join", .shape = &text_shape, .help = "What stands between phrases, with its spaces."};
inline constexpr Field last{.key = "last",
                            .shape = &text_shape,
                            .help = "What stands before the last phrase, with its spaces."};
inline constexpr Field pair{
    .key = "pair",
    .shape = &text_shape,
    .help = "What stands between just two phrases, where that differs from `last`."};
inline constexpr Field instructions{
    .key = "instructions",
    .shape = &text_shape,
    .help = "What tells the model to answer in JSON; the form of a reply follows it."};
inline constexpr Field actions{
    .key = "actions",
    .shape = &text_shape,
    .help = "What tells the model that it may act; the verbs on offer follow it."};
inline constexpr Field feel{
    .key = "feel", .shape = &text_shape, .help = "What the model is told that `feel` does."};
inline constexpr std::array all{&sentence,     &subject, &join, &last,      &pair,
                                &instructions, &actions, &feel, &note_field};

}  // namespace phrasing_keys

inline constexpr Shape phrasing_shape{
    .type = Type::record, .noun = "a phrasing", .fields = phrasing_keys::all};
inline constexpr Shape phrasings_shape{.type = Type::map,
                                       .noun = "a map of phrasings by language",
                                       .key = &language_shape,
                                       .item = &phrasing_shape};

}  // namespace mien::compiler::catalog
