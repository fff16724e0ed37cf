#include <array>

#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

constexpr std::string_view alley = R"(
axes:
  trust:
    kind: relationship
    range: [-10, 10]
    bands:
      - {id: wary, range: [-10, -1], text: "distrusts {target}{target_gender, select, feminine { (her)} other {}}"}
      - {id: calm, range: [-1, 10], mention: never}
thoughts: {misses: {text: "misses {target, form, object}"}}
characters: {cat: {subject: {en: {default: the cat, object: that cat}}, gender: feminine}}
)";

constexpr std::array<NameForm, 1> forms_of_tib{{{"object", "old \"Tib\""}}};

/// Ada distrusts cat_1 and misses cat_2, both of whom have gone.
struct Alley : Game {
  Alley() : Game(alley), ada(add("ada", {}, {.subject = "Ada"})) {
    const Character first = add("cat_1", "cat");
    const Character second =
        add("cat_2", "cat", {.subject = "Tib", .gender = Gender::masculine, .forms = forms_of_tib});
    REQUIRE(modify(world, ada, "trust", -5, {.toward = "cat_1"}) == Status::ok);
    REQUIRE(remember(world, ada, "misses", "cat_2") == Status::ok);
    living = prompt(ada, {.toward = "cat_1"});
    drain();
    REQUIRE(remove(world, first) == Status::ok);
    REQUIRE(remove(world, second) == Status::ok);
  }

  Character ada;
  std::string living;
};

}  // namespace

TEST_CASE("a removed character is spoken of as it was, also after a load or a reload") {
  Alley game;
  CHECK(game.living == "Right now: Ada distrusts the cat (her), and misses old \"Tib\".");
  CHECK(game.prompt(game.ada, {.toward = "cat_1"}) == game.living);

  Game loaded(alley);
  REQUIRE(import_world(loaded.world, game.save()) == Status::ok);
  CHECK(loaded.prompt(*find_character(loaded.world, "ada"), {.toward = "cat_1"}) == game.living);
  CHECK(loaded.save() == game.save());

  Game alone(alley);
  const Character ada = alone.add("ada", {}, {.subject = "Ada"});
  REQUIRE(import_character(alone.world, ada, game.save(game.ada)) == Status::ok);
  CHECK(alone.prompt(ada, {.toward = "cat_1"}) == game.living);
  CHECK(alone.save(ada) == game.save(game.ada));

  std::string renamed(alley);
  renamed.replace(renamed.find("{cat: {"), 7, "{dog: {}, puss: {renamed_from: [cat], ");
  game.drain();
  REQUIRE(game.reload(blob_of(renamed)) == Status::ok);
  CHECK(game.prompt(game.ada, {.toward = "cat_1"}) == game.living);
}

TEST_CASE("how a removed character was named goes with the last that holds its id") {
  Alley game;
  REQUIRE(forget(game.world, game.ada, "cat_1") == Status::ok);
  REQUIRE(forget(game.world, game.ada, "cat_2") == Status::ok);
  CHECK_THAT(game.save(), !Catch::Contains("liveDeparted"));
  for (const std::string id : {"cat_2", "cat_1"}) {
    REQUIRE(remember(game.world, game.ada, "misses", id) == Status::ok);
    CHECK_THAT(game.prompt(game.ada), Catch::Contains("misses " + id));
  }
}

TEST_CASE("a removed character that only an object's owner holds outlasts a load") {
  const std::string yaml = std::string(alley) + R"(
actions: {sit: {}}
objects: {bench: {tags: [rest], run: [{do: sit}]}}
scripts: {rest: {steps: [{use: rest}]}}
)";
  Game game(yaml);
  game.add("ada", {}, {.subject = "Ada"});
  const Character cat = game.add("cat_1", "cat");
  REQUIRE(place_object(game.world, "seat", "bench", {}, "cat_1") == Status::ok);
  REQUIRE(remove(game.world, cat) == Status::ok);

  for (const bool is_put_back : {true, false}) {
    CAPTURE(is_put_back);
    Game loaded(yaml);
    // The second load finds the id that the first has left waiting.
    for (int time = 0; time < 2; ++time)
      REQUIRE(import_world(loaded.world, game.save()) == Status::ok);
    if (is_put_back)
      REQUIRE(place_object(loaded.world, "seat", "bench", {}, "cat_1") == Status::ok);
    loaded.drain();
    REQUIRE(advance(loaded.world, Time(1)).status == Status::ok);
    const Character ada = *find_character(loaded.world, "ada");
    REQUIRE(remember(loaded.world, ada, "misses", "cat_1") == Status::ok);
    CHECK_THAT(loaded.prompt(ada),
               Catch::Contains(is_put_back ? "misses that cat" : "misses cat_1"));
  }
}

TEST_CASE("a newcomer with a removed character's id has its own name, as has a save from before") {
  Alley game;
  const std::string before = game.save();
  const Character next = game.add("cat_2", {}, {.subject = "Mog"});
  CHECK(game.prompt(game.ada) == "Right now: Ada misses Mog.");
  REQUIRE(remove(game.world, next) == Status::ok);
  CHECK(game.prompt(game.ada) == "Right now: Ada misses Mog.");
  REQUIRE(import_world(game.world, before) == Status::ok);
  CHECK(game.save() == before);
}

TEST_CASE("as many as the limit on names keep the longest of subjects after they have gone") {
  Game game(alley, {.characters = 2, .names = 5, .name_length = 8});
  const Character ada = game.add("ada");
  const auto subject_of = [](int number) {
    return std::string(8, static_cast<char>('A' + number));
  };
  for (int number = 0; number < 20; ++number) {
    // The newcomer's subject takes the fifth name.
    if (number >= 5) REQUIRE(forget(game.world, ada, std::to_string(number - 5)) == Status::ok);
    const std::string id = std::to_string(number);
    const Character cat = game.add(id, {}, {.subject = subject_of(number)});
    REQUIRE(set(game.world, ada, "trust", -5, {.toward = id}) == Status::ok);
    REQUIRE(remove(game.world, cat) == Status::ok);
    for (int gone = std::max(number - 4, 0); gone <= number; ++gone) {
      CHECK(game.prompt(ada, {.toward = std::to_string(gone)}).ends_with(subject_of(gone) + "."));
    }
  }
}

TEST_CASE("a whole cast that shared one subject keeps it after it has gone") {
  Game game(alley, {.characters = 41, .names = 1, .name_length = 9});
  const Character ada = game.add("ada");
  std::vector<Character> guards;
  for (int number = 0; number < 40; ++number) {
    guards.push_back(game.add(std::to_string(number), {}, {.subject = "the guard"}));
    REQUIRE(set(game.world, ada, "trust", -5, {.toward = std::to_string(number)}) == Status::ok);
  }
  for (const Character guard : guards) REQUIRE(remove(game.world, guard) == Status::ok);
  for (int number = 0; number < 40; ++number)
    CHECK(game.prompt(ada, {.toward = std::to_string(number)}).ends_with("the guard."));
}

TEST_CASE("the forms of those who are forgotten make room for others") {
  Game game(alley, {.kept_bytes = 100});
  const Character ada = game.add("ada", {}, {.subject = "Ada"});
  for (int number = 0; number < 20; ++number) {
    const std::string id = std::to_string(number);
    const Character cat = game.add(id, {}, {.subject = "Tib", .forms = forms_of_tib});
    REQUIRE(remember(game.world, ada, "misses", id) == Status::ok);
    REQUIRE(remove(game.world, cat) == Status::ok);
    CHECK(game.prompt(ada) == "Right now: Ada misses old \"Tib\".");
    REQUIRE(forget(game.world, ada, id) == Status::ok);
    // Takes the place that the id had among the names.
    game.add("passer" + id);
  }
}

}  // namespace mien::test
