#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/ui/file_dialog.hpp"

// What the file dialog decides, apart from how it looks. Nothing here throws.

namespace mien::editor::ui {

[[nodiscard]] std::string utf8_of(const std::filesystem::path& path);

/// What was typed, as an absolute path with no separator at its end. `~` is the home folder.
[[nodiscard]] std::filesystem::path typed_path(const std::filesystem::path& folder,
                                               std::string_view typed);

struct FolderEntry {
  std::string name;
  bool is_folder = false;
};

struct FolderListing {
  /// Folders first, then by name in any letter case. What is hidden is left out.
  std::vector<FolderEntry> entries;
  /// Why it can't be read.
  std::string fault;
};

[[nodiscard]] FolderListing list_folder(const std::filesystem::path& folder,
                                        std::span<const std::string> extensions);

struct FileVerdict {
  enum class Kind : std::uint8_t { accept, enter, ask_to_replace, refuse };

  Kind kind = Kind::refuse;
  std::filesystem::path path;
  std::string fault;
};

/// What comes of confirming `path`.
[[nodiscard]] FileVerdict judge_choice(FileDialog::Mode mode, std::filesystem::path path,
                                       std::span<const std::string> extensions);

}  // namespace mien::editor::ui
