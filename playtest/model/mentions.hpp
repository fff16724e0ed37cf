#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mien::playtest {

/// The entries of a list that is separated by commas (`,`, `，`, `、` or `،`), without empty ones.
[[nodiscard]] std::vector<std::string> split_words(std::string_view list);

/// Those of `words` that the speech holds, whatever their case and width. A word matches whole, or
/// with a final `*` as the start of one. In scripts that put no space after a word (Chinese,
/// Japanese, Thai, and Korean with its particles) it matches anywhere.
[[nodiscard]] std::vector<std::string> mentioned_words(std::string_view speech,
                                                       std::span<const std::string> words);

}  // namespace mien::playtest
