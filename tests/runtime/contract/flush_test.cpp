// How a file is flushed on a system that has F_FULLFSYNC. It writes in the current folder.

#include <cerrno>
#include <filesystem>
#include <string>

#include "runtime/io/replace_file.hpp"
#include "tests/runtime/portable/check.hpp"

namespace {

std::string flushes;
int full_flush_error = 0;

/// Writes a file of `size` bytes while F_FULLFSYNC fails with `error`, unless that is 0.
int write_with(int error, std::size_t size) {
  flushes.clear();
  full_flush_error = error;
  const std::string text(size, 'x');
  return mien::detail::replace_file("flushed", std::as_bytes(std::span(text)));
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names
extern "C" int __wrap_fcntl(int /*descriptor*/, int command, ...) {
  CHECK(command == F_FULLFSYNC);
  flushes += "full ";
  errno = full_flush_error;
  return full_flush_error == 0 ? 0 : -1;
}

extern "C" int __wrap_fsync(int /*descriptor*/) {
  flushes += "plain ";
  return 0;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

int main() {
  // The file first, and then its folder.
  CHECK(write_with(0, 1) == 0 && flushes == "full full ");
  for (const int refusal : {ENOTSUP, ENOTTY, EINVAL}) {
    CHECK(write_with(refusal, 2) == 0 && flushes == "full plain full plain ");
  }
  CHECK(write_with(EIO, 3) == EIO && flushes == "full ");
  CHECK(std::filesystem::file_size("flushed") == 2);
}
