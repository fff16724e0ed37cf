#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {

TEST_CASE("each capacity tells its use, and keeps its peak") {
  Game game(R"(
axes: {trust: {kind: relationship, range: [0, 9]}}
thoughts: {met: {lasts: 1h, stack: 9}}
events: {rang: {}}
objects: {bed: {}}
profiles: {human: {}}
characters: {host: {profile: human}}
)",
            {.characters = 4, .pairs = 9, .names = 5, .objects = 3, .thoughts = 7});
  World& world = game.world;
  const auto listed = [&] {
    std::vector<Capacity> capacities(list_capacities(world, {}));
    list_capacities(world, capacities);
    std::string text;
    for (const Capacity& each : capacities)
      text += fmt::format("{} {}/{}/{} ", each.name, each.used, each.peak, each.limit);
    return text;
  };
  const Character ann = game.add("ann", "host");
  const Character bo = game.add("bo");
  REQUIRE(import_character(world, ann, R"({"schemaVersion":1,"values":{"awe":1}})") == Status::ok);
  REQUIRE(set(world, ann, "trust", 1, {.toward = "cy"}) == Status::ok);
  REQUIRE(set_rate(world, ann, "trust", 1) == Status::ok);
  REQUIRE(place_object(world, "bed1", "bed", {}) == Status::ok);
  for (const Character who : {ann, ann, bo}) {
    REQUIRE(remember(world, who, "met") == Status::ok);
    REQUIRE(send_event(world, who, "rang") == Status::ok);
  }
  std::array<Capacity, 6> first;
  list_capacities(world, first);
  const std::uint32_t kept = first[5].used;
  CHECK(kept > 0);
  CHECK(listed() ==
        fmt::format("characters 2/2/4 pairs 1/1/9 names 4/4/12 rates 1/1/256 events 1/1/256 "
                    "kept_bytes {0}/{0}/16384 objects 1/1/3 messages 3/3/256 "
                    "behavior_bytes 192/192/384 profiles 1/1/4 "
                    "thoughts 2/2/7 ",
                    kept));
  game.play(std::chrono::hours(2));
  REQUIRE(remove(world, ann) == Status::ok);
  REQUIRE(remove_object(world, "bed1") == Status::ok);
  CHECK(listed() ==
        fmt::format("characters 1/2/4 pairs 0/1/9 names 1/4/12 rates 0/1/256 events 0/1/256 "
                    "kept_bytes 0/{}/16384 objects 0/1/3 messages 0/3/256 "
                    "behavior_bytes 96/192/384 profiles 0/1/4 "
                    "thoughts 0/2/7 ",
                    kept));
}

}  // namespace mien::test
