#pragma once

#include <array>

#include "mien/status.hpp"
#include "mien/store.hpp"

namespace mien {

/// A store with a file for each key, in one folder. A write goes to a temporary file, is flushed to
/// the disk and is then renamed, so a crash or a power cut leaves the old text or the new. Part of
/// mien::io.
class FileStore {
 public:
  /// `folder` is UTF-8. It and its parents are made by the first write.
  static Result<FileStore> open(const char* folder);

  /// Points to this object, which must not move while that is in use.
  [[nodiscard]] Store store();

  /// The errno value for the last call that gave `store_failed`, such as ENOSPC.
  [[nodiscard]] int last_error() const { return last_error_; }

 private:
  friend class Result<FileStore>;
  struct Calls;
  FileStore() = default;

  std::array<char, 2048> folder_{};
  int last_error_ = 0;
};

}  // namespace mien
