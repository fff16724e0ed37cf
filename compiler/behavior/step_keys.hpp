#pragma once

#include <array>

#include "compiler/core/keys.hpp"
#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

inline constexpr Shape step_lists_shape{
    .type = Type::list, .noun = "a list of lists of steps", .item = &steps_shape};

namespace branch_keys {

inline constexpr Field weight{.key = "weight",
                              .shape = &amount_shape,
                              .help = "How likely it is, against the other branches' weights.",
                              .fallback = "1"};
inline constexpr Field steps{
    .key = "steps", .shape = &steps_shape, .help = "What runs when it is picked."};
inline constexpr auto all = std::array{&weight, &steps, &note_field};

}  // namespace branch_keys

inline constexpr Shape weighted_branch_shape =
    record_of("a branch with a weight", branch_keys::all);
inline constexpr auto branch_forms = std::array{&steps_shape, &weighted_branch_shape};
inline constexpr Shape branch_shape = one_of("a list of steps", branch_forms);
inline constexpr Shape branches_shape = list_of("a list of lists of steps", branch_shape);

/// `plough`, or `{run_from: {threat: source}}`.
inline constexpr Shape with_arguments_shape{.type = Type::map,
                                            .noun = "a name with its arguments",
                                            .key = &id_shape,
                                            .item = &arguments_shape};
inline constexpr auto invocation_forms = std::array{&id_shape, &with_arguments_shape};
inline constexpr Shape invocation_shape{
    .type = Type::one_of, .noun = "a name, with any arguments", .alternatives = invocation_forms};

/// `ate_well`, or `{insulted: by}`.
inline constexpr Shape thought_about_shape{.type = Type::map,
                                           .noun = "a thought and whom it is about",
                                           .key = &id_shape,
                                           .item = &whom_shape};
inline constexpr auto remembered_forms = std::array{&id_shape, &thought_about_shape};
inline constexpr Shape remembered_shape = one_of("a thought, with any target", remembered_forms);

/// `nerves`, `trust(source)` or `asleep`.
inline constexpr Shape written_shape{.type = Type::text, .noun = "an axis or a fact"};
inline constexpr Shape changes_shape{.type = Type::map,
                                     .noun = "a map of amounts by axis or fact",
                                     .key = &written_shape,
                                     .item = &amount_shape};
inline constexpr Shape assignments_shape{.type = Type::map,
                                         .noun = "a map of values by axis or fact",
                                         .key = &written_shape,
                                         .item = &argument_shape};

namespace look_step_keys {

inline constexpr Field at{
    .key = "at", .shape = &place_shape, .help = "What to look at.", .required = true};
inline constexpr Field priority{.key = "priority",
                                .shape = &amount_shape,
                                .help = "The character looks at the target with the highest.",
                                .fallback = "0"};
inline constexpr Field length{.key = "for",
                              .shape = &length_shape,
                              .help = "How long, in frame time. Without it, until `unlook`."};
inline constexpr Field overrides{.key = "override",
                                 .shape = &condition_shape,
                                 .help = "Whether it wins over every priority.",
                                 .fallback = "false"};
inline constexpr auto all = std::array{&at, &priority, &length, &overrides};

}  // namespace look_step_keys

inline constexpr Shape look_step_record_shape{
    .type = Type::record, .noun = "a look", .fields = look_step_keys::all};
inline constexpr auto look_step_forms =
    std::array{&look_step_record_shape, &whom_shape, &point_shape};
inline constexpr Shape look_step_shape{
    .type = Type::one_of, .noun = "something to look at", .alternatives = look_step_forms};

namespace search_keys {

inline constexpr Field as{
    .key = "as",
    .shape = &id_shape,
    .help = "The name by which `where`, `best` and the steps after a `choose` know the one found."};
inline constexpr Field among{
    .key = "among",
    .shape = &name_or_names_shape,
    .help = "Only this character, or one that inherits from it. Without it, everyone alive."};
inline constexpr Field about{
    .key = "about",
    .shape = &id_shape,
    .help = "In place of `among`: the targets of this thought or relationship, alive or not."};
inline constexpr Field within{
    .key = "within", .shape = &non_negative_shape, .help = "How far away they may be, in meters."};
inline constexpr Field where{
    .key = "where", .shape = &condition_shape, .help = "Only those for whom this is true."};
inline constexpr Field best{
    .key = "best",
    .shape = &amount_shape,
    .help = "The one for whom this is highest is chosen. Without it, chance decides."};
inline constexpr auto all = std::array{&as, &among, &about, &within, &where};
inline constexpr auto all_of_choice = std::array{&as, &among, &about, &within, &where, &best};

}  // namespace search_keys

inline constexpr Shape search_shape = record_of("a search", search_keys::all);
inline constexpr Shape choosing_shape = record_of("a search for one", search_keys::all_of_choice);
inline constexpr auto recipient_forms = std::array{&whom_shape, &search_shape};
inline constexpr Shape recipient_shape = one_of("a target or a search", recipient_forms);

/// The keys that stand beside the one that names a step. step_kinds.cpp has those.
namespace step_keys {

inline constexpr Field reason{
    .key = "reason", .shape = &text_shape, .help = "Why it changes; crossing events carry it."};
inline constexpr Field to{
    .key = "to",
    .shape = &recipient_shape,
    .help = "Who gets it: a target, or all whom a search finds. Without it, the character itself."};
/// The `to` of a `say`.
inline constexpr Field listener{
    .key = "to", .shape = &whom_shape, .help = "Who is spoken to.", .fallback = "player"};
inline constexpr Field then{
    .key = "then", .shape = &steps_shape, .help = "What runs when the condition is true."};
inline constexpr Field otherwise{.key = "else",
                                 .shape = &steps_shape,
                                 .help = "What runs when the condition is false or unknown."};
inline constexpr Field at{
    .key = "at", .shape = &place_shape, .help = "Where to walk first, and again on resuming."};
inline constexpr Field times{.key = "times", .shape = &amount_shape, .help = "How many rounds."};
inline constexpr Field timeout{
    .key = "timeout", .shape = &period_shape, .help = "The step fails if it takes this long."};
inline constexpr Field within{.key = "within",
                              .shape = &non_negative_shape,
                              .help = "How far away the object may be, in meters."};
inline constexpr Field distance_cost{.key = "distance_cost",
                                     .shape = &non_negative_shape,
                                     .help = "The priority that each meter costs an object.",
                                     .fallback = "1"};
/// By itself, it names a step.
inline constexpr Field until{
    .key = "until",
    .shape = &condition_shape,
    .help = "Waits until this is true. Beside `repeat`, it is tested before each round."};

}  // namespace step_keys

}  // namespace mien::compiler::catalog
