#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "mien/behavior.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;
using Lines = std::vector<std::string>;

constexpr std::string_view taproom = R"(
axes:
  trust: {kind: relationship, range: [0, 20]}
  anger: {kind: mood, range: [0, 10], rate: 1, bands: [{id: calm, range: [0, 5], mention: never}, {id: cross, range: [5, 10], text: is cross}]}
facts: {clothed: bool, dish: text, waves: integer}
events: {gift: {params: {source: target}}, greeted: {}}
actions: {cook: {params: {what: text}, takes: 1h}, wave: {}}
rules: {thank: {event: gift, steps: [{modify: {trust(source): 3}}]}}
scripts:
  cook: {steps: [{do: {cook: {what: dish}}}]}
  greet: {event: greeted, steps: [{do: wave}, {modify: {waves: 1}}]}
characters:
  keeper: {rules: [thank], scripts: [cook, greet]}
  cat: {}
)";

const std::array<Argument, 1> sent_by_tom{{{"source", "tom"}}};

/// Advances by nothing, and tells of the actions that start and are cancelled.
Lines actions_of(Game& game) {
  REQUIRE(advance(game.world, 0s).status == Status::ok);
  Lines lines;
  for (const Event& event : drain_events(game.world)) {
    const Action& action = event.action;
    if (event.type == EventType::action_cancelled)
      lines.push_back(fmt::format("cancel {}", action.name));
    if (event.type != EventType::action_started) continue;
    lines.push_back(fmt::format("{} {} from minute {}", action.name, action.arguments["what"].text,
                                action.elapsed / 1min));
  }
  return lines;
}

Character start_cooking(Game& game, std::string_view id) {
  const Character who = game.add(id, "keeper");
  REQUIRE(set_fact(game.world, who, "dish", "stew") == Status::ok);
  REQUIRE(invoke_script(game.world, who, "cook") == Status::ok);
  REQUIRE(actions_of(game) == Lines{"cook stew from minute 0"});
  return who;
}

}  // namespace

TEST_CASE("a loaded action starts with the arguments that it had, and with what has elapsed") {
  Game game(taproom);
  const Character mara = start_cooking(game, "mara");
  game.play(20min);
  REQUIRE(set_fact(game.world, mara, "dish", "pie") == Status::ok);

  Game other(taproom);
  REQUIRE(import_world(other.world, game.save()) == Status::ok);
  CHECK(other.save() == game.save());
  CHECK(actions_of(other) == Lines{"cook stew from minute 20"});

  Game fresh(taproom);
  REQUIRE(import_character(fresh.world, fresh.add("mara", "keeper"), game.save(mara)) ==
          Status::ok);
  CHECK(actions_of(fresh) == Lines{"cook stew from minute 20"});

  REQUIRE(import_world(game.world, game.save()) == Status::ok);
  CHECK(actions_of(game) == Lines{"cancel cook", "cook stew from minute 20"});
}

TEST_CASE("a reload keeps an action and its handle, unless it has changed") {
  Game game(taproom);
  const Character mara = start_cooking(game, "mara");
  const ActionHandle handle = activity_of(game.world, mara)->handle;
  game.play(20min);
  REQUIRE(game.reload(game.blob) == Status::ok);
  CHECK(actions_of(game).empty());
  CHECK(activity_of(game.world, mara)->handle == handle);

  std::string slower(taproom);
  REQUIRE(game.reload(blob_of(slower.replace(slower.find("1h"), 2, "2h"))) == Status::ok);
  CHECK(actions_of(game) == Lines{"cancel cook", "cook stew from minute 20"});
  CHECK(finish_action(game.world, handle) == Status::stale_action);
}

TEST_CASE("an event that has not been heard is saved, and goes through a reload") {
  Game game(taproom);
  REQUIRE(send_event(game.world, game.add("mara", "keeper"), "gift", sent_by_tom) == Status::ok);
  Game other(taproom);
  REQUIRE(import_world(other.world, game.save()) == Status::ok);
  REQUIRE(game.reload(game.blob) == Status::ok);
  for (Game* each : {&game, &other}) {
    each->play(0s);
    CHECK(each->value(*find_character(each->world, "mara"), "trust", "tom") == 3);
  }
}

TEST_CASE("nothing of the abandoned timeline outlives a load") {
  Game game(taproom);
  const Character mara = game.add("mara", "keeper");
  game.play(0s);
  const std::string before = game.save();

  const Character stranger = start_cooking(game, "stranger");
  REQUIRE(invoke_script(game.world, mara, "cook") == Status::ok);
  REQUIRE(advance(game.world, 1min).status == Status::ok);  // the game has not seen this start
  REQUIRE(set(game.world, mara, "anger", 9) == Status::ok);
  REQUIRE(set_rate(game.world, mara, "anger", 0) == Status::ok);
  REQUIRE(send_event(game.world, mara, "gift", sent_by_tom) == Status::ok);
  REQUIRE(import_world(game.world, before) == Status::ok);

  CHECK(game.drain() == Lines{"restored "});
  CHECK(id_of(game.world, stranger).empty());
  game.add("heir", "cat");
  REQUIRE(advance(game.world, 0s).status == Status::ok);
  const std::optional<Event> end = next_event(game.world);
  REQUIRE(end);
  CHECK(end->type == EventType::action_cancelled);
  CHECK(end->action.handle.who == stranger);
  CHECK(!next_event(game.world));
  REQUIRE(remove(game.world, *find_character(game.world, "heir")) == Status::ok);
  CHECK(game.save() == before);
}

TEST_CASE("a load leaves the end of an action that the game has started") {
  Game game(taproom);
  const std::string empty = game.save();
  REQUIRE(remove(game.world, start_cooking(game, "mara")) == Status::ok);
  REQUIRE(import_world(game.world, empty) == Status::ok);
  CHECK(actions_of(game) == Lines{"cancel cook"});
}

TEST_CASE("a living character becomes what it was saved as, and keeps its handle and position") {
  Game saved(taproom);
  saved.add("npc", "keeper");
  Game game(taproom);
  const Character npc = game.add("npc", "cat");
  const Character newcomer = game.add("new", "cat");
  REQUIRE(set_position(game.world, "npc", {1, 2, 3}) == Status::ok);
  REQUIRE(import_world(game.world, saved.save()) == Status::ok);
  REQUIRE(send_event(game.world, npc, "gift", sent_by_tom) == Status::ok);
  game.play(0s);
  CHECK(game.value(npc, "trust", "tom") == 3);
  CHECK(position_of(game.world, "npc") == Point{1, 2, 3});
  CHECK(id_of(game.world, newcomer) == "new");
}

TEST_CASE("a save whose keys a game's own JSON library has sorted keeps its order of spawning") {
  Game saved(taproom);
  for (const std::string_view id : {"zed", "amy"}) start_cooking(saved, id);
  Game game(taproom);
  REQUIRE(import_world(game.world, nlohmann::json::parse(saved.save()).dump(2)) == Status::ok);
  game.play(0s);
  for (const std::string_view id : {"amy", "zed"}) {
    const Character who = *find_character(game.world, id);
    REQUIRE(finish_action(game.world, activity_of(game.world, who)->handle) == Status::ok);
  }
  REQUIRE(advance(game.world, 0s).status == Status::ok);
  CHECK(id_of(game.world, next_event(game.world).value().who) == "zed");
}

TEST_CASE("a refused save names the place of its fault") {
  struct Case {
    std::string_view text;
    std::size_t line;
    std::size_t column;
    std::string_view key;
  };
  Game game(taproom);
  const Character mara = game.add("mara");
  for (const Case& each : std::initializer_list<Case>{
           {"", 1, 1, ""},
           {"{\"schemaVersion\":1,\r\n \"values\":{,}}", 2, 12, ""},
           {"{\"schemaVersion\":1,\"values\":{\"a\xFF\":1}}", 1, 32, ""},
           {R"({"schemaVersion":1,"values":{}} x)", 1, 33, ""},
           {R"({"schemaVersion":1,"values":{"anger":"9"}})", 1, 30, "anger"},
           {R"({"schemaVersion":1})", 1, 1, "values"},
           {R"({"schemaVersion":2})", 1, 18, "schemaVersion"}}) {
    CAPTURE(each.text);
    SaveFault fault;
    CHECK(import_character(game.world, mara, each.text, &fault) != Status::ok);
    CHECK(std::tie(fault.line, fault.column, fault.key) ==
          std::tie(each.line, each.column, each.key));
  }
}

TEST_CASE("a refused save names the room that it needs, and a reload can give it") {
  Game large(taproom);
  for (int each = 0; each < 5; ++each) {
    const Character who = large.add(fmt::format("villager_{}", each), "keeper");
    REQUIRE(set(large.world, who, "trust", 1, {.toward = fmt::format("far_{}", each)}) ==
            Status::ok);
    REQUIRE(set_rate(large.world, who, "anger", 2) == Status::ok);
    REQUIRE(send_event(large.world, who, "greeted") == Status::ok);
  }
  const std::string save = large.save().insert(1, R"("weather":"rain",)");
  const std::map<std::string_view, std::uint32_t WorldOptions::*> limits{
      {"characters", &WorldOptions::characters},
      {"pairs", &WorldOptions::pairs},
      {"rates", &WorldOptions::rates},
      {"kept_bytes", &WorldOptions::kept_bytes},
      {"messages", &WorldOptions::messages},
      {"name_length", &WorldOptions::name_length},
      {"names", &WorldOptions::names}};
  WorldOptions options{.objects = 0};
  for (const auto& [name, limit] : limits) options.*limit = 1;

  Game game(taproom, options);
  std::size_t refusals = 0;
  for (SaveFault fault; import_world(game.world, save, &fault) != Status::ok; ++refusals) {
    REQUIRE(refusals < limits.size());
    options.*limits.at(fault.limit) = static_cast<std::uint32_t>(fault.needed);
    std::vector<std::byte> memory(*bytes_needed_to_reload(game.world, game.catalog, options));
    game.world = *reload(game.world, game.catalog, options, memory);
    game.memory = std::move(memory);
    game.drain();
  }
  CHECK(refusals == limits.size());
}

TEST_CASE("thoughts that have run away do not do so again after a load") {
  constexpr std::string_view quarrel = R"(
axes: {cheer: {kind: mood, range: [0, 10], baseline: 0}}
facts: {other: target}
thoughts:
  follows: {while: other.cheer > 3, adds: {cheer: 5}}
  contrary: {while: other.cheer < 3, adds: {cheer: 5}}
characters: {follower: {thoughts: [follows]}, rebel: {thoughts: [contrary]}}
)";
  Game game(quarrel);
  const Character ada = game.add("ada", "follower");
  REQUIRE(set_fact(game.world, game.add("boris", "rebel"), "other", "ada") == Status::ok);
  REQUIRE(set_fact(game.world, ada, "other", "boris") == Status::ok);
  REQUIRE_FALSE(game.play(0s).empty());

  Game loaded(quarrel);
  REQUIRE(import_world(loaded.world, game.save()) == Status::ok);
  loaded.drain();
  CHECK(loaded.play(0s) == game.play(0s));
  CHECK(loaded.save() == game.save());
  CHECK(loaded.play(1s) == game.play(1s));
}

TEST_CASE("a game that writes while it drains a full queue strands nobody") {
  Game game(taproom, {.characters = 500, .events = 8});
  for (int each = 0; each < 500; ++each) {
    REQUIRE(send_event(game.world, game.add(std::to_string(each), "keeper"), "greeted") ==
            Status::ok);
  }
  Progress progress;
  for (int frame = 0; frame < 2; frame += progress.status == Status::ok ? 1 : 0) {
    progress = advance(game.world, 0s);
    for (const Event& event : drain_events(game.world)) {
      if (event.type != EventType::action_started) continue;
      REQUIRE(finish_action(game.world, event.action.handle) == Status::ok);
      REQUIRE(set(game.world, event.who, "anger", 9) == Status::ok);
    }
  }
  for (auto who = next_character(game.world); who; who = next_character(game.world, who)) {
    REQUIRE(fact_of(game.world, *who, "waves")->number == 1);
  }
}

}  // namespace mien::test
