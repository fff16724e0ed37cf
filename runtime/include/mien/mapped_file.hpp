#pragma once

#include <cstddef>
#include <span>

#include "mien/status.hpp"

namespace mien {

/// A whole file, mapped read-only for as long as this object lives. Part of mien::io.
///
/// Writing into a mapped file can crash its reader. Replace it by rename, as `mien build` does.
class MappedFile {
 public:
  /// `path` is UTF-8. Fails with `file_not_found` or `file_failed`.
  static Result<MappedFile> open(const char* path);

  MappedFile() = default;
  MappedFile(MappedFile&& other) noexcept;
  MappedFile& operator=(MappedFile&& other) noexcept;
  ~MappedFile();

  /// Aligned for Catalog::open. Moving this object does not move the bytes.
  [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }

 private:
  std::span<const std::byte> bytes_;
};

}  // namespace mien
