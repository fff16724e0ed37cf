// A village to walk about in: village-game [village.mien [village.journal]]

#include <GLFW/glfw3.h>

#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <optional>
#include <stdexcept>

#include <mien/file_store.hpp>

#include "samples/game/drawing/drawing.hpp"
#include "samples/game/drawing/window.hpp"
#include "samples/game/logic/game.hpp"
#include "samples/game/logic/recording.hpp"

namespace {

mien::Point heading_of(const village::Window& window) {
  const auto held = [&](int letter, int arrow) {
    return window.is_held(letter) || window.is_held(arrow) ? 1.0 : 0.0;
  };
  return {held(GLFW_KEY_D, GLFW_KEY_RIGHT) - held(GLFW_KEY_A, GLFW_KEY_LEFT), 0,
          held(GLFW_KEY_S, GLFW_KEY_DOWN) - held(GLFW_KEY_W, GLFW_KEY_UP)};
}

void play(const std::string& blob, const char* journal) {
  std::optional<village::Recording> recording;
  if (journal != nullptr) recording.emplace(journal);
  village::Game game(blob, recording ? recording->journal() : nullptr);
  const std::string folder = std::filesystem::path(blob).replace_filename("saves").string();
  auto saves = mien::FileStore::open(folder.c_str());
  if (!saves) throw std::runtime_error(folder + ": " + message(saves.status()));

  village::Window window("Mien village");
  window.run([&](double seconds) {
    for (const int key : window.pressed()) {
      if (key == GLFW_KEY_G) game.give_gift();
      if (key == GLFW_KEY_SPACE) game.startle();
      if (key == GLFW_KEY_P) game.pick_pocket();
      if (key == GLFW_KEY_R) game.toggle_rain();
      if (key == GLFW_KEY_F5) game.save(saves->store());
      if (key == GLFW_KEY_F9) game.load(saves->store());
      if (key == GLFW_KEY_ESCAPE) window.close();
    }
    const int frames = window.is_held(GLFW_KEY_T) ? 20 : 1;
    for (int frame = 0; frame < frames; ++frame) game.update(seconds, heading_of(window));
    if (recording) recording->flush();
    village::draw(game);
  });
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 3 || (argc > 1 && argv[argc - 1][0] == '-')) {
    std::cerr << "Usage: village-game [BLOB [JOURNAL]]\n";
    return 2;
  }
  try {
    play(argc > 1 ? argv[1] : "village.mien", argc > 2 ? argv[2] : nullptr);
    return EXIT_SUCCESS;
  } catch (const std::runtime_error& error) {
    std::cerr << "village-game: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
