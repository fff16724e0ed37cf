#pragma once

#include <array>

#include "compiler/core/keys.hpp"

// The keys of `phrasing` and `prompt`.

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
inline constexpr Field listener{.key = "listener",
                                .shape = &text_shape,
                                .help = "What tells the model whom the character is talking with."};
inline constexpr Field reminder{.key = "reminder",
                                .shape = &text_shape,
                                .help = "What follows the sentence, so that the model acts on it."};
inline constexpr Field greeting{.key = "greeting",
                                .shape = &text_shape,
                                .help = "The first example turn, in which both sides say this."};
inline constexpr Field small_talk{.key = "small_talk",
                                  .shape = &text_shape,
                                  .help = "An example of a line that calls for no action."};
inline constexpr Field small_talk_reply{
    .key = "small_talk_reply", .shape = &text_shape, .help = "What the character says to that."};
inline constexpr Field request{
    .key = "request",
    .shape = &text_shape,
    .help = "What asks for a verb that has no `example_line`; the verb's text follows it."};
inline constexpr Field request_reply{.key = "request_reply",
                                     .shape = &text_shape,
                                     .help = "What the character says as it does such a verb."};
inline constexpr Field nudge{
    .key = "nudge",
    .shape = &text_shape,
    .help = "What stands before the newest line while a verb is on offer, so that the model acts."};
inline constexpr auto all =
    std::array{&sentence,         &subject, &join,          &last,     &pair,      &instructions,
               &actions,          &feel,    &listener,      &reminder, &greeting,  &small_talk,
               &small_talk_reply, &request, &request_reply, &nudge,    &note_field};

}  // namespace phrasing_keys

inline constexpr Shape phrasing_shape = record_of("a phrasing", phrasing_keys::all);
inline constexpr Shape phrasings_shape{.type = Type::map,
                                       .noun = "a map of phrasings by language",
                                       .key = &language_shape,
                                       .item = &phrasing_shape};

inline constexpr Shape count_shape{.type = Type::integer, .noun = "a whole number", .min = 0};
inline constexpr Shape share_shape{.type = Type::number, .noun = "a number", .min = 0, .max = 1};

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
inline constexpr Field max_thoughts{
    .key = "max_thoughts",
    .shape = &count_shape,
    .help = "The most thoughts that one sentence mentions, beside those that are `always`.",
    .fallback = "2"};
inline constexpr auto all = std::array{&max_bands, &max_thoughts, &max_tokens, &rest};

}  // namespace prompt_keys

inline constexpr Shape prompt_shape = record_of("the prompt settings", prompt_keys::all);

}  // namespace mien::compiler::catalog
