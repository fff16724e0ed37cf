#include "runtime/io/system_calls.hpp"

#include <cerrno>

#include "runtime/io/windows/system.hpp"

namespace mien::detail {

Result<std::span<const std::byte>> map_file(const char* path) {
  const OpenFile file(WidePath(path), GENERIC_READ);
  if (file.error() != 0)
    return file.error() == ENOENT ? Status::file_not_found : Status::file_failed;
  if (file.size() == 0) return std::span<const std::byte>{};  // an empty file cannot be mapped
  const HANDLE mapping = ::CreateFileMappingW(file.handle(), nullptr, PAGE_READONLY, 0, 0, nullptr);
  if (mapping == nullptr) return Status::file_failed;
  const void* address = ::MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, file.size());
  ::CloseHandle(mapping);  // the view keeps it
  if (address == nullptr) return Status::file_failed;
  return std::span{static_cast<const std::byte*>(address), file.size()};
}

void unmap_file(std::span<const std::byte> bytes) {
  ::UnmapViewOfFile(bytes.data());
}

}  // namespace mien::detail
