#pragma once

#include <filesystem>
#include <fstream>
#include <vector>

#include "mien/journal.hpp"

namespace mien::playtest {

/// A journal that is written to a file, and never runs out of room.
class JournalFile {
 public:
  /// Throws std::invalid_argument rather than replace a file that is no journal.
  explicit JournalFile(const std::filesystem::path& path);
  JournalFile(const JournalFile&) = delete;
  JournalFile& operator=(const JournalFile&) = delete;

  [[nodiscard]] Journal journal() const { return *journal_; }
  /// Throws std::filesystem::filesystem_error if any of it could not be written.
  void close();

 private:
  static void append(void* file, std::span<const std::byte> bytes);

  std::filesystem::path path_;
  std::ofstream file_;
  std::vector<std::byte> memory_;
  Result<Journal> journal_;
};

}  // namespace mien::playtest
