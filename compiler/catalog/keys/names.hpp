#pragma once

#include <array>

#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

inline constexpr Shape names_shape{
    .type = Type::list, .noun = "a list of names", .item = &id_shape};
inline constexpr std::array name_or_names_forms{&id_shape, &names_shape};
inline constexpr Shape name_or_names_shape{
    .type = Type::one_of, .noun = "a name or a list of them", .alternatives = name_or_names_forms};

}  // namespace mien::compiler::catalog
