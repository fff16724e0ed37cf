#pragma once

#include <string_view>

namespace mien::playtest {

/// The parts of `mara.trust(player)`, as parts of that text and without quotes. Those that are not
/// written are empty.
struct Address {
  std::string_view who;
  std::string_view name;
  std::string_view target;
};

/// An id or a target may be any text, so only the last `.` before the first `(` counts.
[[nodiscard]] Address split_address(std::string_view text);

}  // namespace mien::playtest
