#include <algorithm>
#include <cmath>

#include "runtime/behavior/object_index.hpp"
#include "tests/runtime/behavior/trial.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_behavior.hpp"

namespace mien::test {

using namespace std::chrono_literals;

TEST_CASE(
    "in random behavior, actions end once, finally runs once, and claims and names come back") {
  std::set<std::string> seen;
  for (std::uint32_t seed = 1; seed <= 120; ++seed) {
    const std::string yaml = RandomBehavior(seed).yaml();
    INFO("seed " << seed << yaml);
    Trial trial(blob_of(yaml), seed, 256, 1h);
    REQUIRE_NOTHROW(trial.play(40));
    REQUIRE_NOTHROW(trial.wind_up());
    for (const std::string& line : trial.log) seen.insert(line.substr(line.rfind(' ') + 1));
  }
  for (const char* word : {"runaway", "notice", "cancels", "cleaned", "bench", "table", "q"}) {
    CHECK(seen.contains(word));
  }
}

TEST_CASE("neither the slicing of time nor the size of the event queue changes behavior") {
  for (std::uint32_t seed = 201; seed <= 250; ++seed) {
    const std::string yaml = RandomBehavior(seed).yaml();
    INFO("seed " << seed << yaml);
    const auto blob = blob_of(yaml);
    Trial whole(blob, seed, 4096, 1h);
    Trial sliced(blob, seed, 1, 777ms);
    whole.play(25);
    sliced.play(25);
    const auto [expected, actual] = std::ranges::mismatch(whole.log, sliced.log);
    REQUIRE((expected != whole.log.end() ? *expected : "") ==
            (actual != sliced.log.end() ? *actual : ""));
    REQUIRE(whole.game.save() == sliced.game.save());
  }
}

TEST_CASE("random behavior saves the same after a load or a reload, and keeps its promises") {
  for (std::uint32_t seed = 301; seed <= 350; ++seed) {
    const std::string yaml = RandomBehavior(seed).yaml();
    INFO("seed " << seed << yaml);
    Trial trial(blob_of(yaml), seed, 256, 1h);
    trial.checks_finally = false;
    for (int turn = 0; turn < 6; ++turn) {
      trial.play(5);
      const std::string saved = trial.game.save();
      if (turn % 2 == 0) {
        REQUIRE(import_world(trial.game.world, saved) == Status::ok);
      } else {
        REQUIRE(trial.game.reload(turn < 5
                                      ? trial.game.blob
                                      : blob_of(RandomBehavior(seed + 1).yaml())) == Status::ok);
      }
      if (turn < 5) REQUIRE(trial.game.save() == saved);
      REQUIRE_NOTHROW(trial.pass(0s));
    }
    REQUIRE_NOTHROW(trial.play(5));
    REQUIRE_NOTHROW(trial.wind_up());
  }
}

TEST_CASE("random behavior plays the same again from a snapshot") {
  for (std::uint32_t seed = 401; seed <= 410; ++seed) {
    Trial trial(blob_of(RandomBehavior(seed).yaml()), seed, 256, 1h);
    trial.play(10);
    World& world = trial.game.world;
    std::vector<std::byte> snapshot(trial.game.memory.size());
    REQUIRE(take_snapshot(world, snapshot) == Status::ok);
    const auto first = trial.game.play(10min);
    const std::string saved = trial.game.save();
    REQUIRE(restore_snapshot(world, snapshot) == Status::ok);
    CHECK(trial.game.play(10min) == first);
    CHECK(trial.game.save() == saved);
  }
}

TEST_CASE("the object index finds what a scan of every object does") {
  using namespace detail;
  std::vector<std::uint64_t> memory(1U << 14U);
  Planner planner(reinterpret_cast<std::byte*>(memory.data()));
  ObjectIndex stand_in;
  ObjectIndex& index = planner.place(stand_in);
  index.plan(planner, 1, 300);
  std::mt19937 random(7);
  const auto somewhere = [&] {
    const double scale = std::array{0.01, 1.0, 1.0, 1e6}[random() % 4];
    const auto along = [&] { return (static_cast<double>(random() % 21) - 10) * scale; };
    return Point{along(), random() % 3 == 0 ? along() : 0, along()};
  };
  std::vector<Link> placed;
  for (int turn = 0; turn < 4000; ++turn) {
    if (placed.empty() || (random() % 3 != 0 && !index.full())) {
      placed.push_back(index.add(0, 1, Link(0), somewhere()));
    }
    Link& some = placed[random() % placed.size()];
    if (const auto what = random() % 3; what == 0) {
      index.remove(std::exchange(some, placed.back()));
      placed.pop_back();
    } else if (what == 1) {
      index.move(some, somewhere());
    } else {
      index[some].free_slots > 0 ? index.take_slot(some) : index.give_slot(some);
    }

    const Point from = somewhere();
    const auto rank = [&](Link each) {
      const Point& at = index[each].point;
      const Point gap{at.x - from.x, at.y - from.y, at.z - from.z};
      return std::pair(gap.x * gap.x + gap.y * gap.y + gap.z * gap.z, index[each].order);
    };
    Link best;
    for (const Link each : placed) {
      if (index[each].free_slots > 0 && (!best || rank(each) < rank(best))) best = each;
    }
    const auto any = [](const void*, const PlacedObject&) { return true; };
    REQUIRE(index.nearest({0, from, INFINITY, true, any, nullptr}).index() == best.index());
  }
}

}  // namespace mien::test
