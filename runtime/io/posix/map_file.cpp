#include "runtime/io/system_calls.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace mien::detail {
namespace {

Result<std::span<const std::byte>> map_all(int descriptor) {
  struct stat facts {};
  if (::fstat(descriptor, &facts) != 0 || !S_ISREG(facts.st_mode)) return Status::file_failed;
  const auto size = static_cast<std::size_t>(facts.st_size);
  if (size == 0) return std::span<const std::byte>{};  // mmap refuses an empty range
  const void* address = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (address == MAP_FAILED) return Status::file_failed;  // NOLINT(performance-no-int-to-ptr)
  return std::span{static_cast<const std::byte*>(address), size};
}

}  // namespace

Result<std::span<const std::byte>> map_file(const char* path) {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  const int descriptor = ::open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) return errno == ENOENT ? Status::file_not_found : Status::file_failed;
  const auto mapped = map_all(descriptor);
  ::close(descriptor);
  return mapped;
}

void unmap_file(std::span<const std::byte> bytes) {
  ::munmap(const_cast<std::byte*>(bytes.data()), bytes.size());
}

}  // namespace mien::detail
