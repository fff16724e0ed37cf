#include "runtime/io/system_calls.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace mien::detail {
namespace {

FileStamp stamp_from(const struct stat& facts) {
#ifdef __APPLE__
  const timespec changed = facts.st_ctimespec;
#else
  const timespec changed = facts.st_ctim;
#endif
  return {facts.st_ino, static_cast<std::uint64_t>(facts.st_size),
          static_cast<std::uint64_t>(changed.tv_sec), static_cast<std::uint64_t>(changed.tv_nsec)};
}

FileRead read_open_file(int descriptor, std::span<std::byte> buffer) {
  struct stat facts {};
  if (::fstat(descriptor, &facts) != 0) return {errno};
  if (!S_ISREG(facts.st_mode)) return {S_ISDIR(facts.st_mode) ? EISDIR : EINVAL};
  const auto size = static_cast<std::size_t>(facts.st_size);
  for (std::size_t done = 0; size <= buffer.size() && done < size;) {
    const ssize_t count = ::read(descriptor, buffer.data() + done, size - done);
    if (count == 0) return {EIO};  // it has shrunk
    if (count < 0 && errno != EINTR) return {errno};
    if (count > 0) done += static_cast<std::size_t>(count);
  }
  return {0, size, stamp_from(facts)};
}

}  // namespace

FileStamp stamp_of(const char* path) {
  struct stat facts {};
  return ::stat(path, &facts) == 0 ? stamp_from(facts) : FileStamp{};
}

FileRead read_file(const char* path, std::span<std::byte> buffer) {
  const int descriptor = ::open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) return {errno};
  const FileRead result = read_open_file(descriptor, buffer);
  ::close(descriptor);
  return result;
}

}  // namespace mien::detail
