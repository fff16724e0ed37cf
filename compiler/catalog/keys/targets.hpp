#pragma once

#include <array>

#include "compiler/catalog/keys/history.hpp"
#include "compiler/catalog/keys/texts.hpp"
#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

namespace target_keys {

inline constexpr Field name{.key = "name",
                            .shape = &localized_shape,
                            .help = "What `{target}` becomes in a text; without it, the id."};
inline constexpr Field gender{.key = "gender",
                              .shape = &gender_shape,
                              .help = "The grammatical gender that `target_gender` selects on."};
inline constexpr std::array all{&name, &gender, &renamed_from_field, &note_field};

}  // namespace target_keys

inline constexpr Shape target_shape{
    .type = Type::record, .noun = "a target", .fields = target_keys::all};
inline constexpr Shape targets_shape{
    .type = Type::map, .noun = "a map of targets", .key = &id_shape, .item = &target_shape};

}  // namespace mien::compiler::catalog
