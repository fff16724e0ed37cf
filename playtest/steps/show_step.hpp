#pragma once

#include "playtest/stage/show.hpp"
#include "playtest/steps/step.hpp"

namespace mien::playtest {

inline constexpr compiler::Field view_language_field{
    "language", &compiler::text_shape, "The prompt's language, if not the character's own."};
inline constexpr compiler::Field view_toward_field{
    "toward", &compiler::text_shape,
    "Whom the character is talking to, in the prompt, in gates and for `feel`.", "player"};

inline constexpr compiler::Shape view_targets_shape{
    .type = compiler::Type::list, .noun = "a list of targets", .item = &compiler::text_shape};
inline constexpr compiler::Field view_targets_field{
    "targets", &view_targets_shape,
    "Whom the character perceives, and so may name in a verb; without it, `[player]`."};

/// Reads the modifiers that `show`, `expect` and `reply` share.
[[nodiscard]] View read_view(const compiler::Record& step, StepContext& context);

}  // namespace mien::playtest
