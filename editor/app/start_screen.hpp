#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "editor/app/preferences.hpp"

namespace mien::editor::app {

struct StartChoice {
  enum class Kind : std::uint8_t { create, browse, open, forget };
  Kind kind = Kind::create;
  /// The recent catalog to open or forget.
  std::filesystem::path path;
};

/// Fills the current ImGui window.
std::optional<StartChoice> draw_start_screen(const Recents& recents);

/// With `~` for the home folder.
[[nodiscard]] std::string path_for_reading(const std::filesystem::path& path);

}  // namespace mien::editor::app
