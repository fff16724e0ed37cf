#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace mien::detail {

/// Differs once a file has been replaced or written to. All zero for no file.
using FileStamp = std::array<std::uint64_t, 4>;

[[nodiscard]] FileStamp stamp_of(const char* path);

struct FileRead {
  /// An errno value.
  int error = 0;
  std::size_t size = 0;
  FileStamp stamp{};
};

/// Copies a regular file if all of it fits, and gives its size either way.
[[nodiscard]] FileRead read_file(const char* path, std::span<std::byte> buffer);

}  // namespace mien::detail
