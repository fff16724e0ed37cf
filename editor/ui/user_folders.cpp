#include "editor/ui/user_folders.hpp"

#include <cstdlib>
#include <initializer_list>
#include <optional>

namespace mien::editor::ui {
namespace {

/// As the XDG specification asks, a relative path counts as unset.
std::optional<std::filesystem::path> folder_named_by(std::initializer_list<const char*> variables) {
  for (const char* variable : variables) {
    const char* value = std::getenv(variable);
    if (value != nullptr && std::filesystem::path(value).is_absolute()) return value;
  }
  return std::nullopt;
}

}  // namespace

std::filesystem::path home_folder() {
  if (const auto home = folder_named_by({"HOME", "USERPROFILE"})) return *home;
  std::error_code ignored;
  return std::filesystem::current_path(ignored);
}

std::filesystem::path config_folder() {
  return folder_named_by({"XDG_CONFIG_HOME", "APPDATA"}).value_or(home_folder() / ".config") /
         "mien";
}

std::filesystem::path state_folder() {
  return folder_named_by({"XDG_STATE_HOME", "LOCALAPPDATA"})
             .value_or(home_folder() / ".local" / "state") /
         "mien";
}

}  // namespace mien::editor::ui
