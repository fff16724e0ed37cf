#pragma once

#include <cstdint>
#include <string_view>

namespace mien::detail {

/// What shows that words outside any valid JSON are not plain speech.
enum class Notation : std::uint8_t {
  none,
  /// A key or a call in another notation, such as `action: null` or `give_key()`.
  field,
  /// A line that starts as `Thought:` does.
  thought,
  /// A part of an object that is not valid JSON, such as `{'say':` or `"action":`.
  broken_json,
};

/// What `text` starts with. `before` is the byte before it, or a line break at the start. It reads
/// a bounded number of bytes.
[[nodiscard]] Notation notation_at(std::string_view text, char before);

}  // namespace mien::detail
