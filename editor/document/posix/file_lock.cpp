#include "editor/document/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace mien::editor {

FileLock::FileLock(std::filesystem::path path)
    : path_(std::move(path)), file_(::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
  const auto descriptor = static_cast<int>(file_);
  // Where the file system has no locks, going on with none is better than failing.
  if (descriptor >= 0 && (::flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)) {
    return;
  }
  const std::error_code cause(errno, std::generic_category());
  if (descriptor >= 0) ::close(descriptor);
  throw std::filesystem::filesystem_error("cannot lock", path_, cause);
}

FileLock::~FileLock() {
  ::unlink(path_.c_str());
  ::close(static_cast<int>(file_));
}

}  // namespace mien::editor
