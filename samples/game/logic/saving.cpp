// The game's save: where everyone stands, an empty line, and then Mien's text.

#include <sstream>

#include <mien/save.hpp>

#include "samples/game/logic/game.hpp"
#include "samples/game/logic/level.hpp"

namespace village {
namespace {

constexpr std::string_view save_key = "quicksave";

struct SavedBody {
  std::string id;
  mien::Point at;
  double yaw = 0;
};

mien::Result<std::string> read_save(const mien::Store& store) {
  std::string text;
  auto size = store.get(store.context, save_key, text);
  for (; size && *size != text.size(); size = store.get(store.context, save_key, text)) {
    text.resize(*size);
  }
  if (!size) return size.status();
  return text;
}

mien::Result<std::vector<SavedBody>> read_bodies(const std::string& text) {
  std::vector<SavedBody> bodies;
  std::istringstream words(text);
  for (SavedBody body; words >> body.id; bodies.push_back(body)) {
    if (!(words >> body.at.x >> body.at.z >> body.yaw)) return mien::Status::damaged;
  }
  return bodies;
}

}  // namespace

void Game::save(const mien::Store& store) {
  std::string minds(export_world(owned_.world(), {}).size, '\0');
  if (!check(export_world(owned_.world(), minds).status, "Not saved")) return;
  std::ostringstream text;
  text << "player " << player_.x << ' ' << player_.z << " 0\n";
  for (const Villager& one : villagers_) {
    text << one.id << ' ' << one.at.x << ' ' << one.at.z << ' ' << one.yaw << '\n';
  }
  text << '\n' << minds;
  if (check(store.set(store.context, save_key, text.str()), "Not saved")) note("Saved.");
}

void Game::load(const mien::Store& store) {
  const auto text = read_save(store);
  if (!check(text.status(), "Not loaded")) return;
  const std::size_t gap = text->find("\n\n");
  const auto bodies =
      gap == std::string::npos ? mien::Status::damaged : read_bodies(text->substr(0, gap));
  if (!check(bodies.status(), "Not loaded")) return;
  // All or nothing. It cancels every live action, and the steps begin again with new handles.
  const mien::Status status = owned_.with_room(
      [&](mien::World& world) { return import_world(world, text->substr(gap + 2)); },
      [&](const mien::Event& event) { hear(event); });
  if (!check(status, "Not loaded")) return;

  for (const SavedBody& body : *bodies) {
    if (body.id == "player") player_ = within_map(body.at);
    for (Villager& villager : villagers_) {
      if (villager.id != body.id) continue;
      villager.at = within_map(body.at);
      villager.yaw = body.yaw;
      villager.task.reset();
    }
  }
  note("Loaded.");
}

}  // namespace village
