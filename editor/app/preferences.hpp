#pragma once

#include <filesystem>
#include <vector>

#include "editor/forms/workspace.hpp"

// What the editor remembers between runs. None of it is work, so a file that is damaged gives the
// defaults, and one that cannot be written is passed over.

namespace mien::editor::app {

/// In ems.
struct PaneSizes {
  float outline = 16;
  float preview = 26;
  float problems = 11;
  WorldPanes world;
  friend bool operator==(const PaneSizes&, const PaneSizes&) = default;
};

struct Preferences {
  PaneSizes panes;
  float zoom = 1;
  friend bool operator==(const Preferences&, const Preferences&) = default;
};

[[nodiscard]] Preferences load_preferences();
void save_preferences(const Preferences& preferences);

/// The latest first.
using Recents = std::vector<std::filesystem::path>;

[[nodiscard]] Recents load_recents();
/// Both start from the list on disk, which another editor may have changed.
[[nodiscard]] Recents remember_recent(const std::filesystem::path& catalog);
[[nodiscard]] Recents forget_recent(const std::filesystem::path& catalog);

}  // namespace mien::editor::app
