#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace mien::editor {

/// A file's bytes, or nothing if there is no such file.
using Contents = std::optional<std::string>;

/// What turns one state of a file into another, and back.
struct Difference {
  struct Hunk {
    /// The unchanged bytes between the hunk before and this one.
    std::size_t kept = 0;
    std::string before;
    std::string after;
  };

  std::vector<Hunk> hunks;
  bool existed_before = true;
  bool exists_after = true;
};

/// Exact, and about as large as what has changed, though not always the smallest.
[[nodiscard]] Difference difference(const Contents& before, const Contents& after);

[[nodiscard]] Contents redone(const Contents& before, const Difference& change);
[[nodiscard]] Contents undone(const Contents& after, const Difference& change);

}  // namespace mien::editor
