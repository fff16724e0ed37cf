#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace mien::editor::ui {

/// In bytes.
struct Match {
  std::size_t begin = 0;
  std::size_t end = 0;
  friend bool operator==(const Match&, const Match&) = default;
};

/// In any letter case, in order, and none within another. An empty text is found nowhere.
[[nodiscard]] std::vector<Match> matches_in(std::string_view text, std::string_view sought);

}  // namespace mien::editor::ui
