#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mien::compiler {

/// A user's text as one line that cannot steer a terminal: control characters become pictures of
/// themselves, and what is not UTF-8 or would reorder the line becomes U+FFFD.
[[nodiscard]] std::string printable(std::string_view text);

struct TerminalText {
  std::string text;
  std::size_t columns = 0;
};

/// Like printable(), but in a form whose width terminals agree on: a tab is four spaces, and an
/// emoji loses its joiners, skin tone and style.
[[nodiscard]] TerminalText measure_for_terminal(std::string_view text);

}  // namespace mien::compiler
