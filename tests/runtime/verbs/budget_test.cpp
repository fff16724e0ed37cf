#include <fmt/format.h>

#include <map>
#include <random>

#include "mien/compiler.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

constexpr std::string_view flattered = R"(
axes: {trust: {kind: relationship, range: [-9000, 9000], model_delta: 1.5, model_budget: 2/h}}
traits: {keen: {axes: {trust: {sensitivity: 1.7}}}}
characters: {mara: {verbs: [feel], traits: [keen]}}
)";

Status feel(Game& game, Character who, double delta, std::string_view toward) {
  const std::string text =
      fmt::format(R"({{"verb":"feel","params":{{"axis":"trust","delta":{},"reason":""}}}})", delta);
  return accept_reply(game.world, who, text, {}, {.toward = toward}).status;
}

}  // namespace

TEST_CASE(
    "no sequence of replies and saves moves an axis past its budget, or by less than is left") {
  for (unsigned seed = 1; seed <= 20; ++seed) {
    CAPTURE(seed);
    std::mt19937 dice(seed);
    Game game(flattered);
    const Character mara = game.add("mara", "mara");
    std::map<std::pair<std::string, bool>, double> spent;
    for (int turn = 0; turn < 200; ++turn) {
      const std::chrono::seconds pause(dice() % 3 == 0 ? dice() % 1500 : 0);
      REQUIRE(advance(game.world, pause).status == Status::ok);
      for (auto& [key, amount] : spent)
        amount = std::max(0.0, amount - static_cast<double>(pause.count()) / 1800);
      if (dice() % 8 == 0) {
        std::array<char, 2048> save{};
        REQUIRE(import_character(game.world, mara, export_character(game.world, mara, save).text) ==
                Status::ok);
      }
      const std::string toward = dice() % 2 == 0 ? "player" : "tom";
      const double delta = (static_cast<double>(dice() % 401) - 150) / 130;
      const double before = *value_of(game.world, mara, "trust", toward);
      REQUIRE(feel(game, mara, delta, toward) == Status::ok);
      double& used = spent[{toward, delta > 0}];
      const double allowed = std::min({std::abs(delta) * 1.7, 1.5, 2 - used});
      const double moved = std::abs(*value_of(game.world, mara, "trust", toward) - before);
      REQUIRE(moved == Approx(allowed).margin(1e-6));
      used += allowed;
    }
  }
}

TEST_CASE("budgets that have refilled make room, and one that can't be noted is refused") {
  Game game(flattered, {.pairs = 2});
  const Character mara = game.add("mara", "mara");
  const Character edda = game.add("edda", "mara");
  // A save can hold a spent budget without its relationship.
  REQUIRE(
      import_character(
          game.world, edda,
          R"({"schemaVersion":1,"values":{},"liveBudgets":{"trust/a":{"up":9},"trust/b":{"up":9}}})") ==
      Status::ok);
  CHECK(feel(game, mara, 1, "tom") == Status::pairs_full);
  CHECK(*value_of(game.world, mara, "trust", "tom") == 0);
  CHECK(import_character(game.world, mara,
                         R"({"schemaVersion":1,"values":{},"liveBudgets":{"trust/a":{"up":9}}})") ==
        Status::pairs_full);
  REQUIRE(advance(game.world, Time(9)).status == Status::ok);
  SECTION("for a reply") {
    CHECK(feel(game, mara, 1, "tom") == Status::ok);
  }
  SECTION("for a load") {
    REQUIRE(import_character(
                game.world, mara,
                R"({"schemaVersion":1,"values":{},"liveBudgets":{"trust/a":{"up":3600000000}}})") ==
            Status::ok);
    CHECK(feel(game, mara, 1, "a") == Status::ok);
    CHECK(*value_of(game.world, mara, "trust", "a") == 0);
  }
}

TEST_CASE("an error lifts neither a budget nor the price in a verb's steps") {
  const Compilation built = compile_text(R"(
axes:
  trust: {kind: relationship, range: [0, 9], model_delta: 1, model_budgit: 2/d}
  cheer: {kind: mood, range: [0, 9], model_delta: 1, model_budget: 2/week}
verbs: {buy: {steps: [{modify: {coins: -1}}, {modify: {cheer: 1}}]}}
characters: {mara: {verbs: [feel, buy]}}
)",
                                         {.keep_going = true});
  Game game(built.blob);
  std::array<VerbOffer, 2> verbs;
  REQUIRE(*list_verbs(game.world, game.add("mara", "mara"), verbs) == 1);
  CHECK(verbs[0].offer == Offer::no_open_axis);
}

TEST_CASE("a verb's steps close its gate before any time passes") {
  Game game(R"(
facts: {gifts: integer}
thoughts: {had_enough: {while: gifts >= 2}}
verbs: {take: {when: not had_enough, steps: [{modify: {gifts: 1}}]}}
characters: {mara: {verbs: [take], thoughts: [had_enough]}}
)");
  const Character mara = game.add("mara", "mara");
  for (const Status expected : {Status::ok, Status::ok, Status::verb_gated})
    CHECK(accept_reply(game.world, mara, R"({"verb":"take"})", {}).status == expected);
}

}  // namespace mien::test
