#include "runtime/io/replace_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstring>

namespace mien::detail {
namespace {

using PathBuffer = std::array<char, PATH_MAX>;

constexpr int max_links = 40;
constexpr int max_temporary_names = 1000;

/// Keeps the folder of `path` and puts `name` in it; an absolute name stands for itself.
int move_to_sibling(PathBuffer& path, const char* name) {
  const char* slash = std::strrchr(path.data(), '/');
  const std::size_t kept =
      slash == nullptr || name[0] == '/' ? 0 : static_cast<std::size_t>(slash - path.data()) + 1;
  const std::size_t size = std::strlen(name) + 1;
  if (kept + size > path.size()) return ENAMETOOLONG;
  std::memcpy(path.data() + kept, name, size);
  return 0;
}

/// Unlike realpath(), this follows a link to a file that does not exist yet.
int follow_links(PathBuffer& path) {
  for (int links = 0; links < max_links; ++links) {
    PathBuffer target{};
    if (::readlink(path.data(), target.data(), target.size() - 1) < 0) return 0;
    if (const int error = move_to_sibling(path, target.data())) return error;
  }
  return ELOOP;
}

int write_all(int descriptor, std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return errno;
    if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
  }
  return 0;
}

/// Returns the earlier error, or else that of closing.
int close_after(int descriptor, int error) {
  return ::close(descriptor) != 0 && error == 0 ? errno : error;
}

/// Creates a hidden file beside `path`, whose name it leaves there.
int create_sibling(PathBuffer& path, mode_t mode, int& descriptor) {
  for (int attempt = 0; attempt < max_temporary_names; ++attempt) {
    std::array<char, 48> name{};
    std::snprintf(name.data(), name.size(), ".mien-%ld-%d.tmp", long{::getpid()}, attempt);
    if (const int error = move_to_sibling(path, name.data())) return error;
    descriptor = ::open(path.data(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor >= 0) return 0;
    if (errno != EEXIST) break;
  }
  return errno;
}

int flush_to_disk(int descriptor) {
#ifdef F_FULLFSYNC
  // Apple's fsync() leaves the bytes in the drive's cache.
  if (::fcntl(descriptor, F_FULLFSYNC) == 0) return 0;
  // File systems that lack it, such as SMB and WebDAV, do not agree on how to say so.
  if (errno != ENOTSUP && errno != ENOTTY && errno != EINVAL) return errno;
#endif
  return ::fsync(descriptor) == 0 ? 0 : errno;
}

/// The file is already in place, and not every file system can do this, so it reports nothing.
void sync_folder_of(const char* file) {
  PathBuffer path{};
  if (move_to_sibling(path, file) != 0 || move_to_sibling(path, ".") != 0) return;
  const int folder = ::open(path.data(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  flush_to_disk(folder);
  ::close(folder);
}

}  // namespace

int rename_file(const char* from, const char* to) {
  if (std::rename(from, to) != 0) return errno;
  sync_folder_of(to);
  return 0;
}

int replace_file(const char* path, std::span<const std::byte> bytes) {
  struct stat old {};
  const bool exists = ::stat(path, &old) == 0;
  if (!exists && errno != ENOENT) return errno;
  if (exists && !S_ISREG(old.st_mode)) {
    const int device = ::open(path, O_WRONLY | O_CLOEXEC);
    return device < 0 ? errno : close_after(device, write_all(device, bytes));
  }
  // A rename would ignore the flag by which version control marks a file as not checked out.
  if (exists && ::access(path, W_OK) != 0) return errno;

  PathBuffer target{};
  if (const int error = move_to_sibling(target, path)) return error;
  if (const int error = follow_links(target)) return error;

  const mode_t mode = exists ? old.st_mode & 0777U : 0666U;
  PathBuffer temporary = target;
  int descriptor = -1;
  if (const int error = create_sibling(temporary, mode, descriptor)) return error;
  // Gives back what the umask took. It fails only where files have no permissions.
  if (exists) ::fchmod(descriptor, mode);

  int error = write_all(descriptor, bytes);
  if (error == 0) error = flush_to_disk(descriptor);
  error = close_after(descriptor, error);
  if (error == 0) error = rename_file(temporary.data(), target.data());
  if (error != 0) ::unlink(temporary.data());
  return error;
}

}  // namespace mien::detail
