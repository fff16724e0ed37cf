#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "mien/status.hpp"

namespace mien {

/// A file that is read again when it changes, as a blob is for hot reload. It is read and not
/// mapped, since Windows may refuse to replace a mapped file. Part of mien::io.
class WatchedFile {
 public:
  /// `path` is UTF-8. The file need not exist yet.
  static Result<WatchedFile> watch(const char* path);

  /// Whether there is a file that differs from the one last read. It reads none of the file.
  [[nodiscard]] bool changed() const;

  /// Gives the file's size. If it fits, it is copied and counts as read; if not, call again with
  /// that much room. Fails with `file_not_found` or `file_failed`.
  Result<std::size_t> read(std::span<std::byte> buffer);

 private:
  friend class Result<WatchedFile>;
  WatchedFile() = default;

  std::array<char, 2048> path_{};
  std::array<std::uint64_t, 4> stamp_{};
};

}  // namespace mien
