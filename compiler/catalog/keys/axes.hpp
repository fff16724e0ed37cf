#pragma once

#include <array>
#include <string_view>

#include "compiler/catalog/keys/bands.hpp"
#include "compiler/catalog/keys/expressions.hpp"
#include "compiler/catalog/keys/history.hpp"
#include "compiler/catalog/keys/texts.hpp"
#include "compiler/catalog/keys/types.hpp"
#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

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
    .help = "When this rate applies. It reads facts, machines and the clock.",
    .required = true};
inline constexpr Field rate{.key = "rate",
                            .shape = &rate_shape,
                            .help = "How far the value then drifts in a game hour.",
                            .required = true};
inline constexpr std::array all{&when, &rate, &sample_field, &note_field};

}  // namespace rate_choice_keys

inline constexpr Shape rate_choice_shape{
    .type = Type::record, .noun = "a conditional rate", .fields = rate_choice_keys::all};
inline constexpr Shape rate_choices_shape{
    .type = Type::list, .noun = "a list of conditional rates", .item = &rate_choice_shape};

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
inline constexpr std::array all{&kind,      &range,      &baseline,           &rate,
                                &rates,     &hysteresis, &model_delta,        &edge,
                                &bands,     &persist,    &renamed_from_field, &rescaled_from_field,
                                &note_field};

}  // namespace axis_keys

inline constexpr Shape axis_shape{
    .type = Type::record, .noun = "an axis", .fields = axis_keys::all};
inline constexpr Shape axes_shape{
    .type = Type::map, .noun = "a map of axes", .key = &id_shape, .item = &axis_shape};

}  // namespace mien::compiler::catalog
