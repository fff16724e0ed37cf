#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "mien/status.hpp"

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

/// Maps all of a regular file, read-only. Fails with `file_not_found` or `file_failed`.
Result<std::span<const std::byte>> map_file(const char* path);

/// `bytes` is not empty.
void unmap_file(std::span<const std::byte> bytes);

// Each returns 0 or an errno value.

/// It is no error that the folder is there already.
[[nodiscard]] int make_folder(const char* path);

/// It is no error that the file is not there.
[[nodiscard]] int remove_file(const char* path);

[[nodiscard]] bool is_separator(char letter);

}  // namespace mien::detail
