#include <fmt/format.h>

#include <map>

#include "tests/runtime/state/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"
#include "tests/support/random_catalog.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

std::string with_values(std::string_view values) {
  return fmt::format(R"({{"schemaVersion":1,"values":{{{}}}}})", values);
}

}  // namespace

TEST_CASE("a save holds needs, relationships and sticky bands, and what is unknown comes back") {
  Game game(inn);
  const Character tom = game.add("tom");
  constexpr std::string_view save =
      R"({"schemaVersion":1,"values":{"hunger":38.5,"trust/guild/east":7,"trust/\"q\"":1,)"
      R"("awe/player":4},"bands":{"hunger":"peckish"},"quest":[1, {"a":null}]})";
  REQUIRE(set(game.world, tom, "cheer", 1) == Status::ok);
  REQUIRE(import_character(game.world, tom, save) == Status::ok);

  const Event event = next_event(game.world).value();
  CHECK(event.type == EventType::restored);
  CHECK(event.restored.kept_names == "awe/player, quest");
  CHECK(!next_event(game.world));
  CHECK(game.band(tom, "hunger") == "peckish");
  CHECK(game.value(tom, "trust", "\"q\"") == 1);
  CHECK(game.value(tom, "cheer") == 1);
  std::string buffer(save.size(), '\0');
  CHECK(export_character(game.world, tom, buffer).text == save);
}

TEST_CASE("a drift that a save starts at minus zero is at zero") {
  Game game("axes: {trust: {kind: relationship, range: [0, 9], rate: 1}}");
  REQUIRE(import_world(game.world, R"({"schemaVersion":1,"time":9,"start":0,"characters":{"a":{
    "schemaVersion":1,"spawnedAs":{},"values":{"trust/b":0},"liveDrift":{"trust/b":[-0,5,1]}}}})") ==
          Status::ok);
  CHECK_THAT(game.save(), !Catch::Contains("-0"));
}

TEST_CASE("a world that has room for a character of an unknown kind has room for its own save") {
  int loaded = 0;
  for (std::uint32_t room = 0; room < 60; ++room) {
    Game game("traits: {shy: {}}", {.kept_bytes = room});
    if (import_world(game.world, R"({"schemaVersion":1,"time":0,"start":0,"characters":{"a":{
      "schemaVersion":1,"spawnedAs":{"character":"golem"},"values":{}}}})") != Status::ok)
      continue;
    ++loaded;
    CHECK(import_world(game.world, game.save()) == Status::ok);
  }
  CHECK(loaded > 0);
}

TEST_CASE("the saves of format version 1 load whole, into its blob") {
  const std::string folder = MIEN_SOURCE_DIR "/tests/fixtures/v1/";
  const std::string blob = contents(folder + "catalog.mien");
  const auto bytes = std::as_bytes(std::span(blob));
  Game game(std::vector(bytes.begin(), bytes.end()));
  const Character mara = game.add("mara", "mara");

  const std::string character = contents(folder + "character.json");
  REQUIRE(import_character(game.world, mara, character) == Status::ok);
  CHECK(game.value(mara, "grudge") == 0.1 + 0.2);
  CHECK(game.band(mara, "sleepiness") == "drowsy");
  CHECK(game.save(mara) == character);
  CHECK(game.drain() == Lines{"restored awe/player, quest"});

  std::string world = contents(folder + "world.json");
  REQUIRE(import_world(game.world, world) == Status::ok);
  CHECK(now(game.world) == 1h);
  CHECK(game.prompt(*find_character(game.world, "tom")).find("Том устал") != std::string::npos);
  // It is saved back whole, with the seed and the order of spawning that it implied.
  world.insert(world.find(R"("characters")"), R"("liveSeed":[0,0],)");
  for (const auto& [before, order] :
       {std::pair{R"("character":"mara")", '0'}, {R"("language":"ru")", '1'}}) {
    const std::string_view key = before;
    world.insert(world.find(key) + key.size(), std::string(R"(,"order":)") + order);
  }
  CHECK(game.save() == world);
  CHECK(game.drain() == Lines{"restored weather"});
}

TEST_CASE("a save loads whatever its white space, escapes and order of keys") {
  Game game(inn);
  const Character tom = game.add("tom");
  const std::string save =
      "\xEF\xBB\xBF \r\n{\t\"values\" :\r\n{ \"h\\u0075nger\" : 2.5E+1 , "
      "\"trust\\/\\ud83d\\ude00\\n\":1e-999 },"
      "\"bands\":null,\r\n\"schemaVersion\": 1.0}\r\n";
  REQUIRE(import_character(game.world, tom, save) == Status::ok);
  CHECK(game.save(tom) == with_values("\"hunger\":25,\"trust/😀\\u000a\":0"));
}

TEST_CASE("a save's times may come back from another JSON library with a point or an exponent") {
  Game game(inn);
  const auto at = [&](const std::string& time) {
    return import_world(game.world,
                        R"({"schemaVersion":1,"start":0.0,"characters":{},"time":)" + time + "}");
  };
  CHECK(at("3.6e9") == Status::ok);
  CHECK(now(game.world) == 1h);
  CHECK(at("0.5") == Status::damaged);
  CHECK(at("1e19") == Status::damaged);
}

TEST_CASE("a damaged or newer save changes no byte") {
  Game game(inn);
  const Character tom = game.add("tom");
  const auto before = game.memory;
  const std::string whole = with_values(R"("hunger":5,"trust/ann":3)");
  std::vector<std::string> damaged{
      "[]",
      "1",
      R"({"values":{}})",
      R"({"schemaVersion":1})",
      R"({"schemaVersion":0,"values":{}})",
      R"({"schemaVersion":"1","values":{}})",
      R"({"schemaVersion":1,"values":[]})",
      R"({"schemaVersion":1,"values":{},"bands":{"hunger":1}})",
      whole + "x",
      whole + whole,
      R"({"schemaVersion":1,"values":{},"x":)" + std::string(32, '[') + std::string(32, ']') + "}",
      std::string(100'000, '[')};
  for (const char* value :
       {"null", "\"5\"", "1e999", "NaN", "05", "5.", "+5", "5,", "true", "{}"}) {
    damaged.push_back(with_values(fmt::format(R"("trust/ann":3,"awe":{})", value)));
  }
  for (const char* key : {"\xFF", "\\ud800", "\\x", "\n"}) {
    damaged.push_back(with_values(fmt::format("\"{}\":1", key)));
  }
  for (std::size_t size = 0; size < whole.size(); ++size) damaged.push_back(whole.substr(0, size));
  for (const std::string& save : damaged) {
    CAPTURE(save.substr(0, 200));
    const std::vector<char> exact(save.begin(), save.end());
    CHECK(import_character(game.world, tom, {exact.data(), exact.size()}) == Status::damaged);
  }
  CHECK(import_character(game.world, tom, R"({"schemaVersion":2,"values":7})") == Status::newer);
  CHECK(import_world(game.world, whole) == Status::damaged);
  CHECK(game.memory == before);
}

TEST_CASE("a load that lacks room changes nothing, and one that just fits loads again and again") {
  Game game(
      inn,
      {.characters = 2, .pairs = 2, .names = 1, .events = 1, .name_length = 4, .kept_bytes = 40});
  const Character tom = game.add("tom");
  const Character ann = game.add("ann");
  const std::string fits = with_values(R"("hunger":5,"trust/bo":3,"trust/ann":1,"awe":1)");
  for (int round = 0; round < 20; ++round) {
    REQUIRE(import_character(game.world, ann, with_values(R"("hunger":1,"x":2)")) == Status::ok);
    game.drain();
    REQUIRE(import_character(game.world, tom, fits) == Status::ok);
    CHECK(import_character(game.world, tom, fits) == Status::events_full);
    game.drain();
  }
  const std::string before = game.save();
  const std::map<std::string, Status> too_much{
      {R"("trust/tom":1,"trust/ann":1,"trust/bo":1)", Status::pairs_full},
      {R"("trust/cy":1,"trust/di":1)", Status::names_full},
      {R"("trust/ann":1,"trust/12345":1)", Status::too_long},
      {R"("a_long_forgotten_axis":1)", Status::kept_full}};
  for (const auto& [values, status] : too_much) {
    CHECK(import_character(game.world, tom, with_values(values)) == status);
  }
  std::string crowd = before;
  crowd.replace(crowd.find("\"ann\""), 5, "\"cy\"");
  CHECK(import_world(game.world, crowd) == Status::characters_full);
  CHECK(game.save() == before);
  CHECK(game.save(tom) == fits);
  CHECK(game.drain().empty());
  CHECK(import_world(game.world, before) == Status::ok);
  CHECK(game.save() == before);
}

TEST_CASE("what a character has no place for is kept as it is, and a former name gives way") {
  Game game(blob_of(R"(
    axes:
      hunger: {kind: need, range: [0, 9], renamed_from: [appetite]}
      broken: {kind: need, range: [5, 5]}
      cheer: {kind: mood, range: [0, 9]}
      trust: {kind: relationship, range: [0, 9]}
      other: {kind: need, range: [0, 9]}
    characters: {cat: {without: [other]}})",
                    true));
  const Character cat = game.add("cat", "cat");
  const std::string kept = R"("broken":77,"cheer":3,"trust":1,"trust/":2,"hunger/x":3,"other":4)";
  REQUIRE(import_character(game.world, cat, with_values(R"("hunger":2,"appetite":8,)" + kept)) ==
          Status::ok);
  CHECK(game.save(cat) == with_values("\"hunger\":2," + kept));
  CHECK(game.value(cat, "broken") == 0);
  CHECK(game.value(cat, "cheer") == 0);
}

TEST_CASE("a long list of kept names is cut between names") {
  Game game(inn);
  std::string values = "\"é\":1";
  for (int index = 0; index < 100; ++index) values += fmt::format(",\"é{}\":1", index);
  REQUIRE(import_character(game.world, game.add("tom"), with_values(values)) == Status::ok);
  const Restored restored = next_event(game.world).value().restored;
  CHECK(restored.kept == 101);
  CHECK(restored.kept_names.starts_with("é, é0, é1, "));
  CHECK(restored.kept_names.ends_with(", ..."));
}

TEST_CASE("saving and loading gives the same values and bands, and so does a reload") {
  std::size_t sticky = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const RandomCatalog catalog = random_catalog(dice, {1e-300, 1.0, 100.0, 1e300}, 2h);
    Game game(catalog.yaml);
    const Character who = game.add("a", "odd");
    for (int round = 0; round < 30; ++round) {
      (void)random_write(dice, game, catalog, who);
      game.play(Time(dice.below(600'000'000)));
    }
    const auto state = [&](const Game& in, bool with_moods) {
      std::string text;
      for (std::size_t index = 0; index < catalog.axes.size(); ++index) {
        const RandomAxis& axis = catalog.axes[index];
        if (axis.kind == "mood" && !with_moods) continue;
        const std::string name = fmt::format("a{}", index);
        text += fmt::format("{:a} {}\n", in.value(who, name, axis.toward()),
                            in.band(who, name, axis.toward()));
      }
      return text;
    };
    Game by_character(catalog.yaml);
    Game by_world(catalog.yaml);
    REQUIRE(import_character(by_character.world, by_character.add("a", "odd"), game.save(who)) ==
            Status::ok);
    REQUIRE(import_world(by_world.world, game.save()) == Status::ok);
    REQUIRE(state(by_character, false) == state(game, false));
    REQUIRE(state(by_world, false) == state(game, false));
    REQUIRE(by_world.save() == game.save());
    if (game.save().find("bands") != std::string::npos) ++sticky;

    const std::string before = state(game, true);
    REQUIRE(game.reload(game.blob) == Status::ok);
    REQUIRE(state(game, true) == before);
    REQUIRE(game.drain() == Lines{"restored "});
  }
  CHECK(sticky > 10);
}

TEST_CASE("restoring a snapshot and playing again gives the same events") {
  std::size_t events = 0;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Dice dice(seed);
    const RandomCatalog catalog = random_catalog(dice, {1.0, 100.0}, 2h);
    Game game(catalog.yaml);
    const auto play = [&](std::uint64_t plan) {
      Dice steps(plan);
      Lines lines;
      for (int round = 0; round < 30; ++round) {
        const std::string id = std::to_string(steps.below(4));
        const auto found = find_character(game.world, id);
        const Character who = found ? *found : game.add(id, "odd");
        for (std::string& line : game.play(Time(steps.below(900'000'000))))
          lines.push_back(std::move(line));
        lines.emplace_back(name(steps.below(8) == 0 ? remove(game.world, who)
                                                    : random_write(steps, game, catalog, who)));
      }
      lines.push_back(game.save());
      return lines;
    };
    play(seed);
    std::vector<std::byte> snapshot(snapshot_size(game.world));
    REQUIRE(take_snapshot(game.world, snapshot) == Status::ok);
    const Lines first = play(seed + 1);
    REQUIRE(restore_snapshot(game.world, snapshot) == Status::ok);
    REQUIRE(play(seed + 1) == first);
    events += first.size() - 31;
  }
  CHECK(events > 1000);
}

TEST_CASE("a snapshot fits only the same blob and limits") {
  const Game source(inn, {.characters = 3, .pairs = 10});
  std::vector<std::byte> snapshot(snapshot_size(source.world) + 4096);
  CHECK(take_snapshot(source.world, std::span(snapshot).first(9)) == Status::buffer_too_small);
  REQUIRE(take_snapshot(source.world, snapshot) == Status::ok);

  Game same(inn, {.characters = 3, .pairs = 10, .seed = 5});
  Game other_limits(inn, {.characters = 3, .pairs = 9});
  Game other_blob(std::string(inn) + "clock: {scale: 2}", {.characters = 3, .pairs = 10});
  CHECK(restore_snapshot(same.world, snapshot) == Status::ok);
  CHECK(restore_snapshot(same.world, std::span(snapshot).first(100)) == Status::wrong_snapshot);
  CHECK(restore_snapshot(other_limits.world, snapshot) == Status::wrong_snapshot);
  CHECK(restore_snapshot(other_blob.world, snapshot) == Status::wrong_snapshot);
}

TEST_CASE("a reload keeps handles, spawn order and spawn options, and follows the new characters") {
  Game game(inn, {.characters = 3});
  const Character gone = game.add("gone");
  const std::array<std::string_view, 1> traits{"grim"};
  const Character mara = game.add("mara", "mara", {.traits = traits, .language = "de"});
  const Character last = game.add("last");
  REQUIRE(remove(game.world, gone) == Status::ok);
  game.add("tom");
  REQUIRE(remove(game.world, last) == Status::ok);
  REQUIRE(set(game.world, mara, "cheer", 5) == Status::ok);
  std::string edited(inn);
  edited.replace(edited.find("Mara, gender: feminine, traits: [shy]"), 37, "Marie");

  CHECK(game.reload(blob_of(edited)) == Status::events_waiting);
  game.drain();
  CHECK(reload(game.world, game.catalog, game.memory).status() == Status::bad_value);
  REQUIRE(game.reload(blob_of(edited)) == Status::ok);
  CHECK(*baseline_of(game.world, mara, "cheer") == -1);
  CHECK(game.prompt(mara).ends_with("Marie is merry."));
  CHECK(describe(game.world, mara, {}).language == "de");
  CHECK(id_of(game.world, last).empty());
  const Lines events = game.play(3h);
  REQUIRE(events.size() == 4);
  CHECK(events[2] == "10800000000 mara hunger fed>peckish up drift");
  CHECK(events[3] == "10800000000 tom hunger fed>peckish up drift");
  CHECK(game.add("next") != last);
}

TEST_CASE("a reload that lacks room leaves the old world running, and a mood outlives a typo") {
  Game game(inn, {.kept_bytes = 30});
  const Character tom = game.add("tom");
  REQUIRE(set(game.world, tom, "cheer", 1.5) == Status::ok);
  CHECK(game.reload(blob_of("{}")) == Status::kept_full);

  std::string typo(inn);
  typo.replace(typo.find("[-10, 10]"), 9, "[-10, ]");
  REQUIRE(game.reload(blob_of(typo, true)) == Status::ok);
  CHECK(game.save(tom) == with_values("\"hunger\":10"));
  game.drain();
  REQUIRE(game.reload(blob_of(inn)) == Status::ok);
  CHECK(game.value(tom, "cheer") == 1.5);
}

}  // namespace mien::test
