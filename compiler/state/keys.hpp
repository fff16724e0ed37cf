#pragma once

#include <array>
#include <string_view>

#include "compiler/core/keys.hpp"

// The keys of axes, bands, traits and targets.

namespace mien::compiler::catalog {

/// In the order of Mention.
inline constexpr auto mention_names =
    std::to_array<std::string_view>({"notable", "always", "never"});
inline constexpr Shape mention_shape{
    .type = Type::choice, .noun = "a rule for mentioning", .choices = mention_names};

namespace band_keys {

inline constexpr Field id{.key = "id",
                          .shape = &id_shape,
                          .help = "The band's name in conditions, events and saves.",
                          .required = true};
inline constexpr Field range{
    .key = "range",
    .shape = &range_shape,
    .help = "The values that the band covers. It starts where the band before it ends.",
    .required = true};
inline constexpr Field text{
    .key = "text",
    .shape = &localized_shape,
    .help = "What the model is told, as words that follow the subject: `keeps yawning`."};
inline constexpr Field mention{
    .key = "mention",
    .shape = &mention_shape,
    .help = "When the prompt has this band: `notable` (unless at rest), `always` or `never`.",
    .fallback = "notable"};
inline constexpr Field pace{.key = "pace",
                            .shape = &non_negative_shape,
                            .help = "Multiplies the axis's rate while this band is held.",
                            .fallback = "1"};
inline constexpr auto all = std::array{&id, &range, &text, &mention, &pace, &note_field};

}  // namespace band_keys

inline constexpr Shape band_shape = record_of("a band", band_keys::all);
inline constexpr Shape bands_shape = list_of("a list of bands", band_shape);

/// In the order of mien::AxisKind.
inline constexpr auto kind_names =
    std::to_array<std::string_view>({"mood", "need", "relationship", "trait"});
inline constexpr Shape kind_shape{
    .type = Type::choice, .noun = "a kind of axis", .choices = kind_names, .retired_choices = 1};

/// In the order of Edge.
inline constexpr auto edge_names = std::to_array<std::string_view>({"above", "below"});
inline constexpr Shape edge_shape{.type = Type::choice, .noun = "a side", .choices = edge_names};

namespace rate_choice_keys {

inline constexpr Field when{
    .key = "when",
    .shape = &condition_shape,
    .help = "When this rate applies. It reads facts, machines, traits, other axes and the clock.",
    .required = true};
inline constexpr Field rate{.key = "rate",
                            .shape = &rate_shape,
                            .help = "How far the value then drifts in a game hour.",
                            .required = true};
inline constexpr auto all = std::array{&when, &rate, &sample_field, &note_field};

}  // namespace rate_choice_keys

inline constexpr Shape rate_choice_shape = record_of("a conditional rate", rate_choice_keys::all);
inline constexpr Shape rate_choices_shape =
    list_of("a list of conditional rates", rate_choice_shape);

namespace axis_keys {

inline constexpr Field kind{
    .key = "kind",
    .shape = &kind_shape,
    .help = "A `mood` settles, a `need` builds up, and a `relationship` is felt toward someone.",
    .required = true};
inline constexpr Field range{.key = "range",
                             .shape = &range_shape,
                             .help = "The lowest and the highest value.",
                             .required = true};
inline constexpr Field baseline{
    .key = "baseline",
    .shape = &number_shape,
    .help = "Where a character starts, and where a mood or a relationship settles.",
    .fallback = "0"};
inline constexpr Field rate{
    .key = "rate",
    .shape = &rate_shape,
    .help = "How far the value drifts in a game hour, or in another unit: `0.5/m`, `30/d`.",
    .fallback = "0"};
inline constexpr Field rates{.key = "rates",
                             .shape = &rate_choices_shape,
                             .help = "Rates in place of `rate`: the first whose condition holds."};
inline constexpr Field hysteresis{
    .key = "hysteresis",
    .shape = &non_negative_shape,
    .help = "How long a band lingers on the way back to the baseline, as a share of its width.",
    .fallback = "0.08"};
inline constexpr Field model_delta{
    .key = "model_delta",
    .shape = &non_negative_shape,
    .help = "The most that one write by a language model may move the value; 0 forbids it.",
    .fallback = "0"};
inline constexpr Field model_budget{.key = "model_budget",
                                    .shape = &rate_shape,
                                    .help =
                                        "The most that a language model may move the value each "
                                        "way, for each listener: `2/d` refills over a day."};
inline constexpr Field edge{
    .key = "edge",
    .shape = &edge_shape,
    .help = "Which band has a value that lies exactly between two: the one `above` or `below`.",
    .fallback = "above"};
inline constexpr Field bands{.key = "bands",
                             .shape = &bands_shape,
                             .help = "Named stretches of the range, from the lowest up."};
inline constexpr Field persist{.key = "persist",
                               .shape = &boolean_shape,
                               .help =
                                   "Whether its values go into saves. Without it they do, but a "
                                   "mood's only into a world's save."};
inline constexpr auto all = std::array{&kind,
                                       &range,
                                       &baseline,
                                       &rate,
                                       &rates,
                                       &hysteresis,
                                       &model_delta,
                                       &model_budget,
                                       &edge,
                                       &bands,
                                       &persist,
                                       &renamed_from_field,
                                       &rescaled_from_field,
                                       &note_field};

}  // namespace axis_keys

inline constexpr Shape axis_shape = record_of("an axis", axis_keys::all);
inline constexpr Shape axes_shape = map_of("a map of axes", axis_shape);

namespace rate_scale_keys {

inline constexpr Field up{.key = "up",
                          .shape = &non_negative_shape,
                          .help = "Multiplies how fast the value rises.",
                          .fallback = "1"};
inline constexpr Field down{.key = "down",
                            .shape = &non_negative_shape,
                            .help = "Multiplies how fast the value falls.",
                            .fallback = "1"};
inline constexpr auto all = std::array{&up, &down};

}  // namespace rate_scale_keys

inline constexpr Shape directed_scale_shape =
    record_of("a scale for each direction", rate_scale_keys::all);
inline constexpr auto rate_scale_forms = std::array{&non_negative_shape, &directed_scale_shape};
inline constexpr Shape rate_scale_shape{.type = Type::one_of,
                                        .noun = "a number, or `{up: 0.5, down: 1}`",
                                        .alternatives = rate_scale_forms};

namespace effect_keys {

inline constexpr Field baseline_shift{.key = "baseline_shift",
                                      .shape = &number_shape,
                                      .help = "Added to the axis's baseline.",
                                      .fallback = "0"};
inline constexpr Field rate_scale{
    .key = "rate_scale",
    .shape = &rate_scale_shape,
    .help = "Multiplies how fast the axis drifts. `{up: 0.5, down: 1}` tells rising from falling.",
    .fallback = "1"};
inline constexpr Field sensitivity{.key = "sensitivity",
                                   .shape = &non_negative_shape,
                                   .help = "Multiplies how far each `modify` moves the axis.",
                                   .fallback = "1"};
inline constexpr auto all = std::array{&baseline_shift, &rate_scale, &sensitivity};

}  // namespace effect_keys

inline constexpr Shape effect_shape = record_of("a trait's effect", effect_keys::all);
inline constexpr Shape effects_shape = map_of("a map of effects by axis", effect_shape);

namespace trait_keys {

inline constexpr Field axes{
    .key = "axes", .shape = &effects_shape, .help = "What the trait does to each axis."};
inline constexpr auto all = std::array{&axes, &renamed_from_field, &note_field};

}  // namespace trait_keys

inline constexpr Shape trait_shape = record_of("a trait", trait_keys::all);
inline constexpr Shape traits_shape = map_of("a map of traits", trait_shape);

namespace target_keys {

inline constexpr Field name{.key = "name",
                            .shape = &localized_name_shape,
                            .help = "What `{target}` becomes in a text; without it, the id."};
inline constexpr Field gender{.key = "gender",
                              .shape = &gender_shape,
                              .help = "The grammatical gender that `target_gender` selects on."};
inline constexpr auto all = std::array{&name, &gender, &renamed_from_field, &note_field};

}  // namespace target_keys

inline constexpr Shape target_shape = record_of("a target", target_keys::all);
inline constexpr Shape targets_shape = map_of("a map of targets", target_shape);

}  // namespace mien::compiler::catalog
