#include "editor/app/preferences.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>

#include "compiler/text/files.hpp"
#include "editor/ui/user_folders.hpp"

namespace mien::editor::app {
namespace {

constexpr std::size_t most_recents = 8;

std::filesystem::path preferences_file() {
  return ui::config_folder() / "editor.json";
}

std::filesystem::path recents_file() {
  return ui::state_folder() / "recent.json";
}

nlohmann::json recall_json(const std::filesystem::path& file) {
  try {
    return nlohmann::json::parse(compiler::read_file(file, std::size_t{64} << 10), nullptr, false);
  } catch (const std::filesystem::filesystem_error&) {
    return nullptr;
  }
}

void remember_json(const std::filesystem::path& file, const nlohmann::json& json) {
  try {
    std::filesystem::create_directories(file.parent_path());
    compiler::write_file(file, json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
  } catch (const std::filesystem::filesystem_error&) {
    return;
  }
}

Recents store_recents(Recents recents) {
  if (recents.size() > most_recents) recents.resize(most_recents);
  nlohmann::json json = nlohmann::json::array();
  for (const auto& path : recents) json.push_back(path.string());
  remember_json(recents_file(), json);
  return recents;
}

}  // namespace

Preferences load_preferences() {
  const nlohmann::json json = recall_json(preferences_file());
  const auto take = [&](const char* key, float& value) {
    const auto found = json.find(key);
    if (found == json.end() || !found->is_number()) return;
    value = static_cast<float>(std::clamp(found->get<double>(), 0.0, 500.0));
  };
  Preferences preferences;
  take("outline", preferences.panes.outline);
  take("preview", preferences.panes.preview);
  take("problems", preferences.panes.problems);
  take("world_side", preferences.panes.world.side);
  take("world_days", preferences.panes.world.days);
  take("zoom", preferences.zoom);
  return preferences;
}

void save_preferences(const Preferences& preferences) {
  remember_json(preferences_file(), {{"outline", preferences.panes.outline},
                                     {"preview", preferences.panes.preview},
                                     {"problems", preferences.panes.problems},
                                     {"world_side", preferences.panes.world.side},
                                     {"world_days", preferences.panes.world.days},
                                     {"zoom", preferences.zoom}});
}

Recents load_recents() {
  const nlohmann::json json = recall_json(recents_file());
  Recents recents;
  for (const nlohmann::json& item : json) {
    if (!item.is_string() || recents.size() == most_recents) continue;
    recents.emplace_back(item.get<std::string>());
  }
  return recents;
}

Recents remember_recent(const std::filesystem::path& catalog) {
  Recents recents = load_recents();
  std::erase(recents, catalog);
  recents.insert(recents.begin(), catalog);
  return store_recents(std::move(recents));
}

Recents forget_recent(const std::filesystem::path& catalog) {
  Recents recents = load_recents();
  std::erase(recents, catalog);
  return store_recents(std::move(recents));
}

}  // namespace mien::editor::app
