#include <set>

#include "tests/support/c_game.hpp"

namespace mien::test {
namespace {

constexpr std::string_view market = R"(
languages: [en, ru]
facts: {motto: text, rival: target}
lines:
  greet: {plain: {text: {en: "Hello, {target}.", ru: "Привет {target, form, dative}."}}}
  boast: {twice: {text: {en: "{motto} {motto} {rival}", ru: "{motto}"}}}
  mutter: {a: {text: Ah.}, b: {text: Bah.}, c: {text: Coo.}}
  confess: {all: {text: I did it., once: true}}
characters: {ada: {language: ru}}
)";

constexpr std::array<NameForm, 1> dative{{{"dative", "Пете"}}};
const SpawnOptions petya{.subject = "Петя", .forms = dative};

std::string said_by(Game& game, Character who, std::string_view remark,
                    const SayOptions& options = {}) {
  game.drain();
  REQUIRE(say(game.world, who, remark, options).status() == Status::ok);
  const auto event = next_event(game.world);
  return event ? std::string(event->line.text) : "";
}

}  // namespace

TEST_CASE("the forms that a game gives a name outlast saves and reloads") {
  Game game(market);
  game.add("ada", "ada");
  game.add("pete", "", petya);
  Game other(market);
  for (int round = 0; round < 2; ++round) {
    REQUIRE(import_world(other.world, game.save()) == Status::ok);
    other.drain();
    REQUIRE(other.reload(blob_of(market)) == Status::ok);
    CHECK(other.save() == game.save());
    const Character ada = *find_character(other.world, "ada");
    CHECK(said_by(other, ada, "greet", {.toward = "pete"}) == "Привет Пете.");
    CHECK(said_by(other, ada, "greet", {.toward = "pete", .language = "en"}) == "Hello, Петя.");
    REQUIRE(import_world(game.world, other.save()) == Status::ok);
  }
}

TEST_CASE("forms with no name, or with no room, spawn nobody") {
  Game game(market, {.kept_bytes = 8});
  CHECK(spawn(game.world, "pete", "", {.forms = dative}).status() == Status::bad_value);
  CHECK(spawn(game.world, "pete", "", petya).status() == Status::kept_full);
  CHECK_FALSE(find_character(game.world, "pete"));
}

TEST_CASE("a line that can't be raised is not spent") {
  Game game(market, {.events = 1});
  const Character bo = game.add("bo");
  CHECK(say(game.world, bo, "sing").status() == Status::unknown_remark);
  CHECK(say(game.world, bo, "confess", {.toward = "\xFF"}).status() == Status::bad_text);
  Status status = Status::ok;
  while (status == Status::ok) status = say(game.world, bo, "mutter").status();
  CHECK(say(game.world, bo, "confess").status() == Status::events_full);
  CHECK(said_by(game, bo, "confess") == "I did it.");
  CHECK(said_by(game, bo, "confess").empty());
}

TEST_CASE("one who takes a removed character's place has said nothing") {
  Game game(market, {.characters = 1});
  for (const char* id : {"bo", "cy"}) {
    const Character who = game.add(id);
    CHECK(said_by(game, who, "confess") == "I did it.");
    REQUIRE(remove(game.world, who) == Status::ok);
  }
}

TEST_CASE("the longest facts fit into a line's event, and stay text") {
  Game game(market);
  const Character bo = game.add("bo");
  const std::string motto = "{rival}" + std::string(WorldOptions().name_length - 7, '#');
  const std::string rival(WorldOptions().name_length, 'r');
  REQUIRE(set_fact(game.world, bo, "motto", motto) == Status::ok);
  REQUIRE(set_fact(game.world, bo, "rival", rival) == Status::ok);
  CHECK(said_by(game, bo, "boast", {.toward = rival}) == motto + " " + motto + " " + rival);
}

TEST_CASE("equal lines take turns, in an order that the seed draws") {
  std::set<std::string> orders;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Game game(market, {.seed = seed});
    const Character bo = game.add("bo");
    std::array<std::string, 2> rounds;
    for (std::size_t turn = 0; turn < 6; ++turn) rounds[turn / 3] += said_by(game, bo, "mutter");
    CHECK(rounds[0] == rounds[1]);
    orders.insert(rounds[0]);
  }
  CHECK(orders.size() == 6);
}

TEST_CASE("the C API spawns with forms, says a line and writes a turn") {
  const CGame game(market);
  const auto text = [](std::string_view from) { return mien_text{from.data(), from.size()}; };
  const auto view = [](mien_text from) { return std::string_view(from.data, from.size); };
  const mien_name_form form{text("dative"), text("Пете")};
  const mien_spawn_options options{
      .struct_size = sizeof options, .subject = text("Петя"), .forms = &form, .form_count = 1};
  mien_character who{};
  REQUIRE(mien_spawn(game.world, text("player"), {}, &options, &who) == MIEN_OK);
  REQUIRE(mien_spawn(game.world, text("ada"), text("ada"), nullptr, &who) == MIEN_OK);
  mien_text id{};
  REQUIRE(mien_say(game.world, who, text("greet"), nullptr, &id) == MIEN_OK);
  CHECK(view(id) == "greet.plain");
  mien_event event{.struct_size = sizeof event};
  REQUIRE(mien_next_event(game.world, &event) == MIEN_OK);
  CHECK(event.type == MIEN_EVENT_LINE);
  CHECK(view(event.name) == "greet.plain");
  CHECK(view(event.target) == "player");
  CHECK(view(event.text) == "Привет Пете.");

  const mien_past_turn past{text("Да?"), text("{}")};
  const mien_talk talk{sizeof talk, MIEN_STATE_BEFORE_LINE, text("Эй!"), &past, 1, 1};
  std::size_t size = 0;
  std::size_t count = 0;
  REQUIRE(mien_write_messages(game.world, who, nullptr, &talk, nullptr, 0, &size, nullptr, 0,
                              &count) == MIEN_BUFFER_TOO_SMALL);
  REQUIRE(count == 4);
  std::string buffer(2 * size, ' ');
  std::vector<mien_turn_message> messages(count);
  REQUIRE(mien_write_messages(game.world, who, nullptr, &talk, buffer.data(), buffer.size(), &size,
                              messages.data(), count, &count) == MIEN_OK);
  CHECK(view(messages[2].role) == "assistant");
  CHECK(view(messages[3].text) == "Петя: \"Эй!\"");
  REQUIRE(mien_write_turn(game.world, who, nullptr, &talk, buffer.data(), buffer.size(), &size) ==
          MIEN_OK);
  CHECK(buffer.substr(0, size).ends_with("Петя: \"Да?\"\n{}\n\nПетя: \"Эй!\"\n"));
}

}  // namespace mien::test
