#include "mien/mapped_file.hpp"

#include <utility>

#include "runtime/io/system_calls.hpp"

namespace mien {

Result<MappedFile> MappedFile::open(const char* path) {
  const auto mapped = detail::map_file(path);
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
  if (!bytes_.empty()) detail::unmap_file(bytes_);
}

}  // namespace mien
