#pragma once

#include <cstddef>
#include <fstream>
#include <string>
#include <vector>

#include <mien/journal.hpp>

namespace village {

/// Keeps a journal of the game in a file, for `mien replay` and for the editor to follow.
class Recording {
 public:
  /// The last game's file is kept, with `.last` after its name. Throws std::runtime_error.
  explicit Recording(const std::string& path);
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  ~Recording() { flush(); }

  mien::Journal* journal() { return &*journal_; }
  /// Call it each frame. After a crash, the file holds all up to the last call.
  void flush();

 private:
  static void append(void* file, std::span<const std::byte> bytes);

  std::ofstream file_;
  std::vector<std::byte> memory_ = std::vector<std::byte>(65536);
  mien::Result<mien::Journal> journal_ = mien::Journal::create(memory_, {append, &file_});
};

}  // namespace village
