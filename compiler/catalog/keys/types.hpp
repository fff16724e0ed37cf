#pragma once

#include <array>
#include <string_view>

#include "compiler/catalog/keys/history.hpp"
#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

/// In the order of TypeKind. A choice has no name: it is written as its list.
inline constexpr auto type_names =
    std::to_array<std::string_view>({"bool", "number", "integer", "target", "point", "text"});
inline constexpr Shape type_name_shape{
    .type = Type::choice, .noun = "a type", .choices = type_names};

namespace choice_keys {

inline constexpr Field id{
    .key = "id", .shape = &id_shape, .help = "The name of the choice.", .required = true};
inline constexpr std::array all{&id, &renamed_from_field};

}  // namespace choice_keys

inline constexpr Shape renamed_choice_shape{
    .type = Type::record, .noun = "a renamed choice", .fields = choice_keys::all};
inline constexpr std::array choice_forms{&id_shape, &renamed_choice_shape};
/// `rake`, or `{id: rake, renamed_from: [fork]}`.
inline constexpr Shape choice_shape{
    .type = Type::one_of, .noun = "a choice", .alternatives = choice_forms};
inline constexpr Shape choices_shape{
    .type = Type::list, .noun = "a list of choices", .item = &choice_shape};

namespace type_keys {

inline constexpr Field type{.key = "type",
                            .shape = &type_name_shape,
                            .help = "What kind of value it is. A choice needs only `choice`."};
inline constexpr Field range{.key = "range",
                             .shape = &range_shape,
                             .help = "The least and the greatest value of a number or an integer."};
inline constexpr Field choice{
    .key = "choice", .shape = &choices_shape, .help = "The names that the value is one of."};
inline constexpr std::array all{&type, &range, &choice};

}  // namespace type_keys

inline constexpr Shape type_record_shape{
    .type = Type::record, .noun = "a type", .fields = type_keys::all};
inline constexpr std::array type_forms{&type_name_shape, &type_record_shape};
/// `number`, `{type: number, range: [0, 5]}` or `{choice: [pride, coin]}`.
inline constexpr Shape type_shape{
    .type = Type::one_of, .noun = "a type", .alternatives = type_forms};

inline constexpr Shape params_shape{
    .type = Type::map, .noun = "a map of parameters", .key = &id_shape, .item = &type_shape};

inline constexpr Shape condition_shape{.type = Type::text, .noun = "a condition"};

}  // namespace mien::compiler::catalog
