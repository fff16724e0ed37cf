#pragma once

#include <cstdint>
#include <filesystem>

namespace mien::editor {

/// Makes a file that no other FileLock can have, in any process, and removes it at the end. The
/// system gives it up however the process ends. posix/ and windows/ each have a version.
class FileLock {
 public:
  /// Throws std::filesystem::filesystem_error, also if another has it.
  explicit FileLock(std::filesystem::path path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  std::filesystem::path path_;
  /// A descriptor or a handle.
  std::intptr_t file_;
};

}  // namespace mien::editor
