#include "samples/game/logic/game.hpp"

#include <algorithm>
#include <filesystem>
#include <random>

#include "mien/compiler.hpp"
#include "mien/file_store.hpp"
#include "samples/game/logic/level.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace std::chrono_literals;
using mien::Point;
using village::ground_distance;
using village::Villager;

namespace {

namespace fs = std::filesystem;

/// The game on a copy of the village.
struct Played {
  Played() : game(build_copy()), saves(*mien::FileStore::open(folder.path().string().c_str())) {}

  std::string build_copy() {
    fs::copy(MIEN_SOURCE_DIR "/samples/village", folder.path() / "village");
    return build();
  }

  std::string put_blob(std::string_view bytes) const {
    fs::rename(folder.write("next", bytes), folder.path() / "village.mien");
    return (folder.path() / "village.mien").string();
  }

  std::string build() const {
    const mien::Compilation compiled = mien::compile_path(folder.path() / "village");
    REQUIRE(compiled.ok());
    return put_blob({reinterpret_cast<const char*>(compiled.blob.data()), compiled.blob.size()});
  }

  void edit(const std::string& file, std::string_view from, std::string_view to) const {
    std::string text = folder.read("village/" + file);
    folder.write("village/" + file, text.replace(text.find(from), from.size(), to));
    build();
  }

  [[nodiscard]] const Villager& villager(std::string_view id) const {
    const auto all = game.villagers();
    const auto found =
        std::find_if(all.begin(), all.end(), [&](auto& one) { return one.id == id; });
    REQUIRE(found != all.end());
    return *found;
  }

  [[nodiscard]] std::string task(std::string_view id) const {
    return villager(id).task ? villager(id).task->name : "";
  }

  [[nodiscard]] double trust(std::string_view id) const {
    return *value_of(game.world(), villager(id).who, "trust", "player");
  }

  [[nodiscard]] double way(std::string_view id, std::string_view target) const {
    return ground_distance(villager(id).at, *position_of(game.world(), target));
  }

  void wait(double seconds, const Point& heading = {}) {
    for (int frame = 0; frame < seconds * 4; ++frame) game.update(0.25, heading);
  }

  void walk_up_to(std::string_view id) {
    for (int frame = 0; frame < 400 && game.neighbor() != &villager(id); ++frame) {
      const Point& at = villager(id).at;
      game.update(0.05, {at.x - game.player().x, 0, at.z - game.player().z});
    }
    REQUIRE(game.neighbor() == &villager(id));
  }

  mien::test::ScratchFolder folder;
  village::Game game;
  mien::FileStore saves;
};

}  // namespace

TEST_CASE("in the game the farmer dresses, ploughs, and walks home when it rains") {
  Played played;
  CHECK(played.game.villagers().size() == village::residents.size());
  CHECK(played.task("Tobin") == "put_on_clothes");
  played.wait(20);
  CHECK(played.game.clock() == 6h + 20min);
  CHECK(played.task("Tobin") == "plough");
  CHECK(played.way("Tobin", "field") < 1);
  played.game.toggle_rain();
  played.wait(5);
  CHECK(played.task("Tobin") == "watch_the_rain");
  CHECK(played.way("Tobin", "home") < 1);
}

TEST_CASE("in the game gifts change a prompt, and a second fright sends someone running") {
  Played played;
  played.walk_up_to("Mara");
  const std::string before = played.game.prompt_of(played.villager("Mara"));
  for (int gift = 0; gift < 3; ++gift) played.game.give_gift();
  played.game.update(0);
  CHECK(played.game.prompt_of(played.villager("Mara")) != before);

  played.game.startle();
  played.wait(0.5);
  CHECK(activity_of(played.game.world(), played.villager("Mara").who)->script == "keep_inn");
  played.game.startle();
  played.wait(1);
  CHECK(played.task("Mara") == "run_from");
  CHECK(played.way("Mara", "player") > 5);
}

TEST_CASE("in the game a theft is remembered by its victim, and word of it gets around") {
  Played played;
  played.walk_up_to("Mara");
  played.game.pick_pocket();
  played.game.update(0);
  CHECK(played.game.prompt_of(played.villager("Mara")).ends_with("saw the traveler steal."));
  played.wait(120);
  CHECK(std::ranges::any_of(played.game.villagers(), [&](const Villager& one) {
    return played.game.prompt_of(one).ends_with("has heard that the traveler steals.");
  }));
}

TEST_CASE("in the game the companion looks at the player, blinks, and follows") {
  Played played;
  played.walk_up_to("Finn");
  bool blinked = false;
  bool looked = false;
  for (int frame = 0; frame < 400; ++frame) {
    played.game.update(0.05);
    const auto& face = played.villager("Finn").face;
    REQUIRE(face);
    blinked = blinked || face->eyelid > 0.5;
    looked = looked || face->gaze_point == played.game.player();
  }
  CHECK(blinked);
  CHECK(looked);
  played.wait(10, {1, 0, 0});
  CHECK(played.way("Finn", "player") < 3);
}

TEST_CASE("in the game a load brings back bodies, minds and the clock, unless it is damaged") {
  Played played;
  played.game.load(played.saves.store());
  CHECK(played.game.journal().back().starts_with("Not loaded"));
  played.wait(20);
  played.walk_up_to("Mara");
  const Point player = played.game.player();
  const mien::Time clock = played.game.clock();
  const double trust = played.trust("Mara");
  played.game.save(played.saves.store());

  played.game.give_gift();
  played.game.toggle_rain();
  played.wait(10, {1, 0, 1});
  REQUIRE(played.trust("Mara") > trust);
  played.game.load(played.saves.store());
  played.game.update(0);
  CHECK(ground_distance(played.game.player(), player) < 0.001);
  CHECK(played.game.clock() == clock);
  CHECK(played.trust("Mara") == trust);
  CHECK_FALSE(played.game.is_raining());
  played.wait(1);
  CHECK(played.task("Tobin") == "plough");

  const mien::Store store = played.saves.store();
  for (const char* text : {"", "player 1 2\n\n{}", "player 9 9 0\n\n{\"schemaVersion"}) {
    REQUIRE(store.set(store.context, "quicksave", text) == mien::Status::ok);
    played.game.load(store);
    CHECK(played.game.journal().back().starts_with("Not loaded"));
    CHECK(ground_distance(played.game.player(), player) < 0.001);
  }
}

TEST_CASE("in the game an edit counts at once, and a damaged blob changes nothing") {
  Played played;
  played.wait(20);
  played.walk_up_to("Mara");
  played.game.give_gift();
  played.game.update(0);
  const double trust = played.trust("Mara");

  played.edit("visitor.yaml", "trust(source): 2", "trust(source): 9");
  played.game.update(0);
  CHECK(played.trust("Mara") == trust);
  played.put_blob("no blob");
  played.game.update(0);
  CHECK(played.game.journal().back().starts_with("Still on the old catalog"));
  played.game.give_gift();
  played.wait(1);
  CHECK(played.trust("Mara") > trust + 8);
  CHECK(played.task("Tobin") == "plough");
}

TEST_CASE("in the game a day of any play has no fault, and each task is Mien's live action") {
  Played played;
  std::mt19937 random(1);
  const auto step = [&] { return static_cast<double>(random() % 3) - 1; };
  played.game.save(played.saves.store());
  while (played.game.clock() < 31h) {
    const auto deed = random() % 40;
    if (deed < 4) played.game.give_gift();
    if (deed >= 4 && deed < 8) played.game.startle();
    if (deed == 8) played.game.toggle_rain();
    if (deed == 9) played.game.save(played.saves.store());
    if (deed == 11) played.game.pick_pocket();
    if (deed == 10) played.game.load(played.saves.store());
    played.wait(3, {step(), 0, step()});
    for (const Villager& villager : played.game.villagers()) {
      const auto activity = activity_of(played.game.world(), villager.who);
      REQUIRE(played.task(villager.id) == activity->action);
    }
    for (const std::string& line : played.game.journal()) {
      CAPTURE(line);
      REQUIRE(line.find(": ") == std::string::npos);
    }
  }
}

TEST_CASE("the game says why it can't start") {
  CHECK_THROWS_WITH(village::Game("absent.mien"),
                    std::string("absent.mien: ") + message(mien::Status::file_not_found));
}
