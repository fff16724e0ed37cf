#pragma once

#include <array>
#include <string_view>

#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

inline constexpr Shape translations_shape{.type = Type::map,
                                          .noun = "a text for each language",
                                          .key = &language_shape,
                                          .item = &text_shape};

inline constexpr std::array localized_forms{&text_shape, &translations_shape};
inline constexpr Shape localized_shape{
    .type = Type::one_of, .noun = "a text", .alternatives = localized_forms};

/// In the order of mien::Gender.
inline constexpr auto gender_names =
    std::to_array<std::string_view>({"other", "feminine", "masculine", "neuter", "plural"});
inline constexpr Shape gender_shape{
    .type = Type::choice, .noun = "a gender", .choices = gender_names};

inline constexpr Field note_field{
    .key = "note",
    .shape = &text_shape,
    .help = "A remark for other designers and for translators. The game never sees it."};

}  // namespace mien::compiler::catalog
