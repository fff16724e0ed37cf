#pragma once

#include <cstddef>
#include <span>

#include "mien/status.hpp"

namespace mien::detail {

/// Maps all of a regular file, read-only. Fails with `file_not_found` or `file_failed`.
Result<std::span<const std::byte>> map_file(const char* path);

/// `bytes` is not empty.
void unmap_file(std::span<const std::byte> bytes);

}  // namespace mien::detail
