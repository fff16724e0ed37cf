#include "editor/document/file_lock.hpp"

#include <system_error>
#include <utility>

#include "runtime/io/windows/system.hpp"

namespace mien::editor {

// The lock is that the file is open and not shared.
FileLock::FileLock(std::filesystem::path path)
    : path_(std::move(path)),
      file_(reinterpret_cast<std::intptr_t>(::CreateFileW(path_.c_str(), GENERIC_WRITE, 0, nullptr,
                                                          OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE,
                                                          nullptr))) {
  if (reinterpret_cast<HANDLE>(file_) != INVALID_HANDLE_VALUE) return;
  const std::error_code cause(mien::detail::last_errno(), std::generic_category());
  throw std::filesystem::filesystem_error("cannot lock", path_, cause);
}

FileLock::~FileLock() {
  ::CloseHandle(reinterpret_cast<HANDLE>(file_));
}

}  // namespace mien::editor
