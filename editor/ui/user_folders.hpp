#pragma once

#include <filesystem>

// None of these creates its folder.

namespace mien::editor::ui {

[[nodiscard]] std::filesystem::path home_folder();
/// For preferences: `$XDG_CONFIG_HOME/mien`, or `~/.config/mien`.
[[nodiscard]] std::filesystem::path config_folder();
/// For recent catalogs and crash recovery: `$XDG_STATE_HOME/mien`, or `~/.local/state/mien`.
[[nodiscard]] std::filesystem::path state_folder();

}  // namespace mien::editor::ui
