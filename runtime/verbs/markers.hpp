#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace mien::detail {

/// A tag or a special token that a chat template puts around a model's words.
struct Marker {
  enum class Kind : std::uint8_t {
    none,
    reasoning_start,
    reasoning_end,
    /// Whatever came before it was reasoning.
    answer_start,
    turn_end,
    /// A tool call, a reply written in tags, or a token that is not known.
    call,
    /// It means nothing to a reply, and is dropped.
    other,
  };

  Kind kind = Kind::none;
  std::size_t size = 0;
  /// The same for the start and the end of one block of reasoning.
  std::string_view topic;
};

/// The topic of a block that a channel's header starts, and that the end of its message ends.
inline constexpr std::string_view channel_topic = "channel";
/// The topic of a block that the next code fence ends.
inline constexpr std::string_view fence = "```";

/// The marker that `text` starts with. It reads a bounded number of bytes.
[[nodiscard]] Marker marker_at(std::string_view text);

[[nodiscard]] constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

[[nodiscard]] constexpr bool is_letter(char letter) {
  return lower_case(letter) >= 'a' && lower_case(letter) <= 'z';
}

/// Takes `start`, which is in lower case, from the front of `text` if it is there in any case.
constexpr bool take_start(std::string_view& text, std::string_view start) {
  if (text.size() < start.size()) return false;
  for (std::size_t index = 0; index < start.size(); ++index) {
    if (lower_case(text[index]) != start[index]) return false;
  }
  text.remove_prefix(start.size());
  return true;
}

/// The same for the first of several that is there. They have bars between them: "a|b".
bool take_any(std::string_view& text, const char* starts);

}  // namespace mien::detail
