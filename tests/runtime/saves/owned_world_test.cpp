#include "mien/owned_world.hpp"

#include <random>
#include <stdexcept>

#include "playtest/journal/replay.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"
#include "tests/support/recording.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view fairground = R"(
axes:
  hunger:
    kind: need
    range: [0, 100]
    rate: 30
    bands: [{id: fed, range: [0, 50], mention: never}, {id: hungry, range: [50, 100], text: could eat}]
  trust: {kind: relationship, range: [-10, 10]}
facts: {motto: text}
events: {met: {params: {other: target}}}
actions: {eat: {}}
objects: {stall: {run: [{do: eat}]}}
rules: {warm_up: {event: met, steps: [{modify: {trust(other): 1}}]}}
scripts: {lunch: {when: hunger == hungry, steps: [{do: eat}, {set: {hunger: 0}}]}}
characters: {guest: {scripts: [lunch], rules: [warm_up]}}
)";

constexpr WorldOptions cramped{.characters = 1,
                               .pairs = 0,
                               .names = 1,
                               .rates = 0,
                               .events = 1,
                               .kept_bytes = 0,
                               .objects = 1,
                               .messages = 1};

constexpr auto ignore_events = [](const Event&) {};

OwnedWorld owned_world_of(std::string_view yaml, const WorldOptions& options = {},
                          Journal* journal = nullptr) {
  Result<OwnedWorld> owned = OwnedWorld::create(blob_of(yaml), options, journal);
  REQUIRE(owned.status() == Status::ok);
  return std::move(*owned);
}

std::uint32_t limit_named(const World& world, std::string_view name) {
  std::array<Capacity, 16> capacities;
  list_capacities(world, capacities);
  for (const Capacity& capacity : capacities) {
    if (capacity.name == name) return capacity.limit;
  }
  return 0;
}

/// The events of a random game, and then its save. Each call must succeed.
std::vector<std::string> visit_fair(OwnedWorld& owned, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::vector<std::string> log;
  std::vector<ActionHandle> started;
  const auto hear = [&](const Event& event) {
    log.push_back(std::to_string(event.time.count()) +
                  std::string(id_of(owned.world(), event.who)) + name(event.type));
    if (event.type == EventType::action_started) started.push_back(event.action.handle);
  };
  const auto call = [&](const auto& one) { REQUIRE(owned.with_room(one, hear) == Status::ok); };
  std::vector<Character> guests;
  for (int move = 0; move < 150; ++move) {
    const std::string id = "n" + std::to_string(move);
    const std::uint64_t kind = guests.empty() ? 0 : random() % 8;
    const Character who = guests.empty() ? Character() : guests[random() % guests.size()];
    const auto amount = static_cast<double>(random() % 100);
    if (kind == 0) {
      const auto guest =
          owned.with_room([&](World& world) { return spawn(world, id, "guest"); }, hear);
      REQUIRE(guest);
      guests.push_back(*guest);
    }
    if (kind == 1) call([&](World& world) { return set(world, who, "trust", 3, {.toward = id}); });
    if (kind == 2) call([&](World& world) { return set(world, who, "hunger", amount); });
    if (kind == 3) call([&](World& world) { return set_rate(world, who, "hunger", amount); });
    if (kind == 4) call([&](World& world) { return set_fact(world, who, "motto", id); });
    if (kind == 5) call([&](World& world) { return place_object(world, id, "stall", {}); });
    if (kind >= 6) {
      for (const ActionHandle action : std::exchange(started, {})) {
        call([&](World& world) { return finish_action(world, action); });
      }
      REQUIRE(owned.pump(1h, hear) == Status::ok);
    }
  }
  REQUIRE(owned.pump(0s, hear) == Status::ok);
  log.push_back(*playtest::save_of(owned.world()));
  return log;
}

TEST_CASE("an OwnedWorld that starts with no room plays as one that never has to grow") {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    OwnedWorld roomy = owned_world_of(fairground, {.characters = 500});
    Recording recording;
    WorldOptions limits = cramped;
    if (seed % 2 == 0) limits.behavior_bytes = 0;
    OwnedWorld growing = owned_world_of(fairground, limits, &recording.journal);
    const std::vector<std::string> log = visit_fair(growing, seed);
    CHECK(log.size() > 50);
    CHECK(log == visit_fair(roomy, seed));
    CHECK(limit_named(roomy.world(), "characters") == 500);

    playtest::Replay replay([](const auto&) {});
    replay.read_from(recording.bytes());
    replay.play_until();
    CHECK(*playtest::save_of(replay.stage()->world()) == log.back());
  }
}

TEST_CASE("an OwnedWorld grows ahead of what steps take, and loads its save into a small world") {
  OwnedWorld owned = owned_world_of(fairground, {.characters = 2, .pairs = 2, .names = 2});
  World& world = owned.world();
  const Character ann = *spawn(world, "ann", "guest");
  const auto hear = [](const Event& event) { FAIL("there is an event: " << name(event.type)); };
  for (int met = 0; met < 300; ++met) {
    const std::string other = "n" + std::to_string(met);
    REQUIRE(send_event(world, ann, "met", std::array{Argument{"other", other}}) == Status::ok);
    REQUIRE(owned.pump(1s, hear) == Status::ok);
  }
  CHECK(*list_pairs(world, ann, {}) == 300);
  CHECK(limit_named(world, "pairs") == 1024);

  const std::string save = *playtest::save_of(world);
  OwnedWorld fresh = owned_world_of(fairground, cramped);
  const auto load = [&](World& into) { return import_world(into, save); };
  CHECK(load(fresh.world()) != Status::ok);
  CHECK(fresh.with_room(load, ignore_events) == Status::ok);
  CHECK(*playtest::save_of(fresh.world()) == save);
  CHECK(fresh.with_room([](World& into) { return import_world(into, "{"); }, ignore_events) ==
        Status::damaged);
}

TEST_CASE("an OwnedWorld stays in place while an event is being heard") {
  OwnedWorld owned = owned_world_of(fairground, {.characters = 1});
  REQUIRE(spawn(owned.world(), "ann", "guest"));
  const auto add_bob = [](World& world) { return spawn(world, "bob", "guest"); };
  const auto meddle = [&](const Event&) {
    CHECK(owned.with_room(add_bob, ignore_events).status() == Status::characters_full);
    CHECK(owned.pump(1h, ignore_events) == Status::mid_instant);
    CHECK(owned.reload(blob_of(fairground), ignore_events) == Status::mid_instant);
    throw std::runtime_error("the game's own fault");
  };
  CHECK_THROWS_WITH(owned.pump(2h, meddle), "the game's own fault");
  CHECK(owned.pump(-1s, ignore_events) == Status::bad_time);
  CHECK(owned.pump(0s, ignore_events) == Status::ok);
  CHECK(add_bob(owned.world()));
}

TEST_CASE("an OwnedWorld follows its file, with the room that the new blob needs") {
  const ScratchFolder folder;
  const auto write = [&](const std::vector<std::byte>& blob) {
    return folder.write("a.mien", {reinterpret_cast<const char*>(blob.data()), blob.size()});
  };
  const std::string path = (folder.path() / "a.mien").string();
  CHECK(OwnedWorld::open(path.c_str()).status() == Status::file_not_found);
  write(blob_of(fairground));
  CHECK(OwnedWorld::open(path.c_str(), {.events = 0}).status() == Status::bad_limits);
  OwnedWorld owned = std::move(*OwnedWorld::open(path.c_str(), cramped));
  const Character ann = *spawn(owned.world(), "ann", "guest");
  REQUIRE(set(owned.world(), ann, "hunger", 60) == Status::ok);
  CHECK_FALSE(owned.file_changed());

  std::vector<EventType> heard;
  const auto hear = [&](const Event& event) { heard.push_back(event.type); };
  write({});
  CHECK(owned.file_changed());
  CHECK(owned.reload_file(hear) == Status::not_a_blob);
  CHECK_FALSE(owned.file_changed());
  CHECK(*value_of(owned.world(), ann, "hunger") == 60);

  // The world had no room to keep a value that the catalog lacks.
  write(blob_of("characters: {guest: {}}"));
  CHECK(owned.reload_file(hear) == Status::ok);
  CHECK(owned.catalog().axis_count() == 0);
  CHECK(owned.reload(blob_of(fairground), hear) == Status::ok);
  CHECK(*value_of(owned.world(), ann, "hunger") == 60);
  CHECK(heard == std::vector{EventType::crossing, EventType::restored});

  CHECK(owned_world_of(fairground).reload_file(hear) == Status::file_not_found);
}

}  // namespace
}  // namespace mien::test
