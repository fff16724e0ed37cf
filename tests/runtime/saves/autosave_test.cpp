#include <fmt/format.h>

#include <array>

#include "tests/runtime/saves/faulty_store.hpp"
#include "tests/runtime/state/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

std::string trusting(int trust) {
  return fmt::format(R"({{"schemaVersion":1,"values":{{"hunger":10,"trust/player":{}}}}})", trust);
}

struct SavingGame : Game {
  explicit SavingGame(Texts texts, const AutosaveOptions& options = {},
                      const WorldOptions& limits = {})
      : Game(inn, limits),
        disk{std::move(texts)},
        ledger(Autosave::bytes_needed(world, options)),
        autosave(*Autosave::create(world, options, ledger)),
        tom(add("tom")) {}

  void install() { REQUIRE(autosave.install(disk.store()) == Status::ok); }
  void trust(double value) {
    REQUIRE(set(world, tom, "trust", value, {.toward = "player"}) == Status::ok);
  }

  FaultyStore disk;
  std::vector<std::byte> ledger;
  Autosave autosave;
  Character tom;
};

/// Loads, changes and saves while calls fail, then again with the store mended. False if no call
/// was left to fail.
bool survives_failures(const Texts& start, int first, int last, bool late) {
  CAPTURE(first, last, late);
  const std::string old = start.empty() ? "" : start.begin()->second;
  const bool was_damaged = !old.empty() && old != trusting(7);
  SavingGame game(start);
  game.disk.first_failure = first;
  game.disk.last_failure = last;
  game.disk.fails_late = late;
  game.install();

  (void)game.autosave.update(game.world, 0s);
  const bool loaded = game.value(game.tom, "trust", "player") == 7;
  game.trust(9);
  const Status flushed = game.autosave.flush(game.world);
  const std::string stored =
      game.disk.texts.contains("save.tom") ? game.disk.texts["save.tom"] : "";
  CHECK((stored == old || stored == trusting(9)));
  // A save that is read late replaces the change, which is copied aside.
  const std::string wanted = !loaded && old == trusting(7) ? old : trusting(9);
  if (flushed == Status::ok) CHECK(stored == wanted);
  if (wanted == old) CHECK(stored == old);
  if (was_damaged && stored != old) CHECK(game.disk.texts["copy1.tom"] == old);
  if (flushed == Status::ok) CHECK(!game.autosave.is_dirty(game.world, game.tom));
  if (stored != wanted) CHECK(game.autosave.is_dirty(game.world, game.tom));

  const bool any_failed = game.disk.calls > first;
  game.disk.last_failure = -1;
  for (int frame = 0; frame < 3; ++frame)
    CHECK(game.autosave.update(game.world, 10s) == Status::ok);
  Texts expected{{"save.tom", wanted}};
  if (was_damaged) expected["copy1.tom"] = old;
  if (wanted == old) expected["copy1.tom"] = trusting(9);
  CHECK(game.disk.texts == expected);
  CHECK(!game.autosave.is_dirty(game.world, game.tom));
  return any_failed;
}

}  // namespace

TEST_CASE(
    "whichever store call fails, once or for good, a whole save remains and is written later") {
  const std::vector<std::pair<Texts, int>> starts{
      {{}, 4}, {{{"save.tom", trusting(7)}}, 4}, {{{"save.tom", trusting(7).substr(0, 30)}}, 9}};
  for (const auto& [start, calls] : starts) {
    for (const bool late : {false, true}) {
      int call = 0;
      while (survives_failures(start, call, call, late) &&
             survives_failures(start, call, 999, late))
        ++call;
      CHECK(call == calls);
    }
  }
}

TEST_CASE("a store that comes late is loaded from, and what was earned before is copied aside") {
  SavingGame game({{"save.tom", trusting(7)}});
  game.trust(1);
  CHECK(game.autosave.update(game.world, 100s) == Status::ok);
  CHECK(game.autosave.flush(game.world) == Status::no_store);
  game.install();
  CHECK(game.autosave.flush(game.world) == Status::ok);
  CHECK(game.value(game.tom, "trust", "player") == 7);
  CHECK(game.disk.texts == Texts{{"save.tom", trusting(7)}, {"copy17.tom", trusting(1)}});
}

TEST_CASE("writes wait for the debounce, drift counts as a change, and moods do not") {
  SavingGame game({{"save.tom", trusting(0)}}, {.debounce = 1ms});
  game.install();
  const auto writes_by = [&](Time real_time) {
    REQUIRE(game.autosave.update(game.world, real_time) == Status::ok);
    return game.disk.writes;
  };
  CHECK(writes_by(5s) == 0);
  game.play(1s);
  CHECK(writes_by(5999ms) == 0);
  CHECK(game.disk.calls == 2);
  CHECK(writes_by(6s) == 1);
  CHECK(writes_by(6s) == 2);  // the world's clock
  REQUIRE(set(game.world, game.tom, "cheer", 5) == Status::ok);
  CHECK(writes_by(60s) == 2);
  game.trust(2);
  CHECK(writes_by(1s) == 2);  // the clock has been set back
  CHECK(writes_by(2s) == 3);
}

TEST_CASE("a newer or oversized save is never replaced, even if it arrives after the load") {
  const std::string newer = R"({"schemaVersion":2})";
  for (const auto& [text, status] :
       {std::pair{newer, Status::newer},
        {trusting(7) + std::string(200, ' '), Status::buffer_too_small}}) {
    for (const bool arrives_late : {false, true}) {
      SavingGame game({}, {.save_size = 200});
      game.install();
      if (arrives_late) REQUIRE(game.autosave.flush(game.world) == Status::ok);
      game.disk.texts["save.tom"] = text;
      game.trust(9);
      CHECK(game.autosave.flush(game.world) == status);
      CHECK(game.disk.texts == Texts{{"save.tom", text}});
      CHECK(game.autosave.last_fault().id == "tom");
      CHECK(game.autosave.last_fault().needed == (status == Status::newer ? 0 : text.size()));
    }
  }
}

TEST_CASE("check names each case and writes nothing") {
  SavingGame game({{"save.a", trusting(1)}, {"save.b", ""}, {"save.c", R"({"schemaVersion":9})"}});
  game.install();
  CHECK(game.autosave.check("a") == SaveState::loaded);
  CHECK(game.autosave.check("b") == SaveState::damaged);
  CHECK(game.autosave.check("c") == SaveState::newer);
  CHECK(game.autosave.check("d") == SaveState::missing);
  game.disk.last_failure = 999;
  CHECK(game.autosave.check("a") == SaveState::store_failed);
  CHECK(game.disk.writes == 0);
}

TEST_CASE("a damaged save stays until its copy reads back, and copies are listed and cleared") {
  SavingGame game({{"save.tom", "{"}, {"copy1.tom", "older"}, {"copy1.ann", "hers"}});
  game.install();
  game.disk.garbles_copies = true;
  CHECK(game.autosave.flush(game.world) == Status::store_failed);
  CHECK(game.disk.texts["save.tom"] == "{");
  game.disk.garbles_copies = false;
  CHECK(game.autosave.flush(game.world) == Status::ok);

  std::array<std::uint32_t, 2> numbers{};
  CHECK(*game.autosave.list_copies("tom", numbers) == 2);
  CHECK(*game.autosave.read_copy("tom", numbers[0]) == "older");
  CHECK(*game.autosave.read_copy("tom", numbers[1]) == "{");
  for (std::uint32_t copies = 2; copies <= Autosave::max_copies; ++copies) {
    game.disk.texts["save.tom"] = std::to_string(copies);
    game.trust(copies);
    CHECK(game.autosave.flush(game.world) ==
          (copies < Autosave::max_copies ? Status::ok : Status::copies_full));
  }
  CHECK(game.autosave.clear_copies("tom") == Status::ok);
  CHECK(game.disk.texts == Texts{{"save.tom", "16"}, {"copy1.ann", "hers"}});
  CHECK(game.autosave.clear("ann") == Status::ok);
  CHECK(game.autosave.clear("tom") == Status::ok);
  CHECK(game.disk.texts.empty());
}

TEST_CASE("newcomers are loaded as soon as the event queue has room, and not written before") {
  SavingGame game({{"save.tom", trusting(7)}, {"save.ann", trusting(8)}}, {}, {.events = 1});
  game.install();
  const Character ann = game.add("ann");
  CHECK(game.autosave.update(game.world, 0s) == Status::events_full);
  CHECK(game.autosave.flush(game.world) == Status::events_full);
  game.drain();
  CHECK(game.autosave.update(game.world, 1ms) == Status::ok);
  CHECK(game.value(ann, "trust", "player") == 8);
  CHECK(game.disk.writes == 0);
}

TEST_CASE("a slot that is used again after a snapshot is loaded for its new character") {
  SavingGame game({{"save.bo", trusting(7)}});
  game.install();
  std::vector<std::byte> snapshot(snapshot_size(game.world));
  REQUIRE(take_snapshot(game.world, snapshot) == Status::ok);
  REQUIRE(game.autosave.flush(game.world, game.add("ann")) == Status::ok);
  REQUIRE(restore_snapshot(game.world, snapshot) == Status::ok);
  const Character bo = game.add("bo");
  REQUIRE(game.autosave.flush(game.world) == Status::ok);
  CHECK(game.value(bo, "trust", "player") == 7);
  CHECK(game.disk.texts["save.bo"] == trusting(7));
}

}  // namespace mien::test
