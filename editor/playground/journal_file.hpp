#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "editor/playground/play.hpp"

namespace mien::editor {

[[nodiscard]] bool is_journal_file(const std::filesystem::path& path);

/// A journal on disk, which a game may still be writing.
class JournalFile {
 public:
  static constexpr std::size_t max_size = std::size_t{1} << 30U;

  enum class News : std::uint8_t {
    none,
    grown,
    /// It is another game's, or has just come to have a world. Earlier plays() are of no use.
    begun
  };

  explicit JournalFile(std::filesystem::path path);

  /// Reads what has been added.
  News poll();
  /// Null until the journal has a world. These play whatever has been read by then.
  [[nodiscard]] PlayMaker plays() const;
  /// Why it cannot be read or played to its end. Empty if it can.
  [[nodiscard]] std::string fault() const;

  struct Source;

 private:
  /// Returns whether the bytes are new.
  bool read_on();

  std::filesystem::path path_;
  std::shared_ptr<Source> source_;
  std::string unreadable_;
  bool has_world_ = false;
};

}  // namespace mien::editor
