#pragma once

#include <array>
#include <string_view>

#include "compiler/core/keys.hpp"

// The keys of facts.

namespace mien::compiler::catalog {

/// In the order of FactScope.
inline constexpr auto scope_names =
    std::to_array<std::string_view>({"character", "world", "relationship"});
inline constexpr Shape scope_shape{.type = Type::choice, .noun = "a scope", .choices = scope_names};

namespace fact_keys {

inline constexpr Field type{.key = "type", .shape = &type_shape, .help = type_keys::type.help};
inline constexpr Field scope{
    .key = "scope",
    .shape = &scope_shape,
    .help = "Whether each character has its own, or one toward each target, or the world has one.",
    .fallback = "character"};
inline constexpr Field start{.key = "default",
                             .shape = &any_shape,
                             .help = "Its value until the game sets one; else false, 0 or none."};
inline constexpr auto all =
    std::array{&type,  &type_keys::range,   &type_keys::choice,   &scope,
               &start, &renamed_from_field, &rescaled_from_field, &note_field};

}  // namespace fact_keys

inline constexpr Shape fact_record_shape = record_of("a fact", fact_keys::all);
inline constexpr auto fact_forms = std::array{&fact_record_shape, &type_name_shape};
inline constexpr Shape fact_shape = one_of("a fact", fact_forms);
inline constexpr Shape facts_shape = map_of("a map of facts", fact_shape);

inline constexpr Shape fact_values_shape = map_of("a map of facts and values", any_shape);

}  // namespace mien::compiler::catalog
