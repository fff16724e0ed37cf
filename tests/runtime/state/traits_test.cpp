#include "tests/runtime/state/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

constexpr std::string_view grudges = R"(
axes:
  grudge: {kind: relationship, range: [0, 20], hysteresis: 0.2,
           bands: [{id: mild, range: [0, 10]}, {id: deep, range: [10, 20]}]}
traits: {sour: {axes: {grudge: {baseline_shift: 15}}}, tall: {}}
objects: {bed: {}}
)";

}  // namespace

TEST_CASE("a trait whose crossings have no room changes nothing") {
  Game game(grudges, {.events = 2});
  const Character tom = game.add("tom");
  for (const char* toward : {"ann", "bob", "cy"}) {
    for (const double value : {12.0, 9.0})
      REQUIRE(set(game.world, tom, "grudge", value, {.toward = toward}) == Status::ok);
    game.drain();
  }
  const std::string before = game.save();
  CHECK(gain_trait(game.world, tom, "sour") == Status::events_full);
  CHECK(game.save() == before);

  REQUIRE(forget(game.world, tom, "cy") == Status::ok);
  CHECK(gain_trait(game.world, tom, "sour") == Status::ok);
  CHECK(game.drain() ==
        Lines{"0 tom grudge(bob) deep>mild down sour", "0 tom grudge(ann) deep>mild down sour"});
}

TEST_CASE("a step lets any number of bands go, however small the event queue is") {
  Game game(std::string(grudges) +
                "events: {slighted: {}}\nrules: {turn: {event: slighted, steps: [{gain: sour}]}}\n"
                "characters: {cook: {rules: [turn]}}",
            {.events = 1});
  const Character tom = game.add("tom", "cook");
  for (int guest = 0; guest < 200; ++guest) {
    for (const double value : {12.0, 9.0}) {
      REQUIRE(set(game.world, tom, "grudge", value, {.toward = std::to_string(guest)}) ==
              Status::ok);
      game.drain();
    }
  }
  REQUIRE(send_event(game.world, tom, "slighted") == Status::ok);
  const Lines events = game.play(Time::zero());
  REQUIRE(events.size() == 200);
  CHECK(events.back() == "0 tom grudge(0) deep>mild down sour");
}

TEST_CASE("a save holds only the traits that differ from the spawn's") {
  Game game(grudges);
  const std::string_view tall = "tall";
  const Character tom = game.add("tom", {}, {.traits = {&tall, 1}});
  const std::string before = game.save();
  REQUIRE(lose_trait(game.world, tom, "tall") == Status::ok);
  REQUIRE(gain_trait(game.world, tom, "sour") == Status::ok);
  CHECK(game.save(tom) ==
        R"({"schemaVersion":1,"liveTraits":{"sour":true,"tall":false},"values":{}})");
  CHECK(has_trait(game.world, tom, "tall") == Answer::no);
  CHECK(has_trait(game.world, tom, "wide") == Answer::unknown);
  CHECK(gain_trait(game.world, {}, "tall") == Status::stale_character);

  REQUIRE(gain_trait(game.world, tom, "tall") == Status::ok);
  REQUIRE(lose_trait(game.world, tom, "sour") == Status::ok);
  CHECK(game.save() == before);
}

TEST_CASE("an owner takes a name for as long as its object is placed") {
  Game game(grudges, {.characters = 1, .names = 1, .objects = 1});
  for (const char* owner : {"ann", "bob", "cy", "di"}) {
    REQUIRE(place_object(game.world, "cot", "bed", {}, owner) == Status::ok);
    REQUIRE(remove_object(game.world, "cot") == Status::ok);
  }
  CHECK(place_object(game.world, "cot", "bed", {}, std::string(1000, 'x')) == Status::too_long);
  CHECK(!position_of(game.world, "cot"));
}

}  // namespace mien::test
