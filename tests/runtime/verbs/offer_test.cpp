#include <nlohmann/json.hpp>

#include "tests/runtime/verbs/forms.hpp"
#include "tests/runtime/verbs/tavern.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;

std::vector<Offer> offers_of(const Game& game, Character who, const Turn& turn) {
  std::vector<VerbOffer> verbs(*list_verbs(game.world, who, {}, turn));
  REQUIRE(list_verbs(game.world, who, verbs, turn));
  std::vector<Offer> offers;
  offers.reserve(verbs.size());
  for (const VerbOffer& verb : verbs) offers.push_back(verb.offer);
  return offers;
}

}  // namespace

TEST_CASE("each verb that is off says why") {
  using enum Offer;
  Game game(tavern);
  const Character mara = game.add("mara", "mara");
  REQUIRE(set(game.world, mara, "trust", 9, {.toward = "tom"}) == Status::ok);
  CHECK(offers_of(game, mara, with_guests) == std::vector{on, on, gate_false, on});
  CHECK(offers_of(game, mara, {.toward = "tom"}) == std::vector{no_target, on, on, on});
  game.play(5h);
  CHECK(offers_of(game, mara, with_guests)[0] == gate_false);
  game.play(5h);
  CHECK(offers_of(game, mara, with_guests)[0] == gate_unknown);
  CHECK(offers_of(game, game.add("cat", "cat"), with_guests) == std::vector{no_open_axis});
  CHECK(offers_of(game, game.add("plain"), with_guests).empty());
  CHECK(list_verbs(game.world, {}, {}).status() == Status::stale_character);
}

TEST_CASE("the revision changes exactly when the grammar does, by drift, loads and targets") {
  Game game(tavern);
  const Character mara = game.add("mara", "mara");
  const std::string fresh = game.save(mara);
  std::vector<std::pair<std::uint64_t, std::string>> seen;
  const auto look = [&] {
    for (const Turn& turn : {with_guests, Turn{}, Turn{.targets = std::span(guests).first(1)}}) {
      seen.emplace_back(*offer_revision(game.world, mara, turn),
                        written_by(write_grammar, game, mara, turn));
    }
  };
  look();
  for (const Time step : {1h, 4h}) {
    game.play(step);
    look();
  }
  REQUIRE(import_character(game.world, mara, fresh) == Status::ok);
  look();
  CHECK(seen[0].second != seen[6].second);
  CHECK(seen[0].second == seen[9].second);
  for (const auto& a : seen) {
    for (const auto& b : seen) CHECK((a.first == b.first) == (a.second == b.second));
  }
}

TEST_CASE("the instructions give the form and the verbs on offer, in the turn's language") {
  Game game(tavern);
  const Character mara = game.add("mara", "mara");
  CHECK(written_by(write_persona, game, mara, {}) == "You are Mara.");
  CHECK(written_by(write_persona, game, game.add("plain"), {}).empty());
  CHECK(written_by(write_instructions, game, mara, {.toward = "tom", .targets = guests}) ==
        R"(Answer as Mara:
{"say": "...", "action": null}
Or:
- race tom: {"verb": "race", "params": {"rival": "player" | "tom", "stake": "pride" | "coin"}}
- {"verb": "serve", "params": {"mugs": <integer 1..3>, "price": <number -1..1>, "warm": true | false, "table": [<x>, <y>, <z>], "toast": "..."}}
- feel something: {"verb": "feel", "params": {"axis": "cheer" | "trust", "delta": <number -2..2>, "reason": "..."}})");
  CHECK(written_by(write_instructions, game, mara, {.targets = guests, .language = "de-AT"})
            .find("- um die Wette laufen: ") != std::string::npos);
}

TEST_CASE("the grammar leaves out what is off or closed") {
  Game game(tavern);
  const std::string grammar = written_by(write_grammar, game, game.add("mara", "mara"), {});
  for (const char* absent : {"race", "confide", "juggle", "sleepiness"}) {
    CHECK(grammar.find(absent) == std::string::npos);
  }
  CHECK(written_by(write_grammar, game, game.add("cat", "cat"), {}).find("action ::= \"null\"\n") !=
        std::string::npos);
}

TEST_CASE("hostile names stay text in the grammar, the schema, the prompt and the reply") {
  Game game(tavern);
  const Character mara = game.add("mara", "mara");
  const std::array<std::string_view, 5> names{"a\"b", "c\\-d", "e\nroot ::= \"x\"", "名前😀",
                                              "a\"b"};
  const Turn turn{.targets = names};

  const std::string grammar = written_by(write_grammar, game, mara, turn);
  CHECK(grammar.find(
            R"(("\"a\\\"b\"" | "\"c\\\\-d\"" | "\"e\\u000aroot ::= \\\"x\\\"\"" | "\"名前😀\""))") !=
        std::string::npos);
  CHECK(written_by(write_instructions, game, mara, turn).find("\nroot") == std::string::npos);

  const auto schema = nlohmann::json::parse(written_by(write_schema, game, mara, turn));
  check_strict(schema);
  const auto& race = schema["properties"]["action"]["anyOf"][1]["properties"]["params"];
  CHECK(race["properties"]["rival"]["enum"] ==
        std::vector<std::string>(names.begin(), names.end() - 1));

  for (const std::string_view rival : names) {
    const nlohmann::json reply{{"verb", "race"}, {"params", {{"rival", rival}, {"stake", "coin"}}}};
    CHECK(accept_reply(game.world, mara, reply.dump(), {}, turn).argument("rival").text == rival);
  }
  const std::array<std::string_view, 1> not_text{"\xFF"};
  CHECK(write_schema(game.world, mara, {}, {.targets = not_text}).status == Status::bad_text);
}

}  // namespace mien::test
