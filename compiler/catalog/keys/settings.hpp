#pragma once

#include <array>

#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

inline constexpr Shape version_shape{.type = Type::integer, .noun = "a format version", .min = 1};
inline constexpr Shape languages_shape{
    .type = Type::list, .noun = "a list of languages", .item = &language_shape};

inline constexpr Shape scale_shape{
    .type = Type::number, .noun = "a number", .min = 0, .excludes_min = true};
inline constexpr Shape count_shape{.type = Type::integer, .noun = "a whole number", .min = 0};
inline constexpr Shape share_shape{.type = Type::number, .noun = "a number", .min = 0, .max = 1};

namespace clock_keys {

inline constexpr Field scale{
    .key = "scale",
    .shape = &scale_shape,
    .help = "Game seconds per real second. It only converts amounts marked `real`.",
    .fallback = "1"};
inline constexpr std::array all{&scale};

}  // namespace clock_keys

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
inline constexpr std::array all{&max_bands, &max_tokens, &rest};

}  // namespace prompt_keys

inline constexpr Shape clock_shape{
    .type = Type::record, .noun = "the clock settings", .fields = clock_keys::all};
inline constexpr Shape prompt_shape{
    .type = Type::record, .noun = "the prompt settings", .fields = prompt_keys::all};

}  // namespace mien::compiler::catalog
