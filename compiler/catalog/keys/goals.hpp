#pragma once

#include <array>
#include <string_view>

#include "compiler/catalog/keys/expressions.hpp"
#include "compiler/catalog/keys/history.hpp"
#include "compiler/catalog/keys/names.hpp"
#include "compiler/catalog/keys/texts.hpp"
#include "compiler/catalog/keys/types.hpp"
#include "compiler/shape/shape.hpp"

// Goals, and the values by which a character weighs them.

namespace mien::compiler::catalog {

inline constexpr auto relation_names =
    std::to_array<std::string_view>({"like", "seek", "need", "dislike", "avoid", "abhor"});
inline constexpr auto relation_weights = std::to_array<double>({1, 2, 4, -1, -2, -4});
inline constexpr Shape relation_name_shape{
    .type = Type::choice, .noun = "a relation or a number", .choices = relation_names};
inline constexpr std::array relation_forms{&relation_name_shape, &number_shape};
inline constexpr Shape relation_shape{
    .type = Type::one_of, .noun = "a relation", .alternatives = relation_forms};

namespace value_keys {

inline constexpr Field relation{
    .key = "relation",
    .shape = &relation_shape,
    .help = "The weight: like 1, seek 2, need 4, dislike -1, avoid -2, abhor -4, or a number.",
    .required = true};
inline constexpr Field when{.key = "when",
                            .shape = &condition_shape,
                            .help = "The character minds the topic only while this is true."};
inline constexpr std::array all{&relation, &when, &sample_field, &note_field};

}  // namespace value_keys

inline constexpr Shape value_record_shape{
    .type = Type::record, .noun = "a value with a condition", .fields = value_keys::all};
inline constexpr std::array value_forms{&relation_shape, &value_record_shape};
inline constexpr Shape value_shape{
    .type = Type::one_of, .noun = "a relation to a topic", .alternatives = value_forms};
inline constexpr Shape values_shape{
    .type = Type::map, .noun = "a map of values by topic", .key = &id_shape, .item = &value_shape};

namespace role_keys {

inline constexpr Field script{.key = "script",
                              .shape = &id_shape,
                              .help = "What this role does. It sees the roles' names as targets.",
                              .required = true};
inline constexpr Field who{
    .key = "who",
    .shape = &name_or_names_shape,
    .help = "Only this character, or one that inherits from it, may fill the role."};
inline constexpr std::array all{&script, &who, &note_field};

}  // namespace role_keys

inline constexpr Shape role_shape{.type = Type::record, .noun = "a role", .fields = role_keys::all};
inline constexpr Shape roles_shape{
    .type = Type::map, .noun = "a map of roles", .key = &id_shape, .item = &role_shape};
inline constexpr Shape servings_shape{.type = Type::map,
                                      .noun = "a map of amounts by topic",
                                      .key = &id_shape,
                                      .item = &amount_shape};

namespace goal_keys {

inline constexpr Field serves{
    .key = "serves",
    .shape = &servings_shape,
    .help = "How much it serves each topic. A character's `values` weigh these amounts."};
inline constexpr Field event{.key = "event",
                             .shape = &id_shape,
                             .help = "The event that opens it. Its script sees the parameters."};
inline constexpr Field when{
    .key = "when", .shape = &condition_shape, .help = "It is open only while this holds."};
inline constexpr Field until{
    .key = "until",
    .shape = &condition_shape,
    .help = "It is closed while this holds. Without it, its script's success closes it."};
inline constexpr Field again{
    .key = "again",
    .shape = &duration_shape,
    .help = "How long a success closes it; without it, until `when` next turns true."};
inline constexpr Field once{.key = "once",
                            .shape = &boolean_shape,
                            .help = "Whether one success closes it for good.",
                            .fallback = "false"};
inline constexpr Field by{.key = "by",
                          .shape = &time_of_day_shape,
                          .help = "Its deadline: the next such time after it opens."};
inline constexpr Field takes{.key = "takes",
                             .shape = &duration_shape,
                             .help = "How long it is expected to take, for weighing deadlines."};
inline constexpr Field required{.key = "requires",
                                .shape = &names_shape,
                                .help = "Goals that always run first, on its behalf."};
inline constexpr Field after{.key = "after",
                             .shape = &names_shape,
                             .help = "Goals that run first if their own score is positive."};
inline constexpr Field script{
    .key = "script", .shape = &id_shape, .help = "What runs for it, at that script's priority."};
inline constexpr Field roles{
    .key = "roles",
    .shape = &roles_shape,
    .help = "In place of `script`: the parts that several characters play together."};
inline constexpr std::array all{
    &serves,    &event,    &when,  &until,  &again, &once,         &by,
    &takes,     &required, &after, &script, &roles, &sample_field, &renamed_from_field,
    &note_field};

}  // namespace goal_keys

inline constexpr Shape goal_shape{.type = Type::record, .noun = "a goal", .fields = goal_keys::all};
inline constexpr Shape goals_shape{
    .type = Type::map, .noun = "a map of goals", .key = &id_shape, .item = &goal_shape};

}  // namespace mien::compiler::catalog
