#pragma once

#include <array>
#include <string_view>

#include "compiler/catalog/keys/texts.hpp"
#include "compiler/shape/shape.hpp"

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
inline constexpr std::array all{&id, &range, &text, &mention, &pace, &note_field};

}  // namespace band_keys

inline constexpr Shape band_shape{.type = Type::record, .noun = "a band", .fields = band_keys::all};
inline constexpr Shape bands_shape{
    .type = Type::list, .noun = "a list of bands", .item = &band_shape};

}  // namespace mien::compiler::catalog
