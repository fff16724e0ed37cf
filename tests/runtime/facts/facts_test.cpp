#include <cmath>
#include <random>
#include <string>

#include "compiler/core/expression.hpp"
#include "compiler/core/keys.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/facts/facts.hpp"
#include "compiler/formulas/expressions.hpp"
#include "compiler/state/targets.hpp"
#include "runtime/catalog/envelope.hpp"
#include "runtime/conditions/evaluate.hpp"
#include "tests/runtime/facts/farm.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exercise.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

std::string farm_with(std::string_view before, std::string_view after) {
  std::string text(farm);
  return text.replace(text.find(before), before.size(), after);
}

bool save_has(const std::string& save, std::string_view part) {
  return save.find(part) != std::string::npos;
}

/// The answer of a condition in the farm's catalog, or else the codes of its faults.
std::string ask_farm(const Game& game, Character who, std::string_view toward,
                     std::string_view text) {
  namespace catalog = compiler::catalog;
  const compiler::Source source("farm", farm);
  const compiler::Source written("condition", text);
  compiler::Report report;
  const auto tree = compiler::yaml::Tree::parse(source, report);
  const auto scalar = compiler::yaml::Tree::parse(written, report);
  const compiler::yaml::Node* root = &tree.root();
  catalog::Model model = catalog::build_model({&root, 1}, report);
  auto condition = catalog::read_condition({&scalar.root(), catalog::condition_shape, report});
  check_condition(condition, model, report);
  catalog::Tables tables;
  const blob::Slice code = emit_condition(condition, tables);
  REQUIRE(code.count() == tables.code.size());
  REQUIRE(detail::verify(tables.code, {1, 1, 1, model.targets.size(), model.facts.size()}));
  const Answer answer = detail::evaluate(tables.code, game.world, {{&who, 1}, {&toward, 1}});
  REQUIRE(condition.is_broken() == report.has_errors());
  if (!condition.is_broken())
    return answer == Answer::unknown ? "unknown" : answer == Answer::yes ? "yes" : "no";

  REQUIRE(answer != Answer::yes);
  std::string faults;
  for (const Diagnostic& fault : report.take()) faults += fault.code;
  return faults;
}

}  // namespace

TEST_CASE("a fact starts at the character's value, or its default, or false, 0 or none") {
  Game game(farm);
  const Character ann = game.add("ann", "farmer");
  const Character tom = game.add("tom");
  const struct {
    const char* fact;
    Value of_farmer;
    Value of_others;
  } rows[] = {{"asleep", true, false},
              {"fuel", 2, 2},
              {"coins", 0, 0},
              {"rival", "wolf", {}},
              {"home", Point{1, 2, 3}, {}},
              {"motto", "Early to bed", {}},
              {"tool", "hoe", {}}};
  for (const auto& row : rows) {
    INFO(row.fact);
    CHECK(*fact_of(game.world, ann, row.fact) == row.of_farmer);
    CHECK(*fact_of(game.world, tom, *find_fact(game.catalog, row.fact)) == row.of_others);
  }
  CHECK(*fact_of(game.world, "season") == Value("fall"));
  CHECK(*fact_of(game.world, "raining") == Value(false));
}

TEST_CASE("a write that is refused names its cause and changes nothing") {
  Game game(farm, {.name_length = 8});
  const Character ann = game.add("ann", "farmer");
  const std::vector<std::byte> before = game.memory;
  const struct {
    const char* fact;
    Value value;
    Status status;
  } rows[] = {{"luck", 1, Status::unknown_fact},
              {"", 1, Status::unknown_fact},
              {"raining", true, Status::unknown_fact},
              {"asleep", 1, Status::wrong_type},
              {"asleep", {}, Status::wrong_type},
              {"fuel", true, Status::wrong_type},
              {"fuel", NAN, Status::not_finite},
              {"coins", 0.5, Status::bad_value},
              {"home", Point{0, HUGE_VAL, 0}, Status::not_finite},
              {"home", "here", Status::wrong_type},
              {"tool", "spade", Status::bad_value},
              {"rival", 3, Status::wrong_type},
              {"rival", "\xFF", Status::bad_text},
              {"motto", "nine long", Status::too_long}};
  for (const auto& row : rows) {
    INFO(row.fact);
    CHECK(set_fact(game.world, ann, row.fact, row.value) == row.status);
  }
  CHECK(set_fact(game.world, "asleep", true) == Status::unknown_fact);
  CHECK(set_fact(game.world, ann, FactId{10}, true) == Status::unknown_fact);
  CHECK(set_fact(game.world, Character(), "asleep", true) == Status::stale_character);
  CHECK(fact_of(game.world, Character(), "asleep").status() == Status::stale_character);
  CHECK(game.memory == before);
}

TEST_CASE("targets and texts take names and give them back, and defaults take none") {
  Game game(farm, {.characters = 1, .names = 1, .name_length = 4});
  for (int round = 0; round < 3; ++round) {
    const Character ann = game.add("ann", "farmer");
    CHECK(set_fact(game.world, ann, "rival", "fox") == Status::ok);
    CHECK(set_fact(game.world, "mayor", "owl") == Status::names_full);
    CHECK(import_character(game.world, ann, game.save(ann)) == Status::ok);
    CHECK(*fact_of(game.world, ann, "motto") == Value("Early to bed"));
    CHECK(set_fact(game.world, ann, "rival", Value()) == Status::ok);
    CHECK(set_fact(game.world, ann, "motto", "hi") == Status::ok);
    CHECK(remove(game.world, ann) == Status::ok);
  }
}

TEST_CASE("only a catalog with facts needs their layer, and memory for each character") {
  const Game plain("axes: {}");
  const auto size = [](const Game& game, std::uint32_t characters, const Layers& layers) {
    return World::bytes_needed(*Catalog::open(game.blob, layers), {.characters = characters});
  };
  CHECK(*size(plain, 1000, all_layers) - *size(plain, 1000, state_layers) ==
        *size(plain, 1, all_layers) - *size(plain, 1, state_layers));
  CHECK(Catalog::open(Game(farm).blob, state_layers).status() == Status::missing_layer);
}

TEST_CASE("a catalog's condition reads the character's own facts and targets") {
  Game game(farm);
  const Character ann = game.add("ann", "farmer");
  REQUIRE(set(game.world, ann, "trust", 5, {.toward = "wolf"}) == Status::ok);
  REQUIRE(set_fact(game.world, "raining", true) == Status::ok);
  REQUIRE(set_fact(game.world, "raining", false) == Status::ok);
  game.play(2h);
  const struct {
    const char* condition;
    const char* toward;
    const char* answer;
  } rows[] = {
      {"asleep and not raining and fuel * 2 == 4", "", "yes"},
      {"since(raining) == 2h and since(asleep) == 0s", "", "yes"},
      {"season == fall and spring != season and tool != none", "", "yes"},
      {"home != none and motto != none and mayor == none", "", "yes"},
      {"trust(rival) == warm and trust(wolf) > 4 and trust(self) == guarded", "", "yes"},
      {"trust(target) >= warm", "wolf", "yes"},
      {"trust(target) >= warm", "a stranger", "no"},
      {"trust(target) >= warm", "", "unknown"},
      {"trust(mayor) >= 0", "", "unknown"},
      {"trust(none) >= 0", "", "unknown"},
      {"target == rival and rival == wolf and target != player", "wolf", "yes"},
      {"target == self", "ann", "yes"},
      {"target == rival or none == target", "a stranger", "no"},
      {"target == target", "a stranger", "yes"},
      {"target == none", "", "yes"},
      {"target != player", "", "unknown"},
      {"mayor != rival", "", "unknown"},
      {"rainng", "", "unknown-name"},
      {"trust(wlof) > 1", "", "unknown-name"},
      {"trust(wolf) > wram", "", "unknown-name"},
      {"rival == wlof", "", "unknown-name"},
      {"season == winter", "", "unknown-name"},
      {"since(snowing) > 1h", "", "unknown-name"},
      {"since(fuel) > 1h", "", "bad-value"},
      {"trust(fuel) > 1", "", "bad-value"},
      {"fuel(wolf) > 1", "", "bad-value"},
      {"fuel", "", "bad-value"},
      {"fuel == none", "", "bad-value"},
      {"season > spring", "", "bad-value"},
      {"season == tool", "", "bad-value"},
      {"rival < wolf", "", "bad-value"},
      {"motto == motto", "", "bad-value"},
      {"ann.asleep", "", "unknown-name"},
  };
  for (const auto& row : rows) {
    INFO(row.condition);
    CHECK(ask_farm(game, ann, row.toward, row.condition) == row.answer);
  }
}

TEST_CASE("a saved fact that has no place is kept until the catalog or the game gives it one") {
  Game game(farm);
  const Character tom = game.add("tom");
  REQUIRE(import_character(game.world, tom,
                           R"({"schemaVersion":1,"values":{},"since":{"ill":5},
                               "facts":{"ill":false,"coins":"many","fuel":9,"raining":true}})") ==
          Status::ok);
  CHECK(game.drain() == std::vector<std::string>{"restored ill, coins, raining"});
  CHECK(game.save(tom) == R"({"schemaVersion":1,"values":{},)"
                          R"("facts":{"fuel":5,"ill":false,"coins":"many","raining":true},)"
                          R"("since":{"ill":5}})");

  SECTION("the game's write wins") {
    REQUIRE(set_fact(game.world, tom, "coins", 7) == Status::ok);
    CHECK(save_has(game.save(tom), R"("coins":7)"));
    CHECK_FALSE(save_has(game.save(tom), "many"));
  }
  SECTION("a catalog that has a place takes it") {
    REQUIRE(game.reload(blob_of(farm_with("{type: integer}", "{type: text}"))) == Status::ok);
    CHECK(*fact_of(game.world, tom, "coins") == Value("many"));
  }
}

TEST_CASE("a save whose facts are damaged or do not fit changes nothing") {
  Game game(farm, {.characters = 1, .names = 1, .kept_bytes = 16});
  const Character ann = game.add("ann", "farmer");
  const std::string before = game.save();
  const std::pair<std::string, Status> rows[] = {
      {R"("facts":[])", Status::damaged},
      {R"("since":{"asleep":-1})", Status::damaged},
      {R"("facts":{"fuel":1,"rival":"a","motto":"b"})", Status::names_full},
      {R"("facts":{"fuel":1,"a_long_lost_fact":1})", Status::kept_full}};
  for (const auto& [part, status] : rows) {
    const std::string save = R"({"schemaVersion":1,"values":{},)" + part + "}";
    CHECK(import_character(game.world, ann, save) == status);
    CHECK(
        import_world(game.world, R"({"schemaVersion":1,"time":5,"start":0,"facts":{"raining":true},
                                       "characters":{"ann":)" +
                                     save + "}}") == status);
    CHECK(game.save() == before);
  }
  CHECK(set_fact(game.world, "mayor", "the one free name") == Status::ok);
}

TEST_CASE("whatever is written survives a load into another world, and a reload") {
  const std::array<Value, 10> values{Value(), true,   false, 0.1,     7,
                                     "fall",  "rake", "tom", "\"é\n", Point{-1, 0.5, 1e300}};
  std::mt19937 random(1);
  for (int round = 0; round < 20; ++round) {
    Game game(farm);
    const std::array cast{game.add("ann", "farmer"), game.add("tom")};
    for (int write = 0; write < 200; ++write) {
      const FactId fact{static_cast<std::uint32_t>(random() % 10)};
      const Value& value = values[random() % values.size()];
      if (set_fact(game.world, fact, value) == Status::ok)
        CHECK(*fact_of(game.world, fact) == value);
      (void)set_fact(game.world, cast[random() % 2], fact, value);
      game.play(Time(random() % 1000));
    }
    const std::string save = game.save();
    Game other(farm);
    REQUIRE(import_world(other.world, save) == Status::ok);
    CHECK(other.save() == save);
    REQUIRE(game.reload(blob_of(farm)) == Status::ok);
    CHECK(game.save() == save);
  }
}

TEST_CASE("a blob whose facts are forged is refused or runs safely") {
  const auto blob = blob_of(farm);
  std::size_t ran = 0;
  for (std::size_t at = 0; at < blob.size(); ++at) {
    for (const std::byte flip : {std::byte{0x01}, std::byte{0x02}, std::byte{0xC4}}) {
      auto forged = blob;
      forged[at] ^= flip;
      detail::seal(forged);
      const auto catalog = Catalog::open(forged);
      if (catalog && !exercise(*catalog)) FAIL("a promise is broken by a change at byte " << at);
      if (catalog) ++ran;
    }
  }
  CHECK(ran > 1000);
}

}  // namespace mien::test
