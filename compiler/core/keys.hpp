#pragma once

#include <array>
#include <string_view>

#include "compiler/shape/shape.hpp"

// The shapes and keys that many sections share.

namespace mien::compiler::catalog {

inline constexpr Shape names_shape = list_of("a list of names", id_shape);
inline constexpr auto name_or_names_forms = std::array{&id_shape, &names_shape};
inline constexpr Shape name_or_names_shape =
    one_of("a name or a list of them", name_or_names_forms);

inline constexpr Shape translations_shape{.type = Type::map,
                                          .noun = "a text for each language",
                                          .key = &language_shape,
                                          .item = &text_shape};

inline constexpr auto localized_forms = std::array{&text_shape, &translations_shape};
inline constexpr Shape localized_shape = one_of("a text", localized_forms);

/// The form of a name that stands wherever a text asks for none.
inline constexpr std::string_view default_form = "default";
inline constexpr Shape name_forms_shape = map_of("a map of a name's forms", text_shape);
inline constexpr auto declined_name_forms = std::array{&text_shape, &name_forms_shape};
inline constexpr Shape declined_name_shape = one_of("a name, or its forms", declined_name_forms);
inline constexpr Shape name_translations_shape{.type = Type::map,
                                               .noun = "a name for each language",
                                               .key = &language_shape,
                                               .item = &declined_name_shape};
inline constexpr auto localized_name_forms = std::array{&text_shape, &name_translations_shape};
inline constexpr Shape localized_name_shape = one_of("a name", localized_name_forms);

/// In the order of mien::Gender.
inline constexpr auto gender_names =
    std::to_array<std::string_view>({"other", "feminine", "masculine", "neuter", "plural"});
inline constexpr Shape gender_shape{
    .type = Type::choice, .noun = "a gender", .choices = gender_names};

inline constexpr Field note_field{
    .key = "note",
    .shape = &text_shape,
    .help = "A remark for other designers and for translators. The game never sees it."};

inline constexpr Shape former_names_shape = list_of("a list of former names", id_shape);
inline constexpr Field renamed_from_field{
    .key = "renamed_from",
    .shape = &former_names_shape,
    .help = "What it was called before, oldest first, so that players' saves carry over."};

inline constexpr Shape former_ranges_shape = list_of("a list of former ranges", range_shape);
inline constexpr Field rescaled_from_field{
    .key = "rescaled_from",
    .shape = &former_ranges_shape,
    .help =
        "Its earlier scales, oldest first: the numbers that stood for today's min and max, or "
        "with no range for 0 and 1. Saved values are converted."};

/// In the order of TypeKind. A choice has no name: it is written as its list.
inline constexpr auto type_names =
    std::to_array<std::string_view>({"bool", "number", "integer", "target", "point", "text"});
inline constexpr Shape type_name_shape{
    .type = Type::choice, .noun = "a type", .choices = type_names};

namespace choice_keys {

inline constexpr Field id{
    .key = "id", .shape = &id_shape, .help = "The name of the choice.", .required = true};
inline constexpr auto all = std::array{&id, &renamed_from_field};

}  // namespace choice_keys

inline constexpr Shape renamed_choice_shape = record_of("a renamed choice", choice_keys::all);
inline constexpr auto choice_forms = std::array{&id_shape, &renamed_choice_shape};
/// `rake`, or `{id: rake, renamed_from: [fork]}`.
inline constexpr Shape choice_shape = one_of("a choice", choice_forms);
inline constexpr Shape choices_shape = list_of("a list of choices", choice_shape);

namespace type_keys {

inline constexpr Field type{.key = "type",
                            .shape = &type_name_shape,
                            .help = "What kind of value it is. A choice needs only `choice`."};
inline constexpr Field range{.key = "range",
                             .shape = &range_shape,
                             .help = "The least and the greatest value of a number or an integer."};
inline constexpr Field choice{
    .key = "choice", .shape = &choices_shape, .help = "The names that the value is one of."};
inline constexpr auto all = std::array{&type, &range, &choice};

}  // namespace type_keys

inline constexpr Shape type_record_shape = record_of("a type", type_keys::all);
inline constexpr auto type_forms = std::array{&type_name_shape, &type_record_shape};
/// `number`, `{type: number, range: [0, 5]}` or `{choice: [pride, coin]}`.
inline constexpr Shape type_shape = one_of("a type", type_forms);

inline constexpr Shape params_shape = map_of("a map of parameters", type_shape);

inline constexpr Shape condition_shape{.type = Type::text, .noun = "a condition"};

inline constexpr Shape point_shape = list_of("a point, as `[x, y, z]`", number_shape);

/// These are formulas, in the language of conditions. The noun says what each must give.
inline constexpr Shape amount_shape{
    .type = Type::text, .noun = "a number or a formula", .is_formula = true};
inline constexpr Shape length_shape{
    .type = Type::text, .noun = "a length of time or a formula", .is_formula = true};
inline constexpr Shape whom_shape{.type = Type::text, .noun = "a target or what holds one"};
/// Its type is that of the fact or the parameter that takes it.
inline constexpr Shape formula_shape{.type = Type::text, .noun = "a value or a formula"};

inline constexpr auto place_forms = std::array{&whom_shape, &point_shape};
inline constexpr Shape place_shape = one_of("a target or a point", place_forms);

inline constexpr auto argument_forms = std::array{&formula_shape, &point_shape};
inline constexpr Shape argument_shape{.type = Type::one_of,
                                      .noun = "an argument",
                                      .is_formula = true,
                                      .alternatives = argument_forms};
inline constexpr Shape arguments_shape = map_of("a map of arguments", argument_shape);

inline constexpr Shape period_shape{
    .type = Type::duration, .noun = "a period", .min = 0, .excludes_min = true};

inline constexpr Field sample_field{
    .key = "sample",
    .shape = &period_shape,
    .help = "How often a condition beside it is looked at, if it computes with drifting values.",
    .fallback = "1m"};

/// It is made from behavior's table of steps.
extern const Shape step_shape;
inline constexpr Shape steps_shape{
    .type = Type::list, .noun = "a list of steps", .item = &step_shape};

}  // namespace mien::compiler::catalog
