#pragma once

#include <cstddef>
#include <span>

namespace mien::detail {

/// Gives the file at `path` these bytes in one step, even across a power cut, and returns 0; or
/// leaves it and its folder as they were and returns an errno value. The file keeps its
/// permissions, and a read-only one is refused. A symbolic link is followed, and a device or a pipe
/// is written to, not replaced. On Windows those two are refused, and the file takes its folder's
/// permissions.
[[nodiscard]] int replace_file(const char* path, std::span<const std::byte> bytes);

/// Puts the file `from` in the place of `to`, in the same folder, and returns 0 or an errno value.
/// On Windows it waits up to a second for another program that holds either of them.
[[nodiscard]] int rename_file(const char* from, const char* to);

}  // namespace mien::detail
