#pragma once

#include "playtest/stage/show.hpp"
#include "playtest/steps/step.hpp"

namespace mien::playtest {

inline constexpr compiler::Field view_language_field{
    "language", &compiler::language_shape, "The prompt's language, if not the character's own."};
inline constexpr compiler::Field view_toward_field{
    "toward", &compiler::text_shape, "The target of the relationships in the prompt.", "player"};

/// Reads the modifiers that `show` and `expect` share.
[[nodiscard]] View read_view(const compiler::Record& step, StepContext& context);

}  // namespace mien::playtest
