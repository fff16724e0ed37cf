#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "compiler/diagnostics/report.hpp"

namespace mien::compiler {

/// The known name that `word` is most likely a slip for, if any is close. The first wins a tie.
[[nodiscard]] std::optional<std::string_view> nearest(std::string_view word,
                                                      std::span<const std::string_view> known);

/// Reports `word`, which stands at `place`, and offers to replace it with the nearest known name.
/// With none near, the advice lists a few of them.
void report_unknown(Report& report, Code code, const Place& place, std::string message,
                    std::string_view word, std::span<const std::string_view> known);

/// Advice that lists the first few of `known`, which is not empty.
[[nodiscard]] std::string advise_one_of(std::span<const std::string_view> known);

/// A user's text for a message: between backticks, cut short, and with hidden characters shown.
[[nodiscard]] std::string cite(std::string_view text);

}  // namespace mien::compiler
