#pragma once

#include "compiler/shape/shape.hpp"

// What older saves call a thing, and in which units they have it.

namespace mien::compiler::catalog {

inline constexpr Shape former_names_shape{
    .type = Type::list, .noun = "a list of former names", .item = &id_shape};
inline constexpr Field renamed_from_field{
    .key = "renamed_from",
    .shape = &former_names_shape,
    .help = "What it was called before, oldest first, so that players' saves carry over."};

inline constexpr Shape former_ranges_shape{
    .type = Type::list, .noun = "a list of former ranges", .item = &range_shape};
inline constexpr Field rescaled_from_field{
    .key = "rescaled_from",
    .shape = &former_ranges_shape,
    .help =
        "Its earlier scales, oldest first: the numbers that stood for today's min and max, or "
        "with no range for 0 and 1. Saved values are converted."};

}  // namespace mien::compiler::catalog
