#include <algorithm>
#include <deque>
#include <random>
#include <string>

#include "mien/capacity.hpp"
#include "runtime/world/core.hpp"
#include "tests/runtime/state/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

/// Raises crossings with this reason until one is refused, and counts them.
std::uint32_t fill_queue(World& world, Character who, const std::string& reason) {
  std::uint32_t count = 0;
  while (set(world, who, "cheer", *value_of(world, who, "cheer") > 0 ? -5 : 5,
             {.reason = reason}) == Status::ok) {
    ++count;
  }
  return count;
}

std::uint32_t limit_of_events(const World& world) {
  std::array<Capacity, 16> capacities;
  list_capacities(world, capacities);
  return std::ranges::find(capacities, "events", &Capacity::name)->limit;
}

/// A queue with reserves, beside a plain list of the reasons that should be in it.
struct QueueTrial {
  QueueTrial(const Catalog& catalog, const WorldOptions& options) {
    detail::Planner measure(nullptr);
    plan(measure, catalog, options);
    memory.resize(measure.size() + guard_size);
    std::fill(memory.end() - guard_size, memory.end(), guard);
    detail::Planner planner(memory.data());
    queue = plan(planner, catalog, options);
  }

  static detail::EventQueue* plan(detail::Planner& planner, const Catalog& catalog,
                                  const WorldOptions& options) {
    static detail::EventQueue stand_in;
    detail::EventQueue& placed = planner.place(stand_in);
    placed.plan(planner, catalog, options, {.reserve = 3});
    return &placed;
  }

  static std::string_view reason_of(detail::EventRecord& record) {
    return {record.letters() + record.first_size, record.second_size};
  }

  void push(std::size_t size) {
    std::string reason = std::to_string(++pushed);
    reason.resize(size, static_cast<char>('a' + pushed % 26));
    Crossing crossing;
    crossing.reason = reason;
    queue->push({}, {}, crossing);
    expected.push_back(reason);
  }

  bool pop() {
    taken = &queue->pop();
    expected_taken = expected.front();
    expected.pop_front();
    return is_sound();
  }

  void drop_sizes_divisible_by(std::size_t divisor) {
    queue->keep_if([&](detail::EventRecord& each) { return each.second_size % divisor != 0; });
    std::erase_if(expected, [&](const std::string& each) { return each.size() % divisor == 0; });
  }

  [[nodiscard]] bool is_sound() const {
    return queue->size() == expected.size() && (!expected.empty() || !queue->at_capacity()) &&
           (taken == nullptr || reason_of(*taken) == expected_taken) &&
           std::count(memory.end() - guard_size, memory.end(), guard) == guard_size;
  }

  static constexpr std::ptrdiff_t guard_size = 64;
  static constexpr std::byte guard{0xA5};
  std::vector<std::byte> memory;
  detail::EventQueue* queue = nullptr;
  std::deque<std::string> expected;
  std::size_t pushed = 0;
  detail::EventRecord* taken = nullptr;
  std::string expected_taken;
};

}  // namespace

TEST_CASE("events of any size leave the queue in order, and the last taken stays intact") {
  const Game game(inn);
  std::mt19937 chance(17);
  for (const std::uint32_t events : {1U, 2U, 7U, 256U}) {
    // So short a name leaves the whole of the largest event to its reason.
    QueueTrial trial(
        game.catalog,
        {.characters = 1500, .events = events, .name_length = 1, .reason_length = 250});
    bool is_sound = true;
    for (int round = 0; round < 300 && is_sound; ++round) {
      const std::size_t least = chance() % 2 == 0 ? 0 : 240;
      chance() % 2 == 0 ? trial.queue->begin_work() : trial.queue->end_work();
      for (auto left = chance() % 400; left > 0 && !trial.queue->full(); --left) {
        trial.push(least + chance() % (251 - least));
      }
      if (chance() % 8 == 0) trial.drop_sizes_divisible_by(1 + chance() % 4);
      is_sound = trial.is_sound();
      const std::size_t most = chance() % 8 == 0 ? 2000 : events + 1;
      for (auto left = chance() % most; left > 0 && !trial.expected.empty(); --left) {
        is_sound = trial.pop() && is_sound;
      }
    }
    CAPTURE(events);
    CHECK(is_sound);
    CHECK(trial.pushed > 100);
  }
}

TEST_CASE("a limit on events that the game has set holds that many of any size") {
  for (const std::size_t size : {0U, 128U}) {
    Game game(inn, {.characters = 2000, .events = 2000});
    CHECK(fill_queue(game.world, game.add("tom"), std::string(size, 'r')) == 2000);
  }
}

TEST_CASE("by default the queue holds a short event for each character, and 256 of any size") {
  const auto fitting = [](std::uint32_t characters, std::uint32_t size) {
    Game game(inn, {.characters = characters, .reason_length = 1000});
    CHECK(limit_of_events(game.world) == std::max(characters, 256U));
    return fill_queue(game.world, game.add("tom"), std::string(size, 'r'));
  };
  CHECK(fitting(100, 0) == 256);
  CHECK(fitting(100, 1000) == 256);
  CHECK(fitting(300, 0) == 300);
  CHECK(fitting(5000, 32) == 5000);
  CHECK(fitting(5000, 1000) >= 256);
  CHECK(fitting(5000, 1000) < 5000);
}

TEST_CASE("a reload never lowers the limit on events, and leaves a default one as small") {
  const auto reloaded = [](std::uint32_t before, std::uint32_t asked) {
    const Game game(inn, {.characters = 2000, .events = before});
    const WorldOptions limits{.characters = 2000, .events = asked};
    std::vector<std::byte> memory(*bytes_needed_to_reload(game.world, game.catalog, limits));
    const Result<World> next = reload(game.world, game.catalog, limits, memory);
    REQUIRE(next);
    return std::pair(limit_of_events(*next), snapshot_size(*next) == snapshot_size(game.world));
  };
  CHECK(reloaded(256, 256) == std::pair(2000U, true));
  CHECK(reloaded(256, 10) == std::pair(2000U, true));
  CHECK(reloaded(256, 300) == std::pair(2000U, false));
  CHECK(reloaded(300, 256) == std::pair(2000U, false));
  CHECK(reloaded(300, 10) == std::pair(300U, true));
  CHECK(reloaded(256, 3000) == std::pair(3000U, false));
}

}  // namespace mien::test
