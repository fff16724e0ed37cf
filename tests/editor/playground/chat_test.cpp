#include "editor/playground/chat.hpp"

#include <thread>

#include "editor/playground/offers.hpp"
#include "editor/playground/probing.hpp"
#include "editor/playground/scenario_file.hpp"
#include "tests/editor/playground/playing.hpp"
#include "tests/editor/playground/stand_in.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace mien;
using namespace mien::editor;
using namespace mien::test;
using namespace std::chrono_literals;

namespace {

constexpr std::string_view talking_catalog = R"(
axes:
  temper:
    kind: mood
    range: [0, 10]
    model_delta: 6
    bands:
      - {id: calm, range: [0, 5], mention: never}
      - {id: angry, range: [5, 10], text: is angry}
facts:
  raining: {type: bool, scope: world}
  coins: {type: integer, range: [0, 9]}
  rival: {type: target}
  home: {type: point}
  motto: {type: text}
  job: {choice: [cook, "null"]}
verbs:
  race: {text: race, params: {against: target}, when: not raining, note: too wet}
  sing: {text: sing, when: temper <= calm}
characters:
  mara: {subject: Mara, persona: You keep the inn., verbs: [race, sing, feel]}
)";

constexpr std::string_view feeling_reply =
    R"({"say": "Out!", "action": {"verb": "feel", "params": )"
    R"({"axis": "temper", "delta": 9, "reason": "it's rude"}}})";

bool says(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

struct Chatting {
  /// Gives the request's body.
  std::string send(const std::string& line) {
    chat.send(playground, {.url = server.url}, line);
    return server.take_request();
  }

  const ChatTurn& outcome() {
    while (!chat.poll(playground)) std::this_thread::sleep_for(1ms);
    return chat.turns().back();
  }

  const ChatTurn& reply(std::string_view text) {
    std::string escaped;
    for (const char byte : text) escaped += byte == '"' ? "\\\"" : std::string(1, byte);
    server.answer(200, R"({"choices": [{"finish_reason": "stop", "message": {"content": ")" +
                           escaped + "\"}}]}");
    return outcome();
  }

  Status set(std::string_view fact, std::string_view text) {
    return playground.set_fact(*find_fact(playground.catalog()->runtime(), fact), text);
  }

  [[nodiscard]] std::string fact(std::string_view name) const {
    return playground.read(*find_fact(playground.catalog()->runtime(), name));
  }

  [[nodiscard]] std::string saved_faults() const {
    const ScratchFolder folder;
    folder.write("a.yaml", talking_catalog);
    return scenario_faults(folder.write("a.scenario.yaml", scenario_text(playground, "a.yaml")));
  }

  StandInServer server;
  Playground playground{playable(talking_catalog), "mara"};
  Chat chat;
};

}  // namespace

TEST_CASE("a band is probed on a copy of the world, with progress") {
  Chatting talk;
  const BandProbe probe(talk.playground, "temper", "angry",
                        {.questions = {"Well?"}, .claim = "is cross", .count = 1},
                        {.url = talk.server.url}, {});
  const auto answer = [&](const std::string& content) {
    std::string request = talk.server.take_request();
    talk.server.answer(200, R"({"choices": [{"message": {"content": ")" + content + "\"}}]}");
    return request;
  };
  CHECK(says(answer("Out!"), "Mara is angry"));
  CHECK_FALSE(says(answer("yes"), "Mara is angry"));
  CHECK_FALSE(says(answer("Welcome."), "Mara is angry"));
  CHECK(probe.progress().result.trials.size() == 1);
  CHECK(says(answer("no"), "is cross"));
  while (!probe.progress().is_done) std::this_thread::sleep_for(1ms);
  const auto trials = probe.progress().result.trials;
  REQUIRE(trials.size() == 2);
  CHECK((trials[0].is_hit && !trials[1].is_hit));
  CHECK_FALSE(says(text_for_model(talk.playground, playtest::Constraint::none, ""), "is angry"));
}

TEST_CASE("the playground says why a verb is off, and its prompt and grammar follow") {
  Chatting talk;
  const auto text = [&](playtest::Constraint part) {
    return text_for_model(talk.playground, part, "");
  };
  CHECK(says(text(playtest::Constraint::gbnf), "race"));
  REQUIRE(talk.set("raining", "true") == Status::ok);
  drag(talk.playground, "temper", {8});

  const std::vector<VerbOffer> verbs = verb_offers(talk.playground);
  REQUIRE(verbs.size() == 3);
  CHECK(why_off(verbs[0]) == "too wet");
  CHECK(why_off(verbs[1]) == "Its gate is shut.");
  CHECK(why_off(verbs[2]).empty());
  CHECK_FALSE(says(text(playtest::Constraint::gbnf), "race"));
  CHECK(text(playtest::Constraint::json_schema).starts_with("{"));
  CHECK(text(playtest::Constraint::none).starts_with("You keep the inn."));
  CHECK(says(text(playtest::Constraint::none), "Mara is angry."));
}

TEST_CASE(
    "a fact of each type outlives an edit, new traits and a scrub, and goes into a scenario") {
  const auto [name, typed, shown] = GENERATE(table<std::string, std::string, std::string>({
      {"raining", "true", "true"},
      {"coins", "12", "9"},
      {"rival", "a: {b}", "a: {b}"},
      {"rival", "", ""},
      {"home", "1 -2.5,3", "1, -2.5, 3"},
      {"home", "", ""},
      {"motto", "null", "null"},
      {"motto", "none", "none"},
      {"job", "null", "null"},
  }));
  CAPTURE(name, typed);
  Chatting talk;
  const std::string start = talk.fact(name);
  REQUIRE(talk.playground.advance(1h) == Status::ok);
  REQUIRE(talk.set(name, typed) == Status::ok);
  talk.playground.follow(playable(std::string(talking_catalog) + "traits: {shy: {}}\n"));
  CHECK(talk.fact(name) == shown);
  talk.playground.set_traits({"shy"});
  CHECK(talk.fact(name) == shown);
  talk.playground.set_traits({});
  talk.playground.scrub(30min);
  CHECK(talk.fact(name) == start);
  talk.playground.scrub(1h);
  CHECK(talk.fact(name) == shown);
  CHECK(says(scenario_text(talk.playground, "."), name + ": "));
  CHECK(talk.saved_faults().empty());
}

TEST_CASE("a value that a fact can't have is refused") {
  Chatting talk;
  for (const auto& [name, typed] : {std::pair("coins", "1.5"), std::pair("coins", "many"),
                                    std::pair("home", "1, 2"), std::pair("job", "king")}) {
    CHECK(talk.set(name, typed) == Status::bad_value);
  }
  CHECK(talk.playground.recording().calls.empty());
}

TEST_CASE("a chat turn speaks, moves a band, is remembered, and goes into a scenario") {
  Chatting talk;
  REQUIRE(talk.playground.set_target("old tom") == Status::ok);
  CHECK(says(talk.send("Your soup is thin"), "You keep the inn."));
  CHECK_FALSE(talk.chat.poll(talk.playground));
  CHECK(talk.chat.waiting());

  const ChatTurn turn = talk.reply(feeling_reply);
  CHECK(turn.exchange.say == "Out!");
  REQUIRE(turn.felt.size() == 1);
  CHECK(turn.felt[0].to == 6);
  CHECK(turn.felt[0].from_band == "calm");
  CHECK(turn.felt[0].to_band == "angry");
  CHECK(talk.playground.log().at(0).crossing.reason == "it's rude");

  const std::string second = talk.send("Race me");
  CHECK(says(second, "Your soup is thin"));
  CHECK(says(second, "Mara is angry"));
  CHECK(talk.reply(R"({"verb": "race", "params": {"against": "old tom"}})").exchange.action ==
        R"(race(against: "old tom"))");
  CHECK(says(scenario_text(talk.playground, "."), "{temper: 6}"));
  CHECK(talk.saved_faults().empty());

  talk.playground.pick("");
  CHECK_FALSE(says(talk.send("Hello"), "soup"));
}

TEST_CASE("a reply is judged against the state by then, for the one who was asked") {
  Chatting talk;
  (void)talk.send("Sing!");
  drag(talk.playground, "temper", {8});
  talk.playground.pick("");
  const ChatTurn& turn = talk.reply(R"({"say": "La", "action": {"verb": "sing", "params": {}}})");
  CHECK(turn.exchange.status == Status::verb_gated);
  CHECK(turn.exchange.say == "La");
  CHECK(talk.playground.recording().calls.size() == 1);
}

TEST_CASE("a turn in which the model only reasoned says so, and reasoning can be switched off") {
  Chatting talk;
  CHECK_FALSE(says(talk.send("Hello"), "reasoning_effort"));
  talk.server.answer(200, R"({"choices": [{"message": {"content": "", "reasoning": "Hm."}}]})");
  const ChatTurn turn = talk.outcome();
  CHECK(turn.only_reasoned);
  CHECK(turn.exchange.say.empty());

  talk.chat.send(talk.playground, {.url = talk.server.url, .reasoning_effort = "none"}, "Hello");
  CHECK(says(talk.server.take_request(), R"("reasoning_effort":"none")"));
  CHECK_FALSE(talk.reply("Good evening.").only_reasoned);
}

TEST_CASE("a failed or cancelled turn changes nothing, and the chat goes on") {
  Chatting talk;
  talk.chat.send(talk.playground, {}, "first");
  CHECK_FALSE(talk.outcome().failure.empty());

  (void)talk.send("second");
  talk.server.answer(500, "{}");
  CHECK(says(talk.outcome().failure, "500"));

  (void)talk.send("third");
  talk.chat.cancel();
  CHECK_FALSE(talk.chat.waiting());
  CHECK(talk.chat.turns().back().failure == "cancelled");
  CHECK(talk.server.is_hung_up_on());

  CHECK_FALSE(says(talk.send("fourth"), "third"));
  CHECK(talk.reply("Good evening.").exchange.say == "Good evening.");
  CHECK(talk.playground.recording().calls.empty());
}
