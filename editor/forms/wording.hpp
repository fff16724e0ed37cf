#pragma once

#include <string>
#include <string_view>

namespace mien::editor::forms {

/// "Baseline shift" for `baseline_shift`.
[[nodiscard]] std::string label_of(std::string_view key);

/// The compiler's words with quotation marks in place of its backticks.
[[nodiscard]] std::string quoted_plainly(std::string_view words);

/// The same, with a capital first.
[[nodiscard]] std::string as_sentence(std::string_view words);

/// At most six digits, for a ruler or a plot.
[[nodiscard]] std::string short_number(double value);

}  // namespace mien::editor::forms
