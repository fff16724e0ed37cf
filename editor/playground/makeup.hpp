#pragma once

#include <string>
#include <vector>

#include "editor/playground/playground.hpp"
#include "mien/thoughts.hpp"

// A value in words: its number, and what it is made of.

namespace mien::editor {

/// The decimals that tell 100 to 1,000 places of the range apart; below 0 for tens and up.
[[nodiscard]] int decimals_of(const AxisInfo& axis);
[[nodiscard]] std::string spell_value(const AxisInfo& axis, double value);

/// The newest first.
[[nodiscard]] std::vector<Thought> thoughts_of(const playtest::Stage& stage,
                                               const std::string& who);
/// `insulted (boris) twice, 1 d 2 h left`. It leaves out whom it is about if that is `known`.
[[nodiscard]] std::string thought_line(const Thought& thought, std::string_view known = {});
/// Its text and its present amounts: `was insulted by Boris; opinion -23, pulls mood -5`.
[[nodiscard]] std::string thought_details(const playtest::Stage& stage, const std::string& who,
                                          const Thought& thought);

[[nodiscard]] double added_by_thoughts(const playtest::Stage& stage, const std::string& who,
                                       AxisId axis, std::string_view toward);

/// Lines: the value and its band, what thoughts add, its own value, and what pulls it.
[[nodiscard]] std::string makeup_of(const Playground& playground, const std::string& who,
                                    AxisId axis, std::string_view toward);

}  // namespace mien::editor
