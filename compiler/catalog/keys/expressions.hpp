#pragma once

#include <array>

#include "compiler/catalog/keys/facts.hpp"
#include "compiler/shape/shape.hpp"

// What behavior's constructs share: expressions, and periods.

namespace mien::compiler::catalog {

/// These are expressions, as `condition_shape` is. Each gives what its noun says.
inline constexpr Shape amount_shape{
    .type = Type::text, .noun = "a number or a formula", .is_formula = true};
inline constexpr Shape length_shape{
    .type = Type::text, .noun = "a length of time or a formula", .is_formula = true};
inline constexpr Shape whom_shape{.type = Type::text, .noun = "a target or what holds one"};
/// Its type is that of the fact or the parameter that takes it.
inline constexpr Shape formula_shape{.type = Type::text, .noun = "a value or a formula"};

inline constexpr std::array place_forms{&whom_shape, &point_shape};
inline constexpr Shape place_shape{
    .type = Type::one_of, .noun = "a target or a point", .alternatives = place_forms};

inline constexpr std::array argument_forms{&formula_shape, &point_shape};
inline constexpr Shape argument_shape{.type = Type::one_of,
                                      .noun = "an argument",
                                      .is_formula = true,
                                      .alternatives = argument_forms};
inline constexpr Shape arguments_shape{
    .type = Type::map, .noun = "a map of arguments", .key = &id_shape, .item = &argument_shape};

inline constexpr Shape period_shape{
    .type = Type::duration, .noun = "a period", .min = 0, .excludes_min = true};

inline constexpr Field sample_field{
    .key = "sample",
    .shape = &period_shape,
    .help = "How often a condition beside it is looked at, if it computes with drifting values.",
    .fallback = "1m"};

}  // namespace mien::compiler::catalog
