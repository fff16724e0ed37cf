// What a game can count on with only the documented calls and the default options.

#include <array>

#include "tests/runtime/saves/shop.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

std::string shop_with(std::string_view from, std::string_view to) {
  std::string yaml(shop);
  return yaml.replace(yaml.find(from), from.size(), to);
}

/// Gives it a save of about 20 bytes for each.
void befriend(Shop& game, Character who, int friends) {
  for (int other = 0; other < friends; ++other) {
    REQUIRE(set(game.world, who, "trust", 1, {.toward = npc(other)}) == Status::ok);
  }
}

}  // namespace

TEST_CASE("what the game has loaded is not undone by Autosave, and the store follows it") {
  FaultyStore elsewhere;
  Shop source(elsewhere);
  source.add("mara", "keeper");
  if (GENERATE(false, true)) REQUIRE(source.update() == Status::ok);
  source.trust("mara", 15);

  FaultyStore disk{{{"save.mara", save_with_trust(3)}}};
  Shop game(disk);
  if (GENERATE(false, true)) REQUIRE(game.meet("mara") == 3);
  SECTION("a world") {
    REQUIRE(import_world(game.world, source.save()) == Status::ok);
  }
  SECTION("a character") {
    if (!find_character(game.world, "mara")) game.add("mara", "keeper");
    REQUIRE(import_character(game.world, game.who("mara"), save_with_trust(15)) == Status::ok);
  }
  SECTION("a snapshot") {
    REQUIRE(restore_snapshot(game.world, source.snapshot()) == Status::ok);
  }
  CHECK(game.update() == Status::ok);
  CHECK(game.trust("mara") == 15);
  game.flush();
  CHECK(disk.texts == Texts{{"save.mara", save_with_trust(15)}});
}

TEST_CASE("a character that a load removes comes back as it was before that timeline") {
  FaultyStore disk{{{"save.ann", save_with_trust(5)}}};
  Shop game(disk);
  game.meet("mara");
  const std::string save = game.save();
  const auto snapshot = game.snapshot();
  for (const char* id : {"ann", "bob"}) {
    game.meet(id);
    game.trust(id, 15);
  }
  game.flush();
  const Status loaded = GENERATE(false, true) ? import_world(game.world, save)
                                              : restore_snapshot(game.world, snapshot);
  REQUIRE(loaded == Status::ok);
  SECTION("at once") {
    game.add("ann", "keeper");
    CHECK(game.meet("bob") == 0);
    CHECK(game.trust("ann") == 5);
  }
  SECTION("in the next session") {
    game.flush();
    Shop next(disk);
    CHECK(next.meet("ann") == 5);
    CHECK(next.meet("bob") == 0);
  }
}

TEST_CASE("a snapshot from before a character was loaded loads it again") {
  FaultyStore disk{{{"save.mara", save_with_trust(5)}}};
  Shop game(disk);
  game.add("mara", "keeper");
  const auto snapshot = game.snapshot();
  game.flush();
  game.trust("mara", 9);
  game.flush();
  REQUIRE(restore_snapshot(game.world, snapshot) == Status::ok);
  game.flush();
  CHECK(game.trust("mara") == 5);
  CHECK(disk.texts == Texts{{"save.mara", save_with_trust(5)}});
}

TEST_CASE("a save that turns up late is loaded, or copied aside once the game has saved over it") {
  FaultyStore disk;
  Shop game(disk);
  game.meet("mara");
  game.trust("mara", 1);
  const bool has_saved = GENERATE(false, true);
  if (has_saved) game.flush();
  disk.texts["save.mara"] = save_with_trust(15);
  game.trust("mara", 2);
  for (int frame = 0; frame < 5; ++frame) CHECK(game.update(10s) == Status::ok);
  CHECK(game.trust("mara") == (has_saved ? 2 : 15));
  CHECK(disk.texts == Texts{{"save.mara", save_with_trust(has_saved ? 2 : 15)},
                            {"copy1.mara", save_with_trust(has_saved ? 15 : 2)}});
}

TEST_CASE("drift before the first update leaves no copy") {
  FaultyStore disk{{{"save.mara", save_with_trust(5)}}};
  Shop game(disk);
  game.add("mara", "keeper");
  game.play(1h);
  game.flush();
  CHECK(game.trust("mara") == 5);
  CHECK(*game.autosave.list_copies("mara", {}) == 0);
}

TEST_CASE("a removed character keeps what it earned, and what its `finally` wrote") {
  FaultyStore disk;
  Shop game(disk, {.characters = 1});
  game.add("mara", "keeper");
  if (GENERATE(false, true)) REQUIRE(game.update() == Status::ok);
  game.trust("mara", 15);
  REQUIRE(send_event(game.world, game.who("mara"), "greeted") == Status::ok);
  game.play(0s);
  game.dismiss("mara");
  SECTION("with a flush between") {
    game.flush();
  }
  SECTION("with others in its slot between") {
    for (const char* id : {"bob", "mara"}) {
      game.add(id, "keeper");
      game.dismiss(id);
    }
  }
  SECTION("with a reload between") {
    game.drain();
    REQUIRE(game.reload(blob_of(shop)) == Status::ok);
  }
  CHECK(game.meet("mara") == 15);
  CHECK(fact_of(game.world, game.who("mara"), "tidied")->boolean);
}

TEST_CASE("a whole cast that is removed in one frame is saved, a character a frame") {
  FaultyStore disk;
  Shop game(disk, {.characters = 1000});
  for (int at = 0; at < 1000; ++at) game.add(npc(at), "keeper");
  REQUIRE(game.update() == Status::ok);
  for (int at = 0; at < 1000; ++at) {
    game.trust(npc(at), at + 1);
    game.dismiss(npc(at));
  }
  for (int frame = 0; frame < 1000; ++frame) REQUIRE(game.update() == Status::ok);
  for (int at = 0; at < 1000; ++at) CHECK(disk.texts["save." + npc(at)] == save_with_trust(at + 1));
}

TEST_CASE("with no room for a last state, remove changes nothing until Autosave has run") {
  FaultyStore disk;
  Shop game(disk, {.kept_bytes = 500});
  for (const char* id : {"ann", "bob", "cyd"}) game.meet(id);
  befriend(game, game.who("ann"), 12);
  befriend(game, game.who("bob"), 12);
  befriend(game, game.who("cyd"), 100);
  const std::array saves{game.save(game.who("bob")), game.save(game.who("cyd"))};
  game.dismiss("ann");
  const auto before = game.snapshot();
  CHECK(remove(game.world, game.who("bob")) == Status::autosave_full);
  CHECK((game.snapshot() == before));
  SECTION("one that is larger than all of the room goes once it is flushed") {
    REQUIRE(game.update() == Status::ok);
    game.dismiss("bob");
    REQUIRE(game.update() == Status::ok);
    CHECK(remove(game.world, game.who("cyd")) == Status::autosave_full);
    REQUIRE(game.autosave.flush(game.world, game.who("cyd")) == Status::ok);
    game.dismiss("cyd");
    game.flush();
    CHECK(std::array{disk.texts["save.bob"], disk.texts["save.cyd"]} == saves);
  }
  SECTION("or until it is detached") {
    Autosave::detach(game.world);
    game.dismiss("cyd");
  }
}

TEST_CASE("a store that keeps failing holds removals up, and loses none") {
  FaultyStore disk;
  disk.last_failure = INT32_MAX;
  Shop game(disk, {.characters = 1});
  int removed = 0;
  for (;; ++removed) {
    const Character who = game.add(npc(removed), "keeper");
    game.trust(npc(removed), 7);
    if (remove(game.world, who) != Status::ok) break;
    (void)game.update(1s);
    REQUIRE(removed < 10000);
  }
  disk.last_failure = -1;
  game.flush();
  CHECK(disk.texts.size() == static_cast<std::size_t>(removed) + 1);
}

TEST_CASE("last states that could not be kept are reported") {
  Game game(shop);
  World older_view = game.world;
  std::vector<std::byte> ledger(Autosave::bytes_needed(game.world, {}));
  Autosave autosave = *Autosave::create(game.world, {}, ledger);
  const bool is_by_older_view = GENERATE(false, true);
  for (int at = 0; at < (is_by_older_view ? 1 : 2000); ++at) {
    const Character who = game.add(npc(at));
    REQUIRE(autosave.update(game.world, 0s) == Status::ok);
    REQUIRE(remove(is_by_older_view ? older_view : game.world, who) == Status::ok);
  }
  FaultyStore disk;
  REQUIRE(autosave.install(disk.store()) == Status::ok);
  CHECK(autosave.flush(game.world) == Status::saves_lost);
  CHECK(autosave.flush(game.world) == Status::ok);
}

TEST_CASE("Autosave keeps the world's facts and clock, and no time passes for anyone by that") {
  FaultyStore disk;
  Shop first(disk, {.start = 6h});
  first.meet("mara");
  first.play(30h);
  REQUIRE(set_fact(first.world, "rooms", 0) == Status::ok);
  first.flush();

  Shop second(disk);
  second.add("mara", "keeper");
  const Character bob = second.add("bob", "keeper");
  second.play(2h);
  REQUIRE(send_event(second.world, bob, "gift") == Status::ok);
  REQUIRE(second.autosave.update(second.world, 0s) == Status::ok);
  CHECK(fact_of(second.world, "rooms")->number == 0);
  CHECK(second.save().starts_with(first.save().substr(0, first.save().find("liveSeed"))));
  second.play(1h);
  CHECK(now(second.world) == 31h);
  CHECK(second.value(second.who("mara"), "hunger") == 31);
  CHECK(second.value(bob, "hunger") == 3);
  CHECK(second.trust("bob") == 3);

  Shop third(disk);
  REQUIRE(import_world(third.world, Game(shop).save()) == Status::ok);
  third.flush();
  CHECK(now(third.world) == 0s);
  Shop fourth(disk);
  fourth.flush();
  CHECK(fact_of(fourth.world, "rooms")->number == 3);
}

TEST_CASE("a round is spread over frames, and flush does the rest") {
  FaultyStore disk;
  Shop game(disk);
  for (int at = 0; at < 20; ++at) game.meet(npc(at));
  REQUIRE(game.update(10s) == Status::ok);
  for (int frame = 0; frame < 4; ++frame) REQUIRE(game.update(16ms) == Status::ok);
  CHECK(disk.texts.size() == 5);
  game.flush();
  CHECK(disk.writes == 20);
}

TEST_CASE("a character whose save is too large says how large") {
  FaultyStore disk;
  Shop game(disk, {.pairs = 5000, .names = 5000});
  befriend(game, game.add("mara"), 4000);
  CHECK(game.autosave.flush(game.world) == Status::buffer_too_small);
  const AutosaveFault fault = game.autosave.last_fault();
  CHECK(fault.id == "mara");
  CHECK(fault.limit == "save_size");
  CHECK(fault.needed == game.save(game.who("mara")).size());
}

TEST_CASE("Autosave goes on after a reload has raised limits, and a new one goes further") {
  FaultyStore disk;
  Shop game(disk, {.characters = 2});
  const WorldOptions limits{.characters = 2000, .name_length = 200};
  std::vector<std::byte> memory(*bytes_needed_to_reload(game.world, game.catalog, limits));
  game.world = *reload(game.world, game.catalog, limits, memory);
  game.add(std::string(200, 'x'));
  for (int at = 1; at < 1000; ++at) game.add(npc(at));
  game.flush();
  CHECK(disk.texts.size() == 1000);
  for (int at = 1000; at < 2000; ++at) game.add(npc(at));
  CHECK(game.autosave.flush(game.world) == Status::bad_limits);
  game.ledger.resize(Autosave::bytes_needed(game.world, {}));
  game.autosave = *Autosave::create(game.world, {}, game.ledger);
  REQUIRE(game.autosave.install(disk.store()) == Status::ok);
  game.flush();
  CHECK(disk.texts.size() == 2000);
}

TEST_CASE("a save under a former id is loaded, and moves to today's") {
  FaultyStore disk{{{"save.miller", save_with_trust(5)}, {"save.smith", save_with_trust(6)}}};
  Shop game(disk, {},
            shop_with("  cat: {}",
                      "  baker: {renamed_from: [cook, miller]}\n"
                      "targets: {farrier: {name: Jo, renamed_from: [smith]}}"));
  CHECK(game.meet("baker") == 5);
  CHECK(game.meet("farrier") == 6);
  game.trust("farrier", 7);
  game.dismiss("farrier");
  for (int frame = 0; frame < 5; ++frame) REQUIRE(game.update(10s) == Status::ok);
  CHECK(disk.texts ==
        Texts{{"save.baker", save_with_trust(5)}, {"save.farrier", save_with_trust(7)}});
}

TEST_CASE("another store is loaded from, not written over") {
  FaultyStore disk;
  FaultyStore other{{{"save.mara", save_with_trust(8)}}};
  Shop game(disk);
  game.meet("mara");
  REQUIRE(import_character(game.world, game.who("mara"), save_with_trust(2)) == Status::ok);
  game.flush();
  REQUIRE(game.autosave.install(other.store()) == Status::ok);
  game.flush();
  CHECK(game.trust("mara") == 8);
}

TEST_CASE("an event that has not been heard goes with its world's save, and with no other") {
  Game game(shop);
  const Character mara = game.add("mara", "keeper");
  const std::string before = game.save();
  REQUIRE(send_event(game.world, mara, "gift") == Status::ok);
  const std::string after = game.save();
  for (const auto& [save, trust] : {std::pair{before, 0}, {after, 3}}) {
    REQUIRE(import_world(game.world, save) == Status::ok);
    game.play(0s);
    CHECK(game.value(mara, "trust", "player") == trust);
  }
}

TEST_CASE("a load turns a cat into the keeper that it was saved as") {
  Game saved(shop);
  saved.add("mara", "keeper");
  Game game(shop);
  const Character mara = game.add("mara", "cat");
  REQUIRE(import_world(game.world, saved.save()) == Status::ok);
  REQUIRE(send_event(game.world, mara, "gift") == Status::ok);
  game.play(0s);
  CHECK(game.value(mara, "trust", "player") == 3);
}

TEST_CASE("a crowd's save loads although a fact that all of them have is gone") {
  Game saved(shop, {.characters = 2000});
  for (int at = 0; at < 2000; ++at) {
    REQUIRE(set_fact(saved.world, saved.add(npc(at), "keeper"), "clothed", true) == Status::ok);
  }
  Game game(shop_with("clothed", "dressed"), {.characters = 2000});
  CHECK(import_world(game.world, saved.save()) == Status::ok);
}

TEST_CASE("each of a crowd has room for an event and for a few friends") {
  Game game(shop, {.characters = 500});
  for (int at = 0; at < 500; ++at) {
    const Character who = game.add(npc(at), "keeper");
    REQUIRE(send_event(game.world, who, "gift") == Status::ok);
    for (int other = 1; other <= 4; ++other) {
      REQUIRE(set(game.world, who, "trust", 1, {.toward = npc((at + other) % 500)}) == Status::ok);
    }
  }
}

TEST_CASE("a crowd whose actions are finished while draining all go on") {
  Game game(shop, {.characters = 250});
  for (int at = 0; at < 250; ++at) {
    REQUIRE(send_event(game.world, game.add(npc(at), "keeper"), "greeted") == Status::ok);
  }
  for (int frame = 0; frame < 10; ++frame) {
    (void)advance(game.world, 1s);
    for (const Event& event : drain_events(game.world)) {
      if (event.type != EventType::action_started) continue;
      REQUIRE(finish_action(game.world, event.action.handle) == Status::ok);
    }
  }
  for (auto who = next_character(game.world); who; who = next_character(game.world, who)) {
    CHECK(fact_of(game.world, *who, "waves")->number == 1);
  }
}

}  // namespace mien::test
