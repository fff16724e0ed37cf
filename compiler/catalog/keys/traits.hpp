#pragma once

#include <array>

#include "compiler/catalog/keys/history.hpp"
#include "compiler/catalog/keys/texts.hpp"
#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

namespace effect_keys {

inline constexpr Field baseline_shift{.key = "baseline_shift",
                                      .shape = &number_shape,
                                      .help = "Added to the axis's baseline.",
                                      .fallback = "0"};
inline constexpr Field rate_scale{.key = "rate_scale",
                                  .shape = &non_negative_shape,
                                  .help = "Multiplies how fast the axis drifts.",
                                  .fallback = "1"};
inline constexpr Field sensitivity{.key = "sensitivity",
                                   .shape = &non_negative_shape,
                                   .help = "Multiplies how far each `modify` moves the axis.",
                                   .fallback = "1"};
inline constexpr std::array all{&baseline_shift, &rate_scale, &sensitivity};

}  // namespace effect_keys

inline constexpr Shape effect_shape{
    .type = Type::record, .noun = "a trait's effect", .fields = effect_keys::all};
inline constexpr Shape effects_shape{
    .type = Type::map, .noun = "a map of effects by axis", .key = &id_shape, .item = &effect_shape};

namespace trait_keys {

inline constexpr Field axes{
    .key = "axes", .shape = &effects_shape, .help = "What the trait does to each axis."};
inline constexpr std::array all{&axes, &renamed_from_field, &note_field};

}  // namespace trait_keys

inline constexpr Shape trait_shape{
    .type = Type::record, .noun = "a trait", .fields = trait_keys::all};
inline constexpr Shape traits_shape{
    .type = Type::map, .noun = "a map of traits", .key = &id_shape, .item = &trait_shape};

}  // namespace mien::compiler::catalog
