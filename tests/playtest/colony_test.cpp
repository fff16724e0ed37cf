#include <fmt/format.h>

#include <map>

#include "mien/compiler.hpp"
#include "mien/places.hpp"
#include "playtest/stage/stage.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

using playtest::Stage;

/// Hamlets of twelve, 40 meters apart, so that neighbors share tables and meet.
void found_colony(Stage& stage, int colonists) {
  const std::array<std::string, 6> traits{"touchy", "abrasive", "kind",
                                          "gloomy", "sanguine", "touchy"};
  for (int number = 0; number < colonists; ++number) {
    const int hamlet = number / 12;
    const int row = hamlet / 10;
    const Point at{hamlet % 10 * 40.0 + number % 12 * 3, 0, row * 40.0};
    const std::string id = fmt::format("c{}", number);
    stage.spawn({.id = id,
                 .character = "colonist",
                 .traits = {traits[static_cast<std::size_t>(number % 6)]}});
    REQUIRE(set_position(stage.world(), id, at) == Status::ok);
    REQUIRE(place_object(stage.world(), "bed " + id, "bed", at, id) == Status::ok);
    const std::array kinds{"table", "workbench", "garden", "horseshoes"};
    REQUIRE(place_object(stage.world(), "by " + id, kinds[static_cast<std::size_t>(number % 4)],
                         {at.x, 0, at.z + 10}) == Status::ok);
  }
}

}  // namespace

TEST_CASE("the colony works unchanged with a thousand, within the default limits") {
  const Compilation compiled = compile_path(MIEN_SOURCE_DIR "/samples/colony");
  REQUIRE(compiled.ok());
  std::map<std::string, int> seen;
  Stage stage(*playtest::CompiledCatalog::open(compiled.blob),
              {.characters = 1000, .start = std::chrono::hours(6)},
              [&](const playtest::Record& record) {
                if (const auto* crossing = std::get_if<playtest::CrossingRecord>(&record.content))
                  ++seen[crossing->to];
                if (const auto* script = std::get_if<playtest::ScriptRecord>(&record.content))
                  ++seen[script->script];
                if (const auto* notice = std::get_if<playtest::NoticeRecord>(&record.content))
                  FAIL(notice->message);
              });
  found_colony(stage, 1000);
  REQUIRE(stage.advance(std::chrono::hours(60)) == Status::ok);
  CHECK(seen["famished"] == 0);
  CHECK(seen["friend"] > 500);
  CHECK(seen["rival"] > 200);
  CHECK(seen["break_down"] > 0);
}

}  // namespace mien::test
