#pragma once

#include <fmt/format.h>

#include <chrono>
#include <string>
#include <vector>

#include "tests/runtime/saves/faulty_store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {

inline constexpr std::string_view shop = R"(
axes:
  trust: {kind: relationship, range: [0, 100000]}
  hunger: {kind: need, range: [0, 100], baseline: 0, rate: 1}
facts:
  clothed: bool
  waves: integer
  tidied: bool
  rooms: {type: integer, scope: world, default: 3}
events: {gift: {}, greeted: {}}
actions: {wave: {}}
rules: {thank: {event: gift, steps: [{modify: {trust(player): 3}}]}}
scripts:
  greet: {event: greeted, steps: [{do: wave}, {modify: {waves: 1}}], finally: [{set: {tidied: true}}]}
characters:
  keeper: {rules: [thank], scripts: [greet]}
  cat: {}
)";

/// One session of a game with an Autosave, whose store outlasts it.
struct Shop : Game {
  explicit Shop(FaultyStore& store, const WorldOptions& options = {}, std::string_view yaml = shop)
      : Game(yaml, options),
        disk(store),
        ledger(Autosave::bytes_needed(world, {})),
        autosave(*Autosave::create(world, {}, ledger)) {
    REQUIRE(autosave.install(disk.store()) == Status::ok);
  }

  [[nodiscard]] Character who(std::string_view id) const {
    const Result<Character> found = find_character(world, id);
    REQUIRE(found.status() == Status::ok);
    return *found;
  }
  [[nodiscard]] double trust(std::string_view id) const {
    return value(who(id), "trust", "player");
  }
  void trust(std::string_view id, double amount) {
    REQUIRE(set(world, who(id), "trust", amount, {.toward = "player"}) == Status::ok);
  }
  void dismiss(std::string_view id) { REQUIRE(remove(world, who(id)) == Status::ok); }

  /// One frame, which may wait for one write.
  Status update(Time length = {}) {
    play({});
    const int before = disk.writes;
    const Status status = autosave.update(world, real_time += length);
    CHECK(disk.writes - before <= 1);
    return status;
  }
  void flush() {
    play({});
    REQUIRE(autosave.flush(world) == Status::ok);
  }
  /// Spawns a keeper, and gives its trust once it has been loaded.
  double meet(std::string_view id) {
    add(id, "keeper");
    REQUIRE(update() == Status::ok);
    return trust(id);
  }

  [[nodiscard]] std::vector<std::byte> snapshot() const {
    std::vector<std::byte> bytes(snapshot_size(world));
    REQUIRE(take_snapshot(world, bytes) == Status::ok);
    return bytes;
  }

  FaultyStore& disk;
  std::vector<std::byte> ledger;
  Autosave autosave;
  Time real_time{};
};

inline std::string save_with_trust(int trust) {
  return fmt::format(R"({{"schemaVersion":1,"values":{{"hunger":0,"trust/player":{}}}}})", trust);
}

inline std::string npc(int number) {
  return fmt::format("npc_{}", number);
}

}  // namespace mien::test
