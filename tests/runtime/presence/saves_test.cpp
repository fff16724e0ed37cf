#include <fmt/format.h>

#include <memory>
#include <regex>
#include <string>

#include "tests/runtime/presence/scene.hpp"
#include "tests/support/exercise_presence.hpp"
#include "tests/support/random_catalog.hpp"

namespace mien::test {
namespace {

/// The parlor, with a host who walks, and whose rules ask things of her face and eyes.
std::vector<std::byte> busy_parlor() {
  std::string yaml(parlor);
  const auto replace = [&](std::string_view from, std::string_view to) {
    yaml.replace(yaml.find(from), from.size(), to);
  };
  replace("greeted: {}", "greeted: {}, called: {}, hit: {}");
  replace("scripts:\n", R"(rules:
  wince: {event: hit, steps: [{emote: pout}, {look: {at: player, priority: 20, for: 1s}}]}
scripts:
  come: {event: called, priority: 5, steps: [{do: {go_to: {to: player}}}, {do: wave}]}
)");
  replace("scripts: [greet]", "scripts: [greet, come], rules: [wince]");
  replace("{priority: 10, attack: 150ms", "{priority: 5, attack: 150ms");
  return blob_of(yaml);
}

/// A game that makes random calls, and tells all that it can see of presence after each.
struct Sitting {
  Sitting(const std::vector<std::byte>& blob, std::uint64_t seed)
      : game(std::make_unique<Game>(blob, WorldOptions{.seed = seed})), dice(seed) {
    game->add("ann", "host");
    game->add("bob", "guest");
    furnish();
  }

  void furnish() const {
    must(set_position(game->world, "player", player));
    must(place_object(game->world, "still_life", "painting", {-3, 1, 1}));
  }

  void ask(Character who) {
    World& world = game->world;
    const double priority = dice.pick({0.0, 5.0, 20.0, 60.0});
    const auto at = dice.pick<Value>({"player", "bob", "door", Point{-2, 0, -1}});
    const auto channel = dice.pick({face_channel, look_channel, ChannelId{3}});
    switch (dice.below(12)) {
      case 0:
        for (auto count = dice.pick({1, 1, 6}); count > 0; --count) {
          must(play_emote(world, who, dice.pick({"grin", "pout", "pain"})));
        }
        return;
      case 1:
        (void)look_at(
            world, who, at,
            {priority, dice.pick<std::optional<Time>>({{}, 0s, 700ms}), dice.below(5) == 0});
        return;
      case 2:
        return must(unlook(world, who, at));
      case 3:
        return must(write_intent(world, who, channel,
                                 {dice.pick({"rig", "cut\"scene"}), priority,
                                  dice.pick<Value>({{}, true, 0.1, "", at})}));
      case 4:
        return must(withdraw_intent(world, who, channel, "rig"));
      case 5:
        return must(set_facing(world, who, dice.between(-400, 400)));
      case 6:
        return must(set(world, who, dice.pick({"nerves", "fright"}), dice.between(0, 1)));
      case 7:
        player = {dice.between(-5, 5), 0, dice.between(-5, 5)};
        return must(set_position(world, "player", player));
      case 8:
      case 9:
        return must(send_event(world, who, dice.pick({"greeted", "called", "hit"})));
      default:
        game->play(0s);
        (void)finish_action(world, activity_of(world, who)->handle);
    }
  }

  std::string step() {
    const Character who = *find_character(game->world, dice.pick({"ann", "ann", "bob"}));
    if (dice.below(2) == 0) ask(who);
    const Time length = dice.pick<Time>({0s, 16ms, 16ms, 60ms, 400ms, 3s});
    if (dice.below(4) > 0) game->play(length);
    real_time += length;
    std::string seen = dice.below(3) > 0 ? frame(who) : "";
    for (ChannelId channel{0}; channel.index < channel_count(game->catalog); ++channel.index) {
      const Intent held = holder_of(game->world, who, channel)->intent;
      seen += fmt::format(" [{} {} {} {} {} {}]", held.provider, held.priority, held.payload.text,
                          held.payload.boolean, held.payload.number, held.payload.point.x);
    }
    return seen;
  }

  [[nodiscard]] std::string frame(Character who) const {
    std::array<double, 3> face{};
    const Appearance shown = *present(game->world, who, real_time, face);
    const Gaze& gaze = shown.gaze;
    return fmt::format("{} {} {} {}; {} {} {} {} {}; {} {} {} {} {}", face[0], face[1], face[2],
                       shown.emote, static_cast<int>(gaze.tier), gaze.target, gaze.direction.x,
                       gaze.direction.y, gaze.direction.z, shown.eyelid, shown.blinks,
                       shown.glances, shown.turning, shown.turn);
  }

  std::unique_ptr<Game> game;
  Dice dice;
  Point player{1, 0, 4};
  Time real_time{};
};

}  // namespace

TEST_CASE("frames after a world's save and load, or a reload, equal those that never stopped") {
  const auto blob = busy_parlor();
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Sitting plain(blob, seed);
    Sitting stopped(blob, seed);
    Dice dice(~seed);
    for (int step = 0; step < 200; ++step) {
      const std::string save = stopped.game->save();
      const std::uint64_t way = dice.below(12);
      CAPTURE(seed, step, way, save);
      if (way == 0) {
        stopped.game->drain();
        must(stopped.game->reload(blob));
      } else if (way == 1) {
        stopped.game = std::make_unique<Game>(blob);
        must(import_world(stopped.game->world, save));
        stopped.furnish();
      } else if (way == 2) {
        // A timeline to abandon.
        REQUIRE(
            exercise_presence(stopped.game->world, *find_character(stopped.game->world, "ann")));
        must(import_world(stopped.game->world, save));
      }
      REQUIRE(stopped.step() == plain.step());
    }
  }
}

TEST_CASE("a character's own save has no presence, and loading it leaves presence alone") {
  Scene scene;
  const std::string before = scene.save(scene.who);
  must(play_emote(scene.world, scene.who, "grin"));
  CHECK(scene.save(scene.who) == before);
  must(import_character(scene.world, scene.who, before));
  CHECK(scene.frame(1s).emote == "grin");
}

TEST_CASE("presence that is forged in a save loads and runs safely, and leaks no name") {
  const auto blob = busy_parlor();
  const std::regex value(R"re(-?\d[\d.e+-]*|"(player|rig|grin|look|face)"|true)re");
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Sitting sitting(blob, seed);
    for (int step = 0; step < 40; ++step) sitting.step();
    const std::string sound = sitting.game->save();
    std::string save;
    std::size_t copied = 0;
    for (std::sregex_iterator at(sound.begin(), sound.end(), value), end; at != end; ++at) {
      const auto place = static_cast<std::size_t>(at->position());
      const std::size_t start = sound.rfind("livePresence", place);
      if (start == std::string::npos || sound.rfind("schemaVersion", place) > start) continue;
      if (sitting.dice.below(4) > 0) continue;
      save += sound.substr(copied, place - copied);
      save += sitting.dice.pick({"0", "-1", "5e-324", "1.7e308", "-1.7e308", "1e999", "null", "[]",
                                 "9223372036854775807", "4294967295", R"("")", R"("stranger")"});
      copied = place + static_cast<std::size_t>(at->length());
    }
    save += sound.substr(copied);
    CAPTURE(save);
    Game game(blob, {.characters = 2, .names = 8, .objects = 0});
    must(import_world(game.world, save));
    for (const char* id : {"ann", "bob"}) {
      game.play(1s);
      CHECK(exercise_presence(game.world, *find_character(game.world, id)));
    }
    must(import_world(game.world, game.save()));
    must(import_world(game.world, Game(blob).save()));
    for (int name = 0; name < 10; ++name) must(set_position(game.world, std::to_string(name), {}));
  }
}

}  // namespace mien::test
