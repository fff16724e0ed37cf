#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mien::editor::ui {

/// A modal inside the window.
class FileDialog {
 public:
  enum class Mode : std::uint8_t { open_file, pick_folder, open_either, save };

  FileDialog();
  FileDialog(FileDialog&&) noexcept;
  FileDialog& operator=(FileDialog&&) noexcept;
  ~FileDialog();

  /// `start` is a folder, or a file whose name is offered; empty means the home folder. Only files
  /// with one of `extensions`, such as ".yaml", are listed; none lists all. Saving adds the first
  /// to a name that has no extension, and asks before it replaces a file.
  void open(Mode mode, std::string title, const std::filesystem::path& start = {},
            std::vector<std::string> extensions = {});
  [[nodiscard]] bool is_open() const;

  /// Call it in every frame. Gives an absolute path, once, in the frame in which it is chosen.
  std::optional<std::filesystem::path> draw();

 private:
  class Visit;
  std::unique_ptr<Visit> visit_;
};

}  // namespace mien::editor::ui
