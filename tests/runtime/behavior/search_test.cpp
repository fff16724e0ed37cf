#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <random>

#include "mien/mien.h"
#include "tests/support/c_game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

/// Everyone answers `heard` with a cue. `shout` has these steps.
std::string square_with(const std::string& steps) {
  return R"(
facts: {picked: target}
events: {shout: {}, heard: {params: {from: target}}}
cues: {turn: {}}
scripts: {muster: {steps: [{wait: 1m}]}}
characters: {villager: {rules: [shout, hear]}, guard: {is: villager, scripts: [muster]}}
rules:
  hear: {event: heard, steps: [{cue: turn}]}
  shout: {event: shout, steps: [)" +
         steps + "]}\n";
}

const std::string shout_to_all = "{send: {heard: {from: self}}, to: {}}";
const std::string shout_nearby = "{send: {heard: {from: self}}, to: {within: 10}}";

/// The ids of those who give a cue in this instant, and "notice" for each of those.
std::vector<std::string> those_who_turn(Game& game) {
  std::vector<std::string> ids;
  for (Status status = Status::events_full; status == Status::events_full;) {
    status = advance(game.world, 0s).status;
    for (const Event& event : drain_events(game.world)) {
      if (event.type == EventType::cue) ids.emplace_back(id_of(game.world, event.who));
      if (event.type == EventType::notice) ids.emplace_back("notice");
    }
  }
  return ids;
}

/// Their ids, in spawn order, which is the reverse of the order of their slots.
std::vector<std::string> fill_square(Game& game, int count) {
  std::vector<Character> earlier;
  earlier.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) earlier.push_back(game.add("gone" + std::to_string(i)));
  for (const Character who : earlier) REQUIRE(remove(game.world, who) == Status::ok);
  std::vector<std::string> ids;
  for (int i = 0; i < count; ++i)
    game.add(ids.emplace_back(std::to_string(i)), i % 3 == 0 ? "guard" : "villager");
  return ids;
}

Status shout(Game& game, const std::string& id) {
  return send_event(game.world, *find_character(game.world, id), "shout");
}

}  // namespace

TEST_CASE("a send reaches all that a search finds, through a tiny inbox, queue and a save") {
  const WorldOptions tiny{.characters = 300, .events = 2, .messages = 2};
  Game game(square_with(shout_to_all), tiny);
  std::vector<std::string> ids = fill_square(game, 300);
  REQUIRE(shout(game, "7") == Status::ok);
  std::erase(ids, "7");
  REQUIRE(advance(game.world, 0s).status == Status::events_full);
  const auto drained = static_cast<std::ptrdiff_t>(game.drain().size());
  const std::vector<std::string> rest(ids.begin() + drained, ids.end());

  Game loaded(game.blob, tiny);
  REQUIRE(import_world(loaded.world, game.save()) == Status::ok);
  CHECK(those_who_turn(game) == rest);
  CHECK(those_who_turn(loaded) == rest);
}

TEST_CASE("a crowd can all call to each other in one instant") {
  Game game(square_with(shout_nearby));
  const std::vector<std::string> ids = fill_square(game, 64);
  for (const std::string& id : ids) REQUIRE(shout(game, id) == Status::ok);
  CHECK(those_who_turn(game).size() == std::size_t{64} * 63);
}

TEST_CASE("a send that has no room for all reaches nobody, and gives a notice") {
  Game game(square_with(shout_to_all + ", " + shout_to_all), {.characters = 100, .messages = 3});
  fill_square(game, 100);
  REQUIRE(shout(game, "0") == Status::ok);
  const std::vector<std::string> heard = those_who_turn(game);
  CHECK(heard.front() == "notice");
  CHECK(heard.size() == 1 + 99);
}

TEST_CASE("those within reach are found in spawn order, however they have moved") {
  // The first catalog keeps an index, and the second has no search.
  for (const std::string& steps : {shout_nearby, std::string()}) {
    Game game(square_with(steps));
    const std::vector<std::string> ids = fill_square(game, 60);
    std::map<std::string, Point> points;
    std::mt19937 random(3);
    const auto meters = [&](unsigned most) {
      return static_cast<double>(random() % (8 * most + 1)) / 4 - most;
    };
    for (int turn = 0; turn < 40; ++turn) {
      for (const std::string& id : ids) {
        Point& point = points[id];
        point = random() % 20 == 0 ? Point{meters(20), meters(2), meters(20)}
                                   : Point{point.x + meters(1), point.y, point.z + meters(1)};
        REQUIRE(set_position(game.world, id, point) == Status::ok);
      }
      const std::string& crier = ids[random() % ids.size()];
      const Point from = points[crier];
      std::vector<std::string> near = ids;
      std::erase_if(near, [&](const std::string& id) {
        const Point gap{points[id].x - from.x, points[id].y - from.y, points[id].z - from.z};
        return gap.x * gap.x + gap.y * gap.y + gap.z * gap.z > 100;
      });
      CHECK(*send_event_around(game.world, from, 10, "heard") == near.size());
      CHECK(those_who_turn(game) == near);
      if (steps.empty()) continue;
      if (turn % 10 == 3) REQUIRE(game.reload(game.blob) == Status::ok);
      if (turn % 10 == 6) REQUIRE(import_world(game.world, game.save()) == Status::ok);
      REQUIRE(shout(game, crier) == Status::ok);
      std::erase(near, crier);
      CHECK(those_who_turn(game) == near);
    }
  }
}

TEST_CASE("a call around a point that is refused reaches nobody") {
  Game game(square_with(""), {.messages = 4});
  fill_square(game, 5);
  World& world = game.world;
  constexpr double endless = std::numeric_limits<double>::infinity();
  const std::array<Argument, 1> unknown{{{"loudly", true}}};
  CHECK(send_event_around(world, {}, 1, "heard").status() == Status::messages_full);
  CHECK(send_event_around(world, {}, 1, "herd").status() == Status::unknown_event);
  CHECK(send_event_around(world, {}, -1, "heard").status() == Status::bad_value);
  CHECK(send_event_around(world, {}, endless, "heard").status() == Status::not_finite);
  CHECK(send_event_around(world, {endless}, 1, "heard").status() == Status::not_finite);
  CHECK(send_event_around(world, {}, 1, "heard", unknown).status() == Status::bad_params);
  CHECK(invoke_script_around(world, {}, 1, "mustard").status() == Status::unknown_script);
  CHECK(those_who_turn(game).empty());
  CHECK(*invoke_script_around(world, {}, 1, "muster") == 2);

  Game plain("axes: {cheer: {kind: mood, range: [0, 1]}}");
  CHECK(send_event_around(plain.world, {}, 1, "heard").status() == Status::unknown_event);
}

TEST_CASE("the C API reaches those around a point") {
  const CGame game(square_with(""));
  const mien_catalog* catalog = game.catalog;
  mien_world* world = game.world;
  const auto text = mien_text_of;
  mien_character who{};
  for (const char* id : {"ann", "bob", "cy"})
    REQUIRE(mien_spawn(world, text(id), text(*id == 'c' ? "guard" : "villager"), nullptr, &who) ==
            MIEN_OK);
  REQUIRE(mien_set_position(world, text("ann"), {9, 0, 0}) == MIEN_OK);

  const mien_id heard = mien_find_event(catalog, text("heard"));
  const mien_id muster = mien_find_script(catalog, text("muster"));
  std::uint32_t reached = 0;
  CHECK(mien_send_event_around(world, {1, 0, 0}, 2, heard, nullptr, 0, &reached) == MIEN_OK);
  CHECK(reached == 2);
  CHECK(mien_invoke_script_around(world, {}, 20, muster, nullptr, 0, &reached) == MIEN_OK);
  CHECK(reached == 1);
  CHECK(mien_send_event_around(world, {}, -1, heard, nullptr, 0, nullptr) == MIEN_BAD_VALUE);
  CHECK(mien_send_event_around(nullptr, {}, 1, heard, nullptr, 0, nullptr) == MIEN_BAD_CALL);
  REQUIRE(mien_advance(world, 0, nullptr, nullptr) == MIEN_OK);
  mien_activity activity{.struct_size = sizeof activity};
  REQUIRE(mien_activity_of(world, who, &activity) == MIEN_OK);
  CHECK(std::string_view(activity.script.data, activity.script.size) == "muster");
}

TEST_CASE("a choice by chance is even, and goes on after a save whatever the slots are") {
  Game game(square_with("{choose: {as: pal, within: 10}}, {send: {heard: {from: self}}, to: pal}"));
  fill_square(game, 5);
  Game loaded(game.blob);
  REQUIRE(import_world(loaded.world, game.save()) == Status::ok);
  std::map<std::string, int> counts;
  for (int turn = 0; turn < 400; ++turn) {
    REQUIRE(shout(game, "2") == Status::ok);
    REQUIRE(shout(loaded, "2") == Status::ok);
    const std::vector<std::string> chosen = those_who_turn(game);
    REQUIRE(those_who_turn(loaded) == chosen);
    ++counts[chosen.at(0)];
  }
  CHECK(counts.size() == 4);
  for (const auto& [id, count] : counts) CHECK(std::abs(count - 100) < 35);
}

}  // namespace mien::test
