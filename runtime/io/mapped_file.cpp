#include "mien/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace mien {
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

Result<MappedFile> MappedFile::open(const char* path) {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  const int descriptor = ::open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) return errno == ENOENT ? Status::file_not_found : Status::file_failed;
  const auto mapped = map_all(descriptor);
  ::close(descriptor);
  if (!mapped) return mapped.status();
  MappedFile file;
  file.bytes_ = *mapped;
  return file;
}

MappedFile::MappedFile(MappedFile&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}

MappedFile& MappedFile::operator=(MappedFile&& other) noexcept {
  std::swap(bytes_, other.bytes_);
  return *this;
}

MappedFile::~MappedFile() {
  if (!bytes_.empty()) ::munmap(const_cast<std::byte*>(bytes_.data()), bytes_.size());
}

}  // namespace mien
