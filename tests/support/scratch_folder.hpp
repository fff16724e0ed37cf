#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mien::test {

/// A new, empty folder that is deleted with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Writes a file below the folder, making the folders on its way, and returns its path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
  [[nodiscard]] std::string read(const std::filesystem::path& name) const;

 private:
  std::filesystem::path path_;
};

/// All of a file's bytes. Throws if it cannot be read.
[[nodiscard]] std::string contents(const std::filesystem::path& path);

}  // namespace mien::test
